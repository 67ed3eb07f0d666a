//! What a key, a click or a line of a menu asks for.

use serde_json::Value;

use super::Route;
use crate::game::{self, Action, Opening, Wish, learn::Request};

#[derive(Clone, Debug)]
pub(super) enum Command {
    /// The input is used up, and nothing more is to be done.
    Nothing,
    /// What the game layer carries out.
    Game(Box<game::Command>),
    Say(String),
    Go(Route),
    Next,
    Daily,
    Open(Page),
    /// Keeps the game under a name.
    Save(String),
    /// Puts text on the terminal's clipboard.
    Copy(String),
    /// Puts a dialog away while a preview plays, and then shows it again.
    Preview(Box<game::Command>),
    /// Changes a setting to its next value, and shows the dialog that offered it again.
    Switch(&'static str, Page),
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
    Times,
    Copy,
    Settings,
    /// The stages to practise.
    Course,
    /// The cases of the stage with this index.
    Cases(usize),
    Faces,
    Collections,
    /// The rooms of the collection with this key, or of the one in play.
    Rooms(Option<String>),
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

impl From<game::Command> for Command {
    fn from(command: game::Command) -> Self {
        Self::Game(Box::new(command))
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        game::Command::Act(action).into()
    }
}

impl From<Opening> for Command {
    fn from(to: Opening) -> Self {
        game::Command::Switch { to }.into()
    }
}

impl From<Wish> for Command {
    fn from(wish: Wish) -> Self {
        game::Command::from(wish).into()
    }
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        game::Command::Teach { request }.into()
    }
}
