//! What the puzzle offers to games.

use serde_json::Value;

use super::{Direction, Slide, view};
use crate::{
    puzzle::Illegal,
    puzzles::{Drawing, History, Playable},
};

impl Playable for Slide {
    type View = view::View;
    type Gesture = view::Gesture;

    const TITLE: &'static str = "Pixelated Puzzle";
    const BLURB: &'static str = "Remember the picture, then slide it back together.";
    const UNIT: &'static str = "moves";
    const FIRST_PRESET: &'static str = "classic";
    const DAILY_PRESET: &'static str = "random";

    fn size_name(&self) -> String {
        self.size().to_string()
    }

    fn view(&self, _: History<'_, Direction>) -> view::View {
        view::view(self)
    }

    fn resolve(&self, gesture: view::Gesture) -> Result<Vec<Direction>, Illegal> {
        view::resolve(self, gesture)
    }

    fn describe(&self, moves: &[Direction], look: &Value) -> String {
        view::describe(self, moves, look)
    }

    #[cfg(feature = "app")]
    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
