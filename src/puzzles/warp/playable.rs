//! What the puzzle offers to games.

use serde_json::Value;

use super::{Swap, Warp, generate, shipped, view};
use crate::{
    puzzle::Illegal,
    puzzles::{Drawing, History, Playable},
};

impl Playable for Warp {
    type View = view::View;
    type Gesture = Swap;

    const TITLE: &'static str = "Brain Warp";
    const BLURB: &'static str = "Trade rows and columns until every square is one colour.";
    const UNIT: &'static str = "swaps";
    const FIRST_PRESET: &'static str = generate::ORIGINAL_PRESET;
    const DAILY_PRESET: &'static str = "medium";

    fn size_name(&self) -> String {
        format!("{0}×{0}, {1} squares", self.side(), self.squares())
    }

    fn view(&self, _: History<'_, Swap>) -> view::View {
        view::view(self)
    }

    fn resolve(&self, swap: Swap) -> Result<Vec<Swap>, Illegal> {
        Ok(vec![swap.ordered()])
    }

    fn describe(&self, moves: &[Swap], _: &Value) -> String {
        view::describe(self, moves)
    }

    fn shipped_solution(&self) -> Option<(Vec<Swap>, usize)> {
        shipped::solution(self)
    }

    #[cfg(feature = "app")]
    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
