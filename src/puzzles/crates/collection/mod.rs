//! Collections of rooms, read from the files that players have and written out again.
//!
//! A faulty room stays in its place, with its fault, so that the others keep their numbers.

mod lines;
mod slc;
mod sok;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    io::{BufRead, Read},
    sync::LazyLock,
};

pub(super) use lines::classify;
use serde::{Deserialize, Serialize};

use super::{Crates, Step};
use crate::puzzle::{Entries, Entry, Malformed, decode};

const MAX_ROOMS: usize = 20_000;
const MAX_BYTES: usize = 64 << 20;
/// Run lengths let a short file spell more squares than memory holds.
const MAX_SQUARES: usize = 100_000_000;

/// What a file says about one room, or about all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub title: Option<String>,
    pub author: Option<String>,
    /// All other text, line by line.
    pub notes: Vec<String>,
    pub solutions: Vec<StoredSolution>,
}

/// A solution as a file gives it, not yet replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StoredSolution {
    /// Its heading, such as “Solution (best pushes)”.
    pub label: String,
    /// LURD.
    pub steps: String,
}

impl StoredSolution {
    /// A reader knows a label by the word “solution”, so one without it gains it.
    pub fn new(label: &str, steps: &str) -> Self {
        let label = match label.trim_end_matches(':').trim() {
            "" => "Solution".into(),
            label if lines::names_solution(label) => label.into(),
            label => format!("Solution ({label})"),
        };
        let steps = steps.into();
        Self { label, steps }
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

    /// The solutions that came with it, in LURD. They have not been replayed.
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
/// assert!(collection.to_string().ends_with("Title: Two\nSolution:\nrR\n"));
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
        Self::from_text(decode(file))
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

    /// Reads plain text or XML, whichever it is. Only an empty text gives no rooms and no fault.
    pub(crate) fn from_text(text: impl BufRead) -> Result<Self, Malformed> {
        let mut whole = String::new();
        let read = text.take(MAX_BYTES as u64 + 1).read_to_string(&mut whole);
        if whole.len() > MAX_BYTES {
            let reason = format!("a collection may have {} MB", MAX_BYTES >> 20);
            return Err(Malformed::new(reason));
        }
        read.map_err(|error| Malformed::new(format!("cannot read the collection: {error}")))?;
        let (about, drafts) = match slc::is_xml(&whole) {
            true => slc::read(&whole)?,
            false => sok::read(&whole),
        };
        if drafts.is_empty() && !whole.trim().is_empty() {
            let reason = "there is no room here: a room has rows such as #@$.# within walls";
            return Err(Malformed::new(reason));
        }
        if drafts.len() > MAX_ROOMS {
            let count = drafts.len();
            let reason = format!("there are {count} rooms, but a file may have {MAX_ROOMS}");
            return Err(Malformed::new(reason));
        }
        let (mut levels, mut squares) = (Vec::new(), 0);
        for draft in drafts {
            let level = draft.parse();
            squares += (level.position.as_ref()).map_or(0, |at| at.room().squares().len());
            if squares > MAX_SQUARES {
                let reason = format!("a file's rooms may have {MAX_SQUARES} squares in all");
                return Err(Malformed::new(reason));
            }
            levels.push(level);
        }
        Ok(Self { about, levels })
    }
}

impl Draft {
    fn parse(self) -> Level {
        let Self { about, line, text } = self;
        let position = text.parse().map_err(|fault: Malformed| {
            let cells = fault.cells().to_vec();
            let fault = match &about.title {
                Some(title) => Malformed::token(title, format!("is faulty: {fault}")),
                None => fault,
            };
            fault.blaming(cells).on_line(line)
        });
        Level {
            about,
            text,
            position,
        }
    }
}

pub(super) fn entries<'a>(text: impl BufRead) -> Entries<'a, Crates> {
    match Collection::from_text(text) {
        Ok(collection) => Box::new(collection.levels.into_iter().map(|level| Entry {
            title: level.about.title,
            text: level.text,
            position: level.position,
        })),
        Err(fault) => Box::new(std::iter::once(Entry {
            title: None,
            text: String::new(),
            position: Err(fault),
        })),
    }
}

impl About {
    fn write(&self, title_key: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(out, "{title_key}: {title}")?;
        }
        if let Some(author) = &self.author {
            writeln!(out, "Author: {author}")?;
        }
        if !self.notes.is_empty() {
            writeln!(out, "Comment:\n{}\nComment-End:", self.notes.join("\n"))?;
        }
        let mut solutions = self.solutions.iter();
        solutions.try_for_each(|StoredSolution { label, steps }| writeln!(out, "{label}:\n{steps}"))
    }
}

/// A room as a grid, or on one line if a reader would take its outer rows of ornament for a banner.
fn board(position: &Crates) -> String {
    let grid = position.grid();
    match &lines::sort(&grid).boards[..] {
        [board] if board.text == grid.trim_end() => grid,
        _ => format!("{position}\n"),
    }
}

/// Prints a `.sok` file.
impl fmt::Display for Collection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.about.write("Collection", out)?;
        for level in &self.levels {
            match &level.position {
                Ok(position) => write!(out, "\n{}", board(position))?,
                Err(_) => writeln!(out, "\n{}", level.text)?,
            }
            level.about.write("Title", out)?;
        }
        Ok(())
    }
}
