//! Reading a file of positions: one on each line, or grids with empty lines between them.
//!
//! The file streams through, so its length costs no memory. A faulty position becomes a faulty
//! entry, and reading goes on.

use std::{
    collections::VecDeque,
    io::{BufRead, Read},
    str::FromStr,
};

use serde::{Deserialize, de::DeserializeOwned};

use super::{Malformed, Puzzle, encoding::Encoding};

/// The most bytes on one line, which leaves room for the longest list of moves.
const MAX_LINE: usize = 8 << 20;
/// The most lines that one grid can have, in any puzzle.
const MAX_ROWS: usize = 256;

/// How a puzzle's positions are found in a file.
pub(crate) trait Readable: Puzzle {
    /// What a user may say about how to read them.
    type Options: Copy + Default + DeserializeOwned + Send + Sync;

    /// Reads one position.
    fn parse_with(text: &str, _options: &Self::Options) -> Result<Self, Malformed> {
        text.parse()
    }

    /// Tells what part a trimmed, non-empty line of a file can play.
    fn classify(line: &str) -> Line;

    /// Reads the positions of a file. Puzzles with file formats of their own replace this.
    fn entries<'a>(
        text: Box<dyn BufRead + Send + 'a>,
        options: Self::Options,
    ) -> Entries<'a, Self> {
        by_lines(text, options)
    }
}

/// For a puzzle that is read in one way only.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub(crate) struct NoOptions {}

/// The part that a line can play in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// A position on its own, well formed or not.
    Whole,
    /// One row of a grid.
    Row,
    /// A row if the lines around it make a position with it, and otherwise a position on its own.
    Either,
    /// Words. They are a title at the top of the file or of a block, and a fault elsewhere.
    Prose,
    /// Nothing to read, such as a ruler or a known header.
    Skip,
}

/// One position of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry<P> {
    /// Its name in the file, if it has one.
    pub title: Option<String>,
    /// The text as it stood in the file.
    pub text: String,
    /// The position, or an error that names its line.
    pub position: Result<P, Malformed>,
}

impl<P> Entry<P> {
    /// Text that is no position.
    pub(crate) fn faulty(text: String, fault: Malformed) -> Self {
        Self {
            title: None,
            text,
            position: Err(fault),
        }
    }
}

/// The positions of a file, in order.
pub(crate) type Entries<'a, P> = Box<dyn Iterator<Item = Entry<P>> + Send + 'a>;

/// Turns a user's bytes into text: UTF-8, or what a byte order mark says.
pub(crate) fn decode<'a>(bytes: impl Read + Send + 'a) -> Box<dyn BufRead + Send + 'a> {
    Encoding::default().decode(bytes)
}

/// Reads the positions in a user's bytes.
pub(crate) fn read<'a, P: Readable>(
    bytes: impl Read + Send + 'a,
    options: P::Options,
) -> Entries<'a, P> {
    P::entries(decode(bytes), options)
}

/// Reads positions line by line, as [`Readable::classify`] tells them apart.
pub(crate) fn by_lines<'a, P: Readable>(
    text: Box<dyn BufRead + Send + 'a>,
    options: P::Options,
) -> Entries<'a, P> {
    Box::new(Splitter {
        lines: Some(lines(text)),
        options,
        in_block: false,
        title: None,
        rows: Vec::new(),
        ready: VecDeque::new(),
        found: false,
    })
}

/// Splits text into lines, numbered from 1. A line that cannot be read is the last.
pub(crate) fn lines<'a>(text: Box<dyn BufRead + Send + 'a>) -> Lines<'a> {
    Lines {
        text: Some(text),
        number: 0,
        after_cr: false,
    }
}

/// Lines may end in LF, CRLF or, as old Macs and some spreadsheets have it, a lone CR.
pub(crate) struct Lines<'a> {
    /// `None` once the input has ended.
    text: Option<Box<dyn BufRead + Send + 'a>>,
    number: usize,
    after_cr: bool,
}

impl Iterator for Lines<'_> {
    type Item = (usize, Result<String, Malformed>);

    fn next(&mut self) -> Option<Self::Item> {
        let mut text = self.text.take()?;
        self.number += 1;
        let fault = |reason: String| Some((self.number, Err(Malformed::new(reason))));
        let mut line = Vec::new();
        for byte in text.as_mut().bytes() {
            let byte = match byte {
                Ok(byte) => byte,
                Err(error) => return fault(format!("cannot read on: {error}")),
            };
            match (std::mem::replace(&mut self.after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => {
                    self.text = Some(text);
                    break;
                }
                _ if line.len() < MAX_LINE => line.push(byte),
                _ => return fault(format!("a line has at most {} MB", MAX_LINE >> 20)),
            }
        }
        let ended = self.text.is_none() && line.is_empty();
        (!ended).then(|| (self.number, Ok(String::from_utf8_lossy(&line).into())))
    }
}

/// A spreadsheet pads a row with these, and saves an empty row as nothing else.
const PADDING: [char; 4] = [',', ';', '\t', ' '];

/// A Markdown fence and a spreadsheet's note of its separator count as empty too.
fn is_empty(line: &str) -> bool {
    matches!(line.trim_matches(PADDING), "" | "sep=") || line.starts_with("```")
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', ';']) || line.starts_with("//")
}

/// Whether a line is empty or a comment.
#[cfg(feature = "app")]
pub(crate) fn says_nothing(line: &str) -> bool {
    is_empty(line.trim()) || is_comment(line.trim())
}

/// A line of `new --json` or `solve --json`.
#[derive(Deserialize)]
pub(crate) struct JsonLine {
    pub position: String,
    pub title: Option<String>,
    #[cfg(feature = "app")]
    pub moves: Option<String>,
    #[cfg(feature = "app")]
    pub status: Option<serde_json::Value>,
}

impl FromStr for JsonLine {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        serde_json::from_str(text).map_err(|error| {
            // Its own count of lines would contradict the file's.
            let why = error.to_string().replace("at line 1 column", "at column");
            Malformed::token(text, format!("is no JSON object with a position: {why}"))
        })
    }
}

impl JsonLine {
    /// The position that stands on this line of a file.
    pub fn entry<P: Readable>(&self, line: usize, options: &P::Options) -> Entry<P> {
        // What we printed is in our own notation already, so the options may no longer fit it.
        let position = P::parse_with(&self.position, options)
            .or_else(|fault| self.position.parse().map_err(|_| fault.on_line(line)));
        Entry {
            title: self.title.clone().filter(|title| !title.is_empty()),
            text: self.position.clone(),
            position,
        }
    }
}

struct Row {
    line: usize,
    text: String,
    /// Whether it could be a row, but is also a position on its own.
    stands_alone: bool,
}

struct Splitter<'a, P: Readable> {
    /// `None` once the input has ended.
    lines: Option<Lines<'a>>,
    options: P::Options,
    /// Whether a position has begun since the last empty line.
    in_block: bool,
    /// Prose that no position has followed yet.
    title: Option<Row>,
    rows: Vec<Row>,
    ready: VecDeque<Entry<P>>,
    found: bool,
}

impl<P: Readable> Iterator for Splitter<'_, P> {
    type Item = Entry<P>;

    fn next(&mut self) -> Option<Entry<P>> {
        while self.ready.is_empty() {
            match self.lines.as_mut()?.next() {
                Some((line, Ok(text))) => self.take_line(line, text.trim()),
                Some((line, Err(fault))) => {
                    self.end_grid();
                    self.title = None;
                    self.push(Entry::faulty(String::new(), fault.on_line(line)));
                }
                None => self.finish(),
            }
        }
        self.ready.pop_front()
    }
}

impl<P: Readable> Splitter<'_, P> {
    fn take_line(&mut self, line: usize, text: &str) {
        if is_empty(text) {
            self.in_block = false;
            return self.end_grid();
        }
        if text.starts_with('{') && text.contains('"') {
            return self.take_json(line, text);
        }
        let commented = is_comment(text);
        let part = match commented {
            true => Line::Prose,
            false => P::classify(text),
        };
        let row = Row {
            line,
            text: text.into(),
            stands_alone: part == Line::Either && self.parses(text),
        };
        match part {
            Line::Skip => {}
            Line::Prose if !self.in_block => self.title = Some(row),
            // A comment between whole positions names the next one. Amid a grid it is only a note.
            Line::Prose if commented => {
                if self.rows.iter().all(|row| row.stands_alone) {
                    self.end_grid();
                    self.title = Some(row);
                }
            }
            // Words amid a grid are a faulty row of it.
            Line::Prose if !self.rows.is_empty() => self.add_row(row),
            Line::Prose | Line::Whole => {
                self.end_grid();
                self.in_block = true;
                self.emit(row.line, row.text);
            }
            Line::Row | Line::Either => self.add_row(row),
        }
    }

    fn take_json(&mut self, line: usize, text: &str) {
        self.end_grid();
        self.in_block = true;
        self.title = None;
        self.push(match text.parse::<JsonLine>() {
            Ok(record) => record.entry(line, &self.options),
            Err(fault) => Entry::faulty(text.into(), fault.on_line(line)),
        });
    }

    fn add_row(&mut self, row: Row) {
        self.in_block = true;
        self.rows.push(row);
        if self.rows.len() > MAX_ROWS {
            self.end_grid();
        }
    }

    fn parses(&self, text: &str) -> bool {
        P::parse_with(text, &self.options).is_ok()
    }

    /// Emits the rows in hand as one position or, if that is the only way to read them, one each.
    fn end_grid(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let Some(first) = rows.first() else { return };
        let lines: Vec<&str> = rows.iter().map(|row| row.text.as_str()).collect();
        let grid = lines.join("\n");
        let alone = rows.iter().filter(|row| row.stands_alone).count();
        if (alone > 1 || 2 * alone >= rows.len()) && !self.parses(&grid) {
            for row in rows {
                self.emit(row.line, row.text);
            }
        } else {
            self.emit(first.line, grid);
        }
    }

    fn emit(&mut self, line: usize, text: String) {
        let title = self.title.take().map(|row| {
            let words = row.text.trim_start_matches(['#', ';', '/']);
            words.trim_matches(PADDING).to_owned()
        });
        self.push(Entry {
            title: title.filter(|title| !title.is_empty()),
            position: P::parse_with(&text, &self.options).map_err(|fault| fault.on_line(line)),
            text,
        });
    }

    fn push(&mut self, entry: Entry<P>) {
        self.found = true;
        self.ready.push_back(entry);
    }

    fn finish(&mut self) {
        self.lines = None;
        self.end_grid();
        // Words with nothing after them were most likely meant as a position.
        if let Some(words) = self.title.take()
            && (!self.found || !is_comment(&words.text))
        {
            self.emit(words.line, words.text);
        }
    }
}
