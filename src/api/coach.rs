//! The calls that search: advice on a position, the review of a round, and the way back from a loss.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, to_value};

use super::Fault;
use crate::{
    game::{self, Game, Known, Review, Session},
    puzzle::{History, Playable, Puzzle, Reading},
    puzzles::{Kind, with_puzzle},
    search::{Aim, Cancel, Effort, Outcome},
};

/// The longest that one call may search.
const MAX_TIME: Duration = Duration::from_secs(120);
const REVIEW_TIME: Duration = Duration::from_secs(3);
const RESCUE_PROBE_TIME: Duration = Duration::from_millis(300);

#[derive(Deserialize)]
pub(super) struct Question {
    puzzle: Kind,
    position: String,
    /// The best that the game knows so far.
    known: Option<Known>,
    millis: u64,
    /// Whether any solution will do.
    #[serde(default)]
    first: bool,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "camelCase")]
pub(super) enum Advice {
    Solved { known: Known },
    Unsolvable { reason: String, cells: Vec<usize> },
    GaveUp { reason: String },
}

pub(super) fn advise(question: Question, cancel: &Cancel) -> Result<Advice, Fault> {
    let aim = if question.first {
        Aim::First
    } else {
        Aim::Short
    };
    let time = Duration::from_millis(question.millis).min(MAX_TIME);
    let effort = Effort::in_play(aim, cancel).within(time);
    with_puzzle!(question.puzzle, P => {
        let position: P = question.position.parse()?;
        Ok(match game::advise(&position, question.known.as_ref(), &effort) {
            Outcome::Solved(solution) => Advice::Solved { known: Known::of::<P>(&solution) },
            Outcome::Unsolvable(proof) => Advice::Unsolvable {
                reason: proof.to_string(),
                cells: proof.cells().to_vec(),
            },
            Outcome::GaveUp { reason, .. } => Advice::GaveUp { reason },
        })
    })
}

pub(super) fn review(game: Game, cancel: &Cancel) -> Result<Review, Fault> {
    let effort = Effort::in_play(Aim::Short, cancel);
    with_puzzle!(game.puzzle, P => Ok(Session::<P>::open(game)?.review(&effort, REVIEW_TIME)))
}

pub(super) fn rescue(game: Game, cancel: &Cancel) -> Result<usize, Fault> {
    let effort = Effort::in_play(Aim::First, cancel).within(RESCUE_PROBE_TIME);
    with_puzzle!(game.puzzle, P => Ok(Session::<P>::open(game)?.last_winnable(&effort)))
}

#[derive(Deserialize)]
pub(super) struct Draft {
    puzzle: Kind,
    position: String,
}

/// A position that is well formed.
#[derive(Serialize)]
pub(super) struct Inspection {
    /// In the notation.
    position: String,
    view: Value,
    solved: bool,
    /// Set if it is unsolvable.
    problem: Option<Fault>,
}

pub(super) fn inspect(draft: Draft) -> Result<Inspection, Fault> {
    with_puzzle!(draft.puzzle, P => {
        let position = P::parse_with(&draft.position, &Reading::default())?;
        let history = History { scramble: &[], moves: &[] };
        Ok(Inspection {
            position: position.to_string(),
            view: to_value(position.view(history))?,
            solved: position.is_solved(),
            problem: position.check_solvable().err().map(Fault::from),
        })
    })
}
