//! Reading the positions in a file, an argument or a paste.
//!
//! Bytes become [`lines`]. The [`Front`] turns the tables and JSON among them into records, and hands
//! the other lines on. The [`splitter`] makes titles, grids and positions of those. Behind it all
//! stands each puzzle's own grammar, as [`Readable`].
//!
//! The file streams through, so its length costs no memory. A faulty position becomes a faulty
//! entry, and reading goes on. Where a text has two readings, its entry says which was taken.

mod front;
mod json;
mod lines;
mod record;
mod splitter;
mod table;
#[cfg(test)]
mod tests;

use std::io::Read;

use serde::{Deserialize, de::DeserializeOwned};

pub(crate) use self::{
    front::Front,
    lines::{Item, MAX_LINE, Text, decode_as, without_comments},
    record::{Fields, Record, bytes_of},
    splitter::by_lines,
    table::{SEPARATORS, cells},
};
use super::{Encoding, Malformed, Puzzle};
#[cfg(feature = "game")]
pub(crate) use lines::decode;
#[cfg(feature = "app")]
pub(crate) use lines::says_nothing;

/// Lower-case clauses on how a text was read. Advice for the command line comes last, in brackets
/// that begin with a flag.
pub(crate) type Warnings = Vec<String>;

/// A puzzle's grammar, as the readers need it.
pub(crate) trait Readable: Puzzle {
    /// What a user may say about how to read its positions and moves.
    type Options: Clone + Default + DeserializeOwned + Send + Sync;

    /// Reads one position.
    fn read_one(text: &str, options: &Self::Options, _: &mut Warnings) -> Result<Self, Malformed>;

    /// The same, for a caller with nobody to warn.
    fn parse_with(text: &str, options: &Self::Options) -> Result<Self, Malformed> {
        Self::read_one(text, options, &mut Vec::new())
    }

    /// Reads the moves that go with a position, which stood in the input as `_written`.
    #[cfg(feature = "game")]
    fn read_moves(
        &self,
        text: &str,
        _written: &str,
        _: &Self::Options,
        _: &mut Warnings,
    ) -> Result<Vec<Self::Move>, Malformed> {
        self.parse_moves(text)
    }

    /// For moves that fail: what they are in another program's convention, and a clause that says so.
    #[cfg(feature = "app")]
    fn other_reading(_: &[Self::Move]) -> Option<(Vec<Self::Move>, &'static str)> {
        None
    }

    /// Moves from a writer who may not know every rule of the notation, as they were meant.
    #[cfg(feature = "app")]
    fn loosely(moves: &str) -> String {
        moves.into()
    }

    /// Tells what part a trimmed, non-empty line of a file can play.
    fn classify(line: &str) -> Line;

    /// Whether a line breaks off inside a comment, and so goes on in the next.
    fn continues(_line: &str) -> bool {
        false
    }

    /// Whether the rows of a grid may go on after an empty line.
    fn is_unfinished(_rows: &str) -> bool {
        false
    }

    /// The positions in a record that names its event. `None` if that is another puzzle.
    fn of_event<'a>(_event: &str, text: &'a str) -> Option<Vec<&'a str>> {
        Some(vec![text])
    }

    /// The records in a JSON object that another program exported.
    fn exported(_: &Fields) -> Vec<Fields> {
        Vec::new()
    }

    /// The encoding that a file's first bytes declare.
    fn declared_encoding(_head: &[u8]) -> Option<Encoding> {
        None
    }

    /// Reads the positions of a file. Puzzles with file formats of their own replace this.
    fn entries<'a>(text: Text<'a>, format: &Format, options: Self::Options) -> Entries<'a, Self> {
        by_lines(text, format, options)
    }
}

/// For a puzzle that is read in one way only.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub(crate) struct NoOptions {}

/// What is known of an input, whatever its puzzle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Format {
    pub encoding: Option<Encoding>,
    /// The column of a table, or the field of a JSON object, that holds the position.
    pub column: Option<String>,
    /// Whether it is one argument or paste, and so more likely one position than a list.
    pub typed: bool,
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
    /// The same, for a puzzle whose grids never have two rows that are positions on their own.
    Flat,
    /// Words. They are a title at the top of the file or of a block, and a fault elsewhere.
    Prose,
    /// The first line of another program's report, which has nothing to read before its first position.
    Preamble,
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
    /// How the text was read, where it has two readings or a part of it was left out.
    pub warnings: Vec<String>,
    /// The fields of its row in a table, or of its JSON object.
    #[cfg_attr(not(feature = "game"), expect(dead_code))]
    pub(crate) fields: Fields,
    /// Its first line, if it is made of plain lines.
    pub(crate) line: Option<usize>,
    /// Whether it follows another position with no empty line between.
    pub(crate) follows: bool,
}

impl<P> Entry<P> {
    pub(crate) fn new(text: String, position: Result<P, Malformed>) -> Self {
        Self {
            title: None,
            text,
            position,
            warnings: Vec::new(),
            fields: Fields::new(),
            line: None,
            follows: false,
        }
    }

    /// Roughly what it takes in memory, with a position as large as its text.
    #[cfg(feature = "app")]
    pub(crate) fn bytes(&self) -> usize {
        let title = self.title.as_ref().map_or(0, String::len);
        size_of::<Self>() + title + 3 * self.text.len() + bytes_of(&self.fields)
    }
}

/// Reads one position, with the warnings that come of it.
pub(crate) fn entry<P: Readable>(text: String, options: &P::Options) -> Entry<P> {
    let mut warnings = Vec::new();
    let position = P::read_one(&text, options, &mut warnings);
    Entry {
        warnings,
        ..Entry::new(text, position)
    }
}

/// The positions of a file, in order.
pub(crate) type Entries<'a, P> = Box<dyn Iterator<Item = Entry<P>> + Send + 'a>;

/// Reads the positions in a user's bytes.
pub(crate) fn read<'a, P: Readable>(
    bytes: impl Read + Send + 'a,
    options: P::Options,
) -> Entries<'a, P> {
    read_as(Box::new(bytes), &Format::default(), options)
}

/// The same, with what the user has said of them.
pub(crate) fn read_as<'a, P: Readable>(
    bytes: Box<dyn Read + Send + 'a>,
    format: &Format,
    options: P::Options,
) -> Entries<'a, P> {
    let text = decode_as(bytes, format.encoding.clone(), P::declared_encoding);
    let mut warned = format.typed;
    Box::new(P::entries(text, format, options).map(move |mut entry| {
        let is_garbled = |text: &String| text.contains(['\u{fffd}', '\0']);
        if !warned && (is_garbled(&entry.text) || entry.title.iter().any(is_garbled)) {
            warned = true;
            let warning = "some letters are lost, as the file is in another encoding \
                           (--encoding names it, such as windows-1252, shift_jis or utf-16le)";
            entry.warnings.push(warning.into());
        }
        entry
    }))
}

/// Reads one argument or paste. One line is a position, however much it looks like a title.
#[cfg(feature = "game")]
pub(crate) fn read_text<P: Readable>(
    text: &str,
    column: Option<String>,
    options: P::Options,
) -> Entries<'static, P> {
    if !text.trim().contains(['\n', '\r']) {
        let entry = entry(text.into(), &options);
        let is_json = text.trim_start().starts_with(['{', '[']) && text.contains('"');
        if !is_json || (entry.position.is_ok() && !text.contains('{')) {
            return Box::new(std::iter::once(entry));
        }
    }
    let format = Format {
        encoding: Some(Encoding::default()),
        column,
        typed: true,
    };
    read_as(
        Box::new(std::io::Cursor::new(text.to_owned())),
        &format,
        options,
    )
}
