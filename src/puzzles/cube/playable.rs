//! What the puzzle offers to games.

use super::{Cube, Turn, drag::Drag, view};
use crate::{
    puzzle::Illegal,
    puzzles::{Drawing, History, Playable},
};

impl Playable for Cube {
    type View = view::View;
    type Gesture = Drag;

    const TITLE: &'static str = "The Cube";
    const BLURB: &'static str = "Turn the layers until each face is one colour.";
    const UNIT: &'static str = "turns";
    const FIRST_PRESET: &'static str = "classic";
    const DAILY_PRESET: &'static str = "random";

    fn size_name(&self) -> String {
        "3×3×3".into()
    }

    fn view(&self, history: History<'_, Turn>) -> view::View {
        view::view(self, history)
    }

    fn resolve(&self, drag: Drag) -> Result<Vec<Turn>, Illegal> {
        Ok(drag.turn()?.into_iter().collect())
    }

    fn describe(&self, moves: &[Turn]) -> String {
        view::describe(moves)
    }

    #[cfg(feature = "app")]
    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
