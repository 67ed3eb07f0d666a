//! The calls about a position that is in no game: a painting, and a swap that is being typed.

use serde::{Deserialize, Serialize};
use serde_json::{Value, to_value};

use super::ApiError;
use crate::{
    game::swap_entry::{Choice, Input, Outcome, Part},
    puzzle::Puzzle,
    puzzles::{History, Kind, Playable, with_puzzle},
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "InspectRequest"))]
pub(super) struct Draft {
    puzzle: Kind,
    position: String,
}

/// A position that is well formed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Inspection {
    /// In the notation.
    position: String,
    #[cfg_attr(test, ts(type = "any"))]
    view: Value,
    solved: bool,
    /// Set if it is unsolvable.
    problem: Option<ApiError>,
}

pub(super) fn inspect(draft: Draft) -> Result<Inspection, ApiError> {
    with_puzzle!(draft.puzzle, P => {
        let position = draft.position.parse::<P>()?;
        let history = History { scramble: &[], moves: &[] };
        Ok(Inspection {
            position: position.to_string(),
            view: to_value(position.view(history))?,
            solved: position.is_solved(),
            problem: position.check_solvable().err().map(ApiError::from),
        })
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SwapRequest {
    /// Brain Warp's board.
    position: String,
    choice: Choice,
    input: Input,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SwapReply {
    choice: Choice,
    next: Part,
    outcome: Outcome,
}

pub(super) fn swap(request: SwapRequest) -> Result<SwapReply, ApiError> {
    let mut choice = request.choice;
    let outcome = choice.take(request.input, &request.position.parse()?);
    let next = choice.next_part();
    Ok(SwapReply {
        choice,
        next,
        outcome,
    })
}
