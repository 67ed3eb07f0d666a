//! What a key, a click or a line of a menu asks for.

use serde_json::Value;

use super::Route;
use crate::{game::Action, puzzle::Recipe};

#[derive(Clone, Debug)]
pub(super) enum Command {
    /// The input is used up, and nothing more is to be done.
    Nothing,
    Act(Box<Action>),
    Say(String),
    Go(Route),
    /// Plays moves one by one.
    Watch(String, Show),
    /// A new game from a recipe, which is given a seed.
    Deal(Recipe),
    Next,
    Hint,
    Solve,
    /// Goes back to where the game could still be won.
    Rescue,
    Open(Page),
    /// Keeps the game under a name.
    Save(String),
    /// Carries on from the named save with this key.
    Load(String),
    /// Changes a setting to its next value.
    Switch(&'static str),
    /// Begins a room, given its collection's key and its index.
    Room(String, usize),
}

/// What a playback shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Show {
    Solution,
    Unscramble,
    Pasted,
}

/// A dialog.
#[derive(Clone, Debug)]
pub(super) enum Page {
    Menu,
    Help,
    Presets,
    Custom,
    ConfirmSolve,
    Saves,
    SaveAs,
    Records,
    Settings,
    Faces,
    Collections,
    /// The rooms of the collection with this key.
    Rooms(String),
}

impl Command {
    pub fn gesture(gesture: Value) -> Self {
        Action::Gesture { gesture }.into()
    }

    pub fn play(moves: impl ToString) -> Self {
        let moves = moves.to_string();
        Action::Play { moves }.into()
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Act(Box::new(action))
    }
}
