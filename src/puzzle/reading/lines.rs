//! From bytes to numbered lines, and the lines that say nothing.

use std::{
    borrow::Cow,
    collections::VecDeque,
    io::{BufRead, BufReader, ErrorKind, Read},
};

use super::Record;
use crate::puzzle::{Encoding, Malformed};

/// The most bytes on one line, which leaves room for the longest list of moves.
pub(crate) const MAX_LINE: usize = 8 << 20;

/// UTF-8.
pub(crate) type Text<'a> = Box<dyn BufRead + Send + 'a>;

/// What comes next in a file.
pub(crate) enum Item {
    /// A line and its number, counted from 1.
    Line(usize, String),
    Record(Box<Record>),
    /// Text that should have been a record.
    Faulty(String, Malformed),
    /// The file cannot be read any further.
    Broken(Malformed),
    /// No more has come for a while, so its writer may be waiting for an answer. A source says so
    /// with [`ErrorKind::Interrupted`], which other readers pass over.
    Pause,
}

/// Turns a user's bytes into text: UTF-8, or what a byte order mark says.
#[cfg(feature = "game")]
pub(crate) fn decode<'a>(bytes: impl Read + Send + 'a) -> Text<'a> {
    Encoding::default().decode(bytes)
}

/// A byte order mark decides the encoding, or else the user, or else the file itself.
pub(crate) fn decode_as<'a>(
    bytes: Box<dyn Read + Send + 'a>,
    given: Option<Encoding>,
    declared: fn(&[u8]) -> Option<Encoding>,
) -> Text<'a> {
    let mut bytes = BufReader::new(bytes);
    let encoding = given.or_else(|| declared(bytes.fill_buf().ok()?));
    encoding.unwrap_or_default().decode(bytes)
}

/// Lines may end in LF, CRLF or, as old Macs and some spreadsheets have it, a lone CR.
pub(super) struct Lines<'a> {
    /// `None` once the input has ended.
    text: Option<Text<'a>>,
    number: usize,
    after_cr: bool,
    /// What a reader has looked at and put back.
    ahead: VecDeque<Item>,
}

impl<'a> Lines<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self {
            text: Some(text),
            number: 0,
            after_cr: false,
            ahead: VecDeque::new(),
        }
    }

    /// The next line, however long it takes to come.
    pub fn next_line(&mut self) -> Option<(usize, String)> {
        loop {
            match self.next()? {
                Item::Line(number, line) => return Some((number, line)),
                Item::Pause => {}
                other => {
                    self.ahead.push_front(other);
                    return None;
                }
            }
        }
    }

    pub fn put_back(&mut self, (number, line): (usize, String)) {
        self.ahead.push_front(Item::Line(number, line));
    }

    /// The next line that is not empty, which stays to be read. Only one empty line before it stays.
    pub fn peek(&mut self) -> Option<String> {
        let mut empty = None;
        loop {
            let (number, line) = self.next_line()?;
            if is_empty(line.trim()) {
                empty = Some((number, line));
                continue;
            }
            self.put_back((number, line.clone()));
            empty.into_iter().for_each(|empty| self.put_back(empty));
            return Some(line);
        }
    }

    fn broken(&self, reason: String) -> Option<Item> {
        let fault = Malformed::new(reason).on_line(self.number + 1);
        Some(Item::Broken(fault))
    }
}

impl Iterator for Lines<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        if let Some(item) = self.ahead.pop_front() {
            return Some(item);
        }
        let mut text = self.text.take()?;
        let mut line = Vec::new();
        loop {
            let bytes = match text.fill_buf() {
                Ok([]) if line.is_empty() => return None,
                Ok([]) => break,
                Ok(bytes) => bytes,
                Err(error) if error.kind() != ErrorKind::Interrupted => {
                    return self.broken(format!("cannot read on: {error}"));
                }
                Err(_) if line.is_empty() => {
                    self.text = Some(text);
                    return Some(Item::Pause);
                }
                Err(_) => continue,
            };
            if std::mem::take(&mut self.after_cr) && bytes[0] == b'\n' {
                text.consume(1);
                continue;
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = end.unwrap_or(bytes.len());
            if line.len() + length > MAX_LINE {
                return self.broken(format!("a line has at most {} MiB", MAX_LINE >> 20));
            }
            line.extend_from_slice(&bytes[..length]);
            self.after_cr = bytes.get(length) == Some(&b'\r');
            text.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                self.text = Some(text);
                break;
            }
        }
        self.number += 1;
        let line = String::from_utf8(line).expect("the decoder gives UTF-8");
        Some(Item::Line(self.number, line))
    }
}

/// A spreadsheet pads a row with these, and saves an empty row as nothing else.
pub(super) const PADDING: [char; 4] = [',', ';', '\t', ' '];

/// A Markdown fence and a spreadsheet's note of its separator count as empty too.
pub(super) fn is_empty(line: &str) -> bool {
    let bare = line.trim_matches(|symbol| PADDING.contains(&symbol) || symbol == '"');
    matches!(bare, "" | "sep=" | "sep=|") || line.starts_with("```")
}

pub(super) fn is_comment(line: &str) -> bool {
    match line.as_bytes() {
        // A spreadsheet's row whose first cell is empty.
        [b';', b'0'..=b'9' | b'"', rest @ ..] if rest.contains(&b';') => false,
        [b'/', b'*', ..] => line.find("*/").is_some_and(|end| end + 2 == line.len()),
        [b'#' | b';', ..] | [b'/', b'/', ..] => true,
        _ => false,
    }
}

/// Whether a line is empty or a comment.
#[cfg(feature = "app")]
pub(crate) fn says_nothing(line: &str) -> bool {
    is_empty(line.trim()) || is_comment(line.trim())
}

/// The rows of a grid, less what follows `#` or a spaced `//` on each.
pub(crate) fn without_comments(text: &str) -> Cow<'_, str> {
    let start = |line: &str| {
        let marks = ["#", " //", "\t//", "// "].into_iter();
        marks.filter_map(|mark| line.find(mark)).min()
    };
    if start(text).is_none() {
        return text.into();
    }
    let lines = text.split(['\n', '\r']);
    let lines = lines.map(|line| &line[..start(line).unwrap_or(line.len())]);
    lines.collect::<Vec<_>>().join("\n").into()
}
