//! A game of any puzzle: its rounds, its history, and what an action does to them.
//!
//! A [`Game`] is plain data, and is also the saved-game document. [`Session`] opens one, which
//! validates it, and then takes [`Action`]s. Nothing is kept between calls, so a front end may
//! hold a session for as long as it likes or open one for each move.

mod document;
mod frame;
mod plan;
mod record;
mod review;
mod session;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::Value;
use thiserror::Error;

pub(crate) use document::{Game, Round};
pub(crate) use frame::{Change, Summary, Win, category_of_start};
pub(crate) use plan::{Known, advise};
pub(crate) use record::Record;
pub(crate) use review::Review;
pub(crate) use session::Session;

use crate::puzzle::{Illegal, Malformed, Reading, Recipe};

/// How a round begins: from a position's text or, without one, from a recipe.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Start {
    pub recipe: Option<Recipe>,
    pub position: Option<String>,
    pub reading: Reading,
    pub title: Option<String>,
    pub look: Value,
}

/// Something that a player does.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum Action {
    /// Changes nothing.
    Open,
    /// Begins a new round.
    Start(Start),
    /// Begins the same round again.
    Restart,
    /// Acts on the board in the puzzle's own terms.
    Gesture { gesture: Value },
    /// Plays moves, as one step for undo.
    Play { moves: String },
    /// Puts moves ahead of the cursor without playing them, to be stepped through.
    Lay { moves: String },
    /// Takes back the last gesture, or returns to the round before.
    Undo,
    /// The opposite of `Undo`.
    Redo,
    /// Moves the cursor to just after so many moves of this round.
    Seek { cursor: usize },
    /// Moves the cursor one move on.
    Forward,
    /// Moves the cursor one move back.
    Back,
    /// Takes in what a search found for a position.
    Learn { position: String, known: Known },
    /// Notes that the player has been shown a move.
    Hint,
    /// Replaces what the view keeps with the round.
    Dress { look: Value },
}

/// Why a game did not open, or an action did not happen.
#[derive(Debug, Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error(transparent)]
    Unsolvable(#[from] crate::puzzle::Unsolvable),
}
