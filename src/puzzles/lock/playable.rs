//! What the puzzle offers to games.

use serde_json::Value;

use super::{Key, Lock, view};
use crate::{
    puzzle::Illegal,
    puzzles::{Drawing, History, Playable},
};

impl Playable for Lock {
    type View = view::View;
    type Gesture = Key;

    const TITLE: &'static str = "The Lock";
    const BLURB: &'static str = "One key turns its row and column. Stand them all upright.";
    const UNIT: &'static str = "turns";
    const FIRST_PRESET: &'static str = "easy";
    const DAILY_PRESET: &'static str = "classic";

    fn size_name(&self) -> String {
        self.size().to_string()
    }

    fn view(&self, _: History<'_, Key>) -> view::View {
        view::view(self)
    }

    fn resolve(&self, key: Key) -> Result<Vec<Key>, Illegal> {
        Ok(vec![key])
    }

    fn describe(&self, moves: &[Key], _: &Value) -> String {
        view::describe(self, moves)
    }

    #[cfg(feature = "app")]
    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
