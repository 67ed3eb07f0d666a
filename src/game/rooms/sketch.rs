//! The room editor's questions: what a text draws, and whether a drawing is a room.

use serde::Serialize;

use crate::{
    game::{Advice, GameError, Question, counted},
    puzzle::{Malformed, Puzzle},
    puzzles::{
        Kind,
        crates::{Collection, Crates, Sketch},
    },
    search::Cancel,
};

/// How long the solver tries a sketch.
const CHECK_MILLIS: u64 = 10_000;

/// Symbols on a rectangle, which need not be a room.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomSketch {
    pub columns: usize,
    /// Row by row, each one of `# - . $ * @ +`.
    pub symbols: String,
}

impl RoomSketch {
    /// Reads rows of XSB, or the first room of a file, however faulty it is.
    pub fn read(text: &str) -> Result<Self, Malformed> {
        let first_board = |fault: Malformed| {
            let levels = Collection::from_text(text.as_bytes())
                .map(|it| it.levels)
                .unwrap_or_default();
            Sketch::read(&levels.first().ok_or(fault)?.text)
        };
        let sketch = Sketch::read(text).or_else(first_board)?;
        Ok(Self {
            columns: sketch.size.columns,
            symbols: sketch.symbols.into_iter().map(char::from).collect(),
        })
    }
}

/// What is known of a sketch.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Verdict {
    /// A clause for the player.
    pub words: String,
    /// The room in the notation, if it is fit to play.
    pub position: Option<String>,
    /// The squares at fault, counted in the sketch.
    pub squares: Vec<usize>,
    /// A solution, if a search has found one.
    pub solution: Option<String>,
}

impl Verdict {
    /// Judges a sketch at a glance or, given a way to cancel it, with a search too.
    pub fn of(text: &str, search: Option<&Cancel>) -> Result<Self, GameError> {
        let sketch = Sketch::read(text)?;
        let unfit = |words: String, cells: &[usize]| Self {
            words,
            position: None,
            squares: sketch.locate(cells),
            solution: None,
        };
        let room: Crates = match text.parse() {
            Ok(room) => room,
            Err(fault) => return Ok(unfit(Malformed::to_string(&fault), fault.cells())),
        };
        if let Err(proof) = room.check_solvable() {
            return Ok(unfit(proof.to_string(), proof.cells()));
        }
        if room.is_solved() {
            return Ok(unfit("every crate is on a target already".into(), &[]));
        }
        let question = Question {
            puzzle: Kind::Crates,
            position: room.to_string(),
            known: None,
            millis: CHECK_MILLIS,
            first: false,
            pushes: false,
        };
        let crates = counted(room.crates().count(), "crates");
        let (words, solution) = match search.map(|cancel| question.answer(cancel)).transpose()? {
            None => (format!("a room with {crates}, not yet checked"), None),
            Some(Advice::Unsolvable(loss)) => {
                return Ok(unfit(format!("no solution: {}", loss.reason), &loss.cells));
            }
            Some(Advice::GaveUp { reason }) => (format!("the solver cannot tell: {reason}"), None),
            Some(Advice::Solved { known }) => {
                let proof = match known.is_proven() {
                    true => "No solution has fewer steps",
                    false => "There may be a shorter way",
                };
                let steps = counted(known.length, "steps");
                (format!("solvable in {steps}. {proof}"), Some(known.moves))
            }
        };
        Ok(Self {
            words,
            position: Some(question.position),
            squares: Vec::new(),
            solution,
        })
    }
}
