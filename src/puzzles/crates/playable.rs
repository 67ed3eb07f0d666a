//! What the puzzle offers to games.

use serde_json::Value;

use super::{Crates, Step, shipped, view};
use crate::{
    puzzle::Illegal,
    puzzles::{Drawing, History, Playable},
};

impl Playable for Crates {
    type View = view::View;
    type Gesture = view::Gesture;

    const TITLE: &'static str = "Crates";
    const BLURB: &'static str = "Push every crate onto a target. You can never pull.";
    const UNIT: &'static str = "steps";
    const CAN_BE_LOST: bool = true;
    const FIRST_PRESET: &'static str = "lesson";
    const DAILY_PRESET: &'static str = "medium";

    fn size_name(&self) -> String {
        self.room().size().to_string()
    }

    fn view(&self, _: History<'_, Step>) -> view::View {
        view::view(self)
    }

    fn resolve(&self, gesture: view::Gesture) -> Result<Vec<Step>, Illegal> {
        view::resolve(self, gesture)
    }

    fn describe(&self, moves: &[Step], _: &Value) -> String {
        view::describe(self, moves)
    }

    fn tallies(moves: &[Step]) -> Vec<(&'static str, usize)> {
        vec![("pushes", moves.iter().filter(|step| step.push).count())]
    }

    /// As in other Sokoban programs, it takes a push.
    fn wins_from_solved(moves: &[Step]) -> bool {
        moves.iter().any(|step| step.push)
    }

    fn copied(&self) -> String {
        self.grid()
    }

    fn shipped_solution(&self) -> Option<(Vec<Step>, usize)> {
        shipped::solution(self)
    }

    #[cfg(feature = "app")]
    fn diagram(&self) -> String {
        self.grid()
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
