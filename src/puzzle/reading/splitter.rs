//! Makes titles, grids and positions of a file's plain lines, as [`Readable::classify`] tells them apart.

use std::collections::VecDeque;

use super::{
    Entries, Entry, Format, Front, Item, Line, MAX_LINE, Readable, Text,
    lines::{PADDING, is_comment, is_empty},
};

/// The most lines that one grid or one comment can have, in any puzzle.
const MAX_ROWS: usize = 256;

/// Reads positions that stand on a line each, or in grids with empty lines between them.
pub(crate) fn by_lines<'a, P: Readable>(
    text: Text<'a>,
    format: &Format,
    options: P::Options,
) -> Entries<'a, P> {
    Box::new(Splitter {
        front: Some(Front::new::<P>(text, format)),
        options,
        block: Block::None,
        title: None,
        open: None,
        rows: Vec::new(),
        ready: VecDeque::new(),
        found: false,
    })
}

struct Row {
    line: usize,
    text: String,
    part: Line,
    /// Whether it could be a row, but is also a position on its own.
    stands_alone: bool,
    follows: bool,
}

/// What has come since the last empty line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    /// No position.
    None,
    /// A report's opening, which also lasts over empty lines.
    Preamble,
    Begun,
    /// Flat positions, so that there is no grid to wait for.
    List,
}

struct Splitter<'a, P: Readable> {
    /// `None` once the input has ended.
    front: Option<Front<'a>>,
    options: P::Options,
    block: Block,
    /// Prose that no position has followed yet.
    title: Option<Row>,
    /// A line that goes on in the next.
    open: Option<(usize, String)>,
    rows: Vec<Row>,
    ready: VecDeque<Entry<P>>,
    found: bool,
}

impl<P: Readable> Iterator for Splitter<'_, P> {
    type Item = Entry<P>;

    fn next(&mut self) -> Option<Entry<P>> {
        while self.ready.is_empty() {
            match self.front.as_mut()?.next() {
                Some(Item::Line(line, text)) => self.join_line(line, text),
                Some(Item::Record(record)) => self.take_entry(record.entry(&self.options)),
                Some(Item::Faulty(text, fault)) => self.take_entry(Entry::new(text, Err(fault))),
                Some(Item::Broken(fault)) => self.take_entry(Entry::new(String::new(), Err(fault))),
                Some(Item::Pause) if self.flat_positions() > 0 => self.end_grid(),
                Some(Item::Pause) => {}
                None => self.finish(),
            }
        }
        self.ready.pop_front()
    }
}

impl<P: Readable> Splitter<'_, P> {
    fn join_line(&mut self, line: usize, text: String) {
        let (first, text) = match self.open.take() {
            Some((first, before)) => (first, before + "\n" + &text),
            None => (line, text),
        };
        match line - first < MAX_ROWS && text.len() < MAX_LINE && P::continues(&text) {
            true => self.open = Some((first, text)),
            false => self.take_line(first, &text),
        }
    }

    fn take_line(&mut self, line: usize, raw: &str) {
        let text = raw.trim();
        if is_empty(text) {
            if self.block != Block::Preamble {
                self.block = Block::None;
            }
            if !self.rows.is_empty() && !P::is_unfinished(&self.grid()) {
                self.end_grid();
            }
            return;
        }
        // In “#1 R U”, the sign numbers a position.
        let is_numbered =
            || matches!(text.as_bytes(), [b'#', b'0'..=b'9', ..]) && self.parses(text);
        let commented = is_comment(text) && !is_numbered();
        let part = match commented {
            true => Line::Prose,
            false => P::classify(text),
        };
        if self.block == Block::Preamble {
            let is_listed = || text.starts_with(|c: char| c.is_ascii_digit()) || self.parses(text);
            if part != Line::Whole || !is_listed() {
                return;
            }
        }
        let may_be_row = matches!(part, Line::Either | Line::Flat);
        let row = Row {
            line,
            // A tab at either end of a row stands beside an empty cell.
            text: if may_be_row {
                raw.trim_matches(' ')
            } else {
                text
            }
            .into(),
            part,
            stands_alone: may_be_row && self.parses(raw),
            follows: matches!(self.block, Block::Begun | Block::List),
        };
        match part {
            Line::Skip => {}
            Line::Preamble => {
                self.end_grid();
                (self.block, self.title) = (Block::Preamble, None);
            }
            Line::Prose if self.block == Block::None => {
                self.end_grid();
                self.title = Some(row);
            }
            // A comment between whole positions names the next one. Amid a grid it is only a note.
            Line::Prose if commented => {
                if self.rows.iter().all(|row| row.stands_alone) {
                    self.end_grid();
                    (self.block, self.title) = (Block::Begun, Some(row));
                }
            }
            // Words amid a grid are a faulty row of it.
            Line::Prose if !self.rows.is_empty() => self.add_row(row),
            Line::Flat if self.block == Block::List => self.emit(row),
            Line::Prose | Line::Whole => {
                self.end_grid();
                self.block = Block::Begun;
                self.emit(row);
            }
            Line::Row | Line::Either | Line::Flat => self.add_row(row),
        }
    }

    fn take_entry(&mut self, entry: Entry<P>) {
        self.end_lines();
        (self.block, self.title) = (Block::Begun, None);
        self.push(entry);
    }

    fn add_row(&mut self, row: Row) {
        self.block = Block::Begun;
        self.rows.push(row);
        let bytes: usize = self.rows.iter().map(|row| row.text.len()).sum();
        if self.flat_positions() > 1 {
            self.block = Block::List;
        }
        if self.block == Block::List || self.rows.len() > MAX_ROWS || bytes > MAX_LINE {
            self.end_grid();
        }
    }

    fn flat_positions(&self) -> usize {
        let is_flat = |row: &&Row| row.part == Line::Flat && row.stands_alone;
        self.rows.iter().filter(is_flat).count()
    }

    fn parses(&self, text: &str) -> bool {
        P::parse_with(text, &self.options).is_ok()
    }

    fn grid(&self) -> String {
        let lines: Vec<&str> = self.rows.iter().map(|row| row.text.as_str()).collect();
        lines.join("\n")
    }

    /// Emits the rows in hand as one position or, if that is the only way to read them, one each.
    fn end_grid(&mut self) {
        let text = self.grid();
        let rows = std::mem::take(&mut self.rows);
        let alone = rows.iter().filter(|row| row.stands_alone).count();
        if alone > 0 && (alone > 1 || 2 * alone >= rows.len()) && !self.parses(&text) {
            rows.into_iter().for_each(|row| self.emit(row));
        } else if let Some(first) = rows.into_iter().next() {
            self.emit(Row { text, ..first });
        }
    }

    fn end_lines(&mut self) {
        if let Some((line, text)) = self.open.take() {
            self.take_line(line, &text);
        }
        self.end_grid();
    }

    fn emit(&mut self, row: Row) {
        let title = self.title.take().map(|row| {
            let words = row
                .text
                .strip_prefix("/*")
                .and_then(|it| it.strip_suffix("*/"));
            let words = words
                .unwrap_or(&row.text)
                .trim_start_matches(['#', ';', '/']);
            words.trim_matches(PADDING).to_owned()
        });
        let entry = super::entry(row.text, &self.options);
        self.push(Entry {
            title: title.filter(|title| !title.is_empty()),
            position: entry.position.map_err(|fault| fault.on_line(row.line)),
            line: Some(row.line),
            follows: row.follows,
            ..entry
        });
    }

    fn push(&mut self, entry: Entry<P>) {
        self.found = true;
        self.ready.push_back(entry);
    }

    fn finish(&mut self) {
        self.front = None;
        self.end_lines();
        // Words with nothing after them were most likely meant as a position.
        if let Some(words) = self.title.take()
            && (!self.found || !is_comment(&words.text))
        {
            self.emit(words);
        }
    }
}
