//! Collections of rooms, read from the files that players have and written out again.
//!
//! A faulty room stays in its place, with its fault, so that the others keep their numbers.

mod export;
#[cfg(test)]
mod format_tests;
mod heading;
mod limits;
mod lines;
mod look;
mod moves;
mod remark;
mod slc;
mod sok;
#[cfg(feature = "app")]
mod stored;
#[cfg(test)]
mod tests;

use std::{
    io::{BufRead, Read},
    sync::LazyLock,
};

#[cfg(feature = "app")]
pub(crate) use limits::MAX_COLLECTION_BYTES;
use limits::{Tally, within_limit};
pub(super) use look::classify;
use serde::{Deserialize, Serialize};
pub(super) use slc::declared_encoding;
#[cfg(feature = "app")]
pub(crate) use stored::Claims;

use super::{Crates, Step};
use crate::puzzle::{self, Entries, Entry, Format, Malformed, Record, Text, decode_as};

/// The most steps that are replayed to tell a file's solutions from its saved games.
const MAX_REPLAYED: usize = 50_000_000;

/// What a file says about one room, or about all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub title: Option<String>,
    pub author: Option<String>,
    /// All other text, line by line.
    pub notes: Vec<String>,
    pub solutions: Vec<StoredSolution>,
    /// Moves that are no solution: unfinished, wrong or played backwards.
    pub saved_games: Vec<StoredSolution>,
}

/// Moves as a file gives them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StoredSolution {
    /// Its heading, such as “Solution (best pushes)”.
    pub label: String,
    /// LURD.
    pub steps: String,
    /// What the file says of them, such as who found them. The collection's text keeps these.
    #[serde(skip)]
    pub notes: Vec<String>,
}

impl StoredSolution {
    pub fn new(label: &str, steps: &str) -> Self {
        let label = match label.trim_end_matches(':').trim() {
            "" => "Solution",
            label => label,
        };
        Self {
            label: label.into(),
            steps: steps.into(),
            notes: Vec::new(),
        }
    }
}

/// One room of a collection.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) about: About,
    /// The board as it stood in the file.
    pub(crate) text: String,
    pub(crate) position: Result<Crates, Malformed>,
}

impl Level {
    /// The room or, for a faulty one, an error that names its title and first line.
    pub fn position(&self) -> Result<&Crates, &Malformed> {
        self.position.as_ref()
    }

    /// Its name in the file.
    pub fn title(&self) -> Option<&str> {
        self.about.title.as_deref()
    }

    /// Who made it, if the file says so of this room.
    pub fn author(&self) -> Option<&str> {
        self.about.author.as_deref()
    }

    /// The solutions that came with it, in LURD. Moves that do not solve the room are not among them.
    pub fn solutions(&self) -> impl Iterator<Item = &str> {
        self.about.solutions.iter().map(|it| it.steps.as_str())
    }

    /// Adds a solution, to be written with it.
    pub fn add_solution(&mut self, steps: &[Step]) {
        let steps: String = steps.iter().map(Step::letter).collect();
        self.about.solutions.push(StoredSolution::new("", &steps));
    }
}

/// The rooms of a `.sok`, `.xsb`, `.txt` or `.slc` file. It prints as a `.sok` file.
///
/// ```
/// use unscramble::{Effort, Puzzle, crates::Collection};
///
/// let mut collection = Collection::read(&b"; One\n#####\n#@$.#\n#####\n"[..])?;
/// collection.push("######|#@-$.#|######".parse()?, "Two");
/// for level in collection.levels_mut() {
///     let solution = level.position().map_err(Clone::clone)?.try_solve(&Effort::default())?;
///     level.add_solution(&solution.moves);
/// }
/// assert!(collection.to_string().ends_with("Title: Two\n\nSolution\nrR\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub(crate) about: About,
    pub(crate) levels: Vec<Level>,
}

/// A board that a reader has found but not parsed.
#[derive(Debug, Default)]
struct Draft {
    about: About,
    line: usize,
    text: String,
    /// The row of a table, or the JSON object, that it came from.
    record: Option<Box<Record>>,
    /// What is wrong with that.
    fault: Option<Malformed>,
}

/// A reader of one format. A fault is of the whole file, and is the last item.
trait Drafts: Iterator<Item = Result<Draft, Malformed>> + Send {
    /// What the file says of all its rooms, once they are read.
    fn header(&mut self) -> About;
}

/// Reads plain text or XML, whichever it is.
fn drafts<'a>(
    text: Text<'a>,
    format: &Format,
    keeps_notes: bool,
) -> Result<Box<dyn Drafts + 'a>, Malformed> {
    match slc::is_xml(text) {
        Ok((true, text)) => Ok(Box::new(slc::Reader::new(text))),
        Ok((false, text)) => Ok(Box::new(sok::Reader::new(text, format, keeps_notes))),
        Err(error) => Err(Malformed::new(format!(
            "cannot read the collection: {error}"
        ))),
    }
}

fn no_room() -> Malformed {
    Malformed::new("there is no room here: a room has rows such as #@$.# within walls")
}

impl Collection {
    /// The rooms that come with the program. The first is the lesson's.
    pub fn built_in() -> &'static Self {
        static ROOMS: LazyLock<Collection> = LazyLock::new(|| {
            let text = include_str!("../../../../assets/rooms/unscramble.sok");
            Collection::from_text(text.as_bytes()).expect("a test reads the built-in rooms")
        });
        &ROOMS
    }

    /// Reads a file. Only an empty one gives no rooms and no error.
    pub fn read(file: impl Read + Send) -> Result<Self, Malformed> {
        Self::from_text(decode_as(Box::new(file), None, declared_encoding))
    }

    /// Its name in the file.
    pub fn title(&self) -> Option<&str> {
        self.about.title.as_deref()
    }

    /// Who made its rooms, if the file says.
    pub fn author(&self) -> Option<&str> {
        self.about.author.as_deref()
    }

    /// Its rooms in order, also the faulty ones.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The same, to add solutions to.
    pub fn levels_mut(&mut self) -> &mut [Level] {
        &mut self.levels
    }

    /// Adds a room at the end. An empty title is none, and a line break in one becomes a space.
    pub fn push(&mut self, room: Crates, title: &str) {
        let title = title.replace(char::is_control, " ");
        let title = Some(title.trim())
            .filter(|it| !it.is_empty())
            .map(Into::into);
        self.levels.push(Level {
            about: About {
                title,
                ..About::default()
            },
            text: room.to_string(),
            position: Ok(room),
        });
    }

    /// Reads UTF-8. Only an empty text gives no rooms and no fault.
    pub(crate) fn from_text(text: impl BufRead + Send) -> Result<Self, Malformed> {
        within_limit(text, Self::gather)
    }

    fn gather(text: Text<'_>) -> Result<Self, Malformed> {
        let mut drafts = drafts(text, &Format::default(), true)?;
        let (mut levels, mut tally, mut budget) = (Vec::new(), Tally::default(), MAX_REPLAYED);
        while let Some(draft) = drafts.next().transpose()? {
            let (about, Entry { text, position, .. }) = tally.admit(draft, &mut *drafts)?;
            let mut level = Level {
                about,
                text,
                position,
            };
            level.sort_moves(&mut budget);
            levels.push(level);
        }
        let mut about = drafts.header();
        // Moves before the first room belong to none.
        let stray = std::mem::take(&mut about.solutions).into_iter();
        about.notes.extend(
            stray
                .flat_map(|it| [it.label, it.steps].into_iter().chain(it.notes))
                .filter(|it| !it.is_empty()),
        );
        Ok(Self { about, levels })
    }
}

impl Draft {
    fn of_record(record: Box<Record>) -> Self {
        let moves = record
            .field(&["moves", "solution"])
            .filter(|moves| remark::is_lurd(moves));
        let about = About {
            title: record.title(),
            author: record
                .field(&["author"])
                .filter(|author| !author.is_empty()),
            solutions: Vec::from_iter(moves.map(|moves| StoredSolution::new("", &moves))),
            ..About::default()
        };
        Self {
            about,
            line: record.line,
            text: record.text.clone(),
            record: Some(record),
            fault: None,
        }
    }

    /// Roughly what it takes in memory.
    fn bytes(&self) -> usize {
        let record = self
            .record
            .as_ref()
            .map_or(0, |record| puzzle::bytes_of(&record.fields));
        size_of::<Self>() + self.text.len() + record
    }

    fn parse(self) -> (About, Entry<Crates>) {
        let mut entry = match (self.fault, self.record) {
            (Some(fault), _) => Entry::new(self.text, Err(fault)),
            (None, Some(record)) => record.entry(&Default::default()),
            (None, None) => puzzle::entry(self.text, &Default::default()),
        };
        entry.title = self.about.title.clone();
        entry.position = entry.position.map_err(|fault| {
            let fault = match &entry.title {
                Some(title) => fault.about(title),
                None => fault,
            };
            fault.on_line(self.line)
        });
        (self.about, entry)
    }
}

/// The rooms of a file, one at a time, with no limit on their number.
pub(super) fn entries<'a>(text: Text<'a>, format: &Format) -> Entries<'a, Crates> {
    let faulty = |fault| Entry::new(String::new(), Err(fault));
    match drafts(text, format, false) {
        Ok(drafts) => {
            Box::new(drafts.map(move |draft| draft.map_or_else(faulty, |it| it.parse().1)))
        }
        Err(fault) => Box::new(std::iter::once(faulty(fault))),
    }
}
