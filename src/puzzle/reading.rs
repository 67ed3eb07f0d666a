//! Reading a file of positions: one on each line, or grids with empty lines between them.
//!
//! The file streams through, so its length costs no memory. A faulty position becomes a faulty
//! entry, and reading goes on.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;

use super::{Malformed, Playable, Size};

/// The most bytes on one line.
const MAX_LINE: usize = 4 << 20;
/// The most lines that one grid can have, in any puzzle.
const MAX_ROWS: usize = 256;

/// The user's options for reading positions.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Reading {
    /// The size of a board that is given as a flat list.
    pub size: Option<Size>,
    /// Whether a sliding board is meant to end with its gap first.
    pub gap_first: bool,
}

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
pub(crate) struct Entry<P> {
    pub title: Option<String>,
    /// The text as it stood in the file.
    pub text: String,
    /// A fault names its line.
    pub position: Result<P, Malformed>,
}

/// The positions of a file, in order.
pub(crate) type Entries<'a, P> = Box<dyn Iterator<Item = Entry<P>> + Send + 'a>;

/// Turns a user's bytes into text: UTF-8, or what a byte order mark says.
pub(crate) fn decode<'a>(bytes: impl Read + Send + 'a) -> Box<dyn BufRead + Send + 'a> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true);
    Box::new(BufReader::new(decoder.build(bytes)))
}

/// Reads the positions in a user's bytes.
pub(crate) fn read<'a, P: Playable>(
    bytes: impl Read + Send + 'a,
    reading: Reading,
) -> Entries<'a, P> {
    P::entries(decode(bytes), reading)
}

/// Reads positions line by line, as [`Playable::classify`] tells them apart.
pub(crate) fn by_lines<'a, P: Playable>(
    text: Box<dyn BufRead + Send + 'a>,
    reading: Reading,
) -> Entries<'a, P> {
    Box::new(Splitter {
        text: Some(text),
        reading,
        line: 0,
        in_block: false,
        title: None,
        rows: Vec::new(),
        ready: VecDeque::new(),
        found: false,
    })
}

/// A line of `new --json` or `solve --json`.
#[derive(Deserialize)]
struct JsonLine {
    position: String,
    title: Option<String>,
}

struct Row {
    line: usize,
    text: String,
    part: Line,
}

struct Splitter<'a, P> {
    /// `None` once the input has ended.
    text: Option<Box<dyn BufRead + Send + 'a>>,
    reading: Reading,
    line: usize,
    /// Whether a position has begun since the last empty line.
    in_block: bool,
    /// Prose that no position has followed yet.
    title: Option<Row>,
    rows: Vec<Row>,
    ready: VecDeque<Entry<P>>,
    found: bool,
}

impl<P: Playable> Iterator for Splitter<'_, P> {
    type Item = Entry<P>;

    fn next(&mut self) -> Option<Entry<P>> {
        while self.ready.is_empty() {
            let mut line = String::new();
            let limit = MAX_LINE as u64 + 1;
            match self.text.as_mut()?.take(limit).read_line(&mut line) {
                Ok(0) => self.finish(None),
                Ok(1..=MAX_LINE) => {
                    // Old Macs and some spreadsheets end a line with a lone CR.
                    let line = line.trim_end_matches(['\r', '\n']);
                    line.split('\r').for_each(|line| self.take_line(line));
                }
                Ok(_) => self.finish(Some(format!("a line may have {} MB", MAX_LINE >> 20))),
                Err(error) => self.finish(Some(format!("cannot read on: {error}"))),
            }
        }
        self.ready.pop_front()
    }
}

impl<P: Playable> Splitter<'_, P> {
    fn take_line(&mut self, text: &str) {
        self.line += 1;
        let text = text.trim();
        // A spreadsheet saves an empty row as its separators.
        if text.chars().all(|c| matches!(c, ',' | ';' | '\t' | ' ')) {
            self.in_block = false;
            return self.end_grid();
        }
        if text.starts_with('{') && text.contains('"') {
            return self.take_json(text);
        }
        let commented = text.starts_with(['#', ';']) || text.starts_with("//");
        let part = match commented {
            true => Line::Prose,
            false => P::classify(text, &self.reading),
        };
        let row = Row {
            line: self.line,
            text: text.into(),
            part,
        };
        match part {
            Line::Skip => {}
            Line::Prose if !self.in_block => self.title = Some(row),
            Line::Prose if commented => {}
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

    fn take_json(&mut self, text: &str) {
        self.end_grid();
        self.in_block = true;
        match serde_json::from_str::<JsonLine>(text) {
            Ok(JsonLine { position, title }) => {
                // Our own output is in our own notation, whatever the options say.
                let parsed = position.parse::<P>();
                self.title = None;
                self.push(self.line, position, title, parsed);
            }
            Err(error) => {
                let fault = Malformed::new(format!("no JSON object with a position: {error}"));
                self.push(self.line, text.into(), None, Err(fault));
            }
        }
    }

    fn add_row(&mut self, row: Row) {
        self.in_block = true;
        self.rows.push(row);
        if self.rows.len() > MAX_ROWS {
            self.end_grid();
        }
    }

    /// Emits the rows in hand as one position or, if that is the only way to read them, one each.
    fn end_grid(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let Some(first) = rows.first() else { return };
        let lines: Vec<&str> = rows.iter().map(|row| row.text.as_str()).collect();
        let grid = lines.join("\n");
        let parses = |text: &str| P::parse_with(text, &self.reading).is_ok();
        let stands_alone = |row: &&Row| row.part == Line::Either && parses(&row.text);
        if 2 * rows.iter().filter(stands_alone).count() >= rows.len() && !parses(&grid) {
            for row in rows {
                self.emit(row.line, row.text);
            }
        } else {
            self.emit(first.line, grid);
        }
    }

    fn emit(&mut self, line: usize, text: String) {
        let title = self.title.take();
        let title = title.map(|row| row.text.trim_start_matches(['#', ';', '/']).trim().into());
        let position = P::parse_with(&text, &self.reading);
        self.push(line, text, title, position);
    }

    fn push(
        &mut self,
        line: usize,
        text: String,
        title: Option<String>,
        position: Result<P, Malformed>,
    ) {
        self.found = true;
        self.ready.push_back(Entry {
            title: title.filter(|title| !title.is_empty()),
            text,
            position: position.map_err(|fault| fault.on_line(line)),
        });
    }

    fn finish(&mut self, fault: Option<String>) {
        self.text = None;
        self.end_grid();
        if let Some(reason) = fault {
            let fault = Malformed::new(reason);
            self.push(self.line + 1, String::new(), None, Err(fault));
        } else if let Some(words) = self.title.take() {
            // Words with nothing after them were most likely meant as a position.
            if !self.found || !words.text.starts_with(['#', ';', '/']) {
                self.emit(words.line, words.text);
            }
        }
    }
}
