//! What can be done to a game.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BoundedSolution, Show};
use crate::puzzle::Recipe;

/// How a game begins: from a position's text or, without one, from a recipe.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
pub(crate) struct Start {
    pub recipe: Option<Recipe>,
    pub position: Option<String>,
    /// The puzzle's own options for reading `position`.
    #[cfg_attr(test, ts(skip))]
    pub reading: Value,
    pub title: Option<String>,
    pub origin: Option<Origin>,
    /// Whether the game opens with Learn.
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub learn: bool,
    /// Small JSON for the view. It travels in links, so a view must not trust it.
    #[cfg_attr(test, ts(optional, type = "any"))]
    pub look: Value,
}

/// How a player brought a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    Painted,
    Pasted,
    /// From the list of their solves.
    Replayed,
}

/// Something that a player does.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum Action {
    /// Changes nothing.
    Open,
    /// Begins with another start.
    Start(Start),
    /// Begins a new round with the same start.
    Restart,
    /// Acts on the board in the puzzle's own terms.
    Gesture {
        #[cfg_attr(test, ts(type = "unknown"))]
        gesture: Value,
    },
    /// Plays moves, as one step for undo.
    Play { moves: String },
    /// The same for moves that came from elsewhere, which count as help.
    Paste { moves: String },
    /// Puts moves ahead of the cursor without playing them, to be watched.
    #[serde(rename = "lay")]
    Queue {
        moves: String,
        #[serde(default)]
        show: Show,
    },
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
    Learn {
        position: String,
        known: BoundedSolution,
    },
    /// Shows the player a move.
    Hint,
    /// Replaces what the view keeps with the round.
    #[serde(rename = "dress")]
    SetLook {
        #[cfg_attr(test, ts(type = "unknown"))]
        look: Value,
    },
}
