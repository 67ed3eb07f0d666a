//! Crates: push every crate onto a target, one at a time, with no way to pull. It is Hiroyuki
//! Imabayashi's Sokoban, as a lesson in ZX Spectrum BASIC taught it.
//!
//! ```
//! use unscramble::{Puzzle, crates::Crates};
//!
//! let mut room: Crates = "######|#@-$.#|######".parse()?;
//! let steps = room.parse_moves("2r")?;
//! assert_eq!(Crates::format_moves(&steps), "rR");
//! room.apply_all(&steps)?;
//! assert!(room.is_solved());
//! assert_eq!(room.to_string(), "######|#--@*#|######");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collection;
mod generate;
mod haul;
mod notation;
mod pulls;
mod room;
mod rules;
mod run_length;
mod shipped;
mod solver;
mod stuck;
#[cfg(test)]
mod tests;
mod view;

use std::io::BufRead;

pub(crate) use collection::{About, Collection, Level, Solution};
pub(crate) use haul::Haul;
pub(crate) use notation::Sketch;
pub(crate) use room::{Ground, MAX_SIDE, Room};
pub use rules::{Crates, Direction, Step};

use crate::puzzle::{
    self, Deal, Dice, Drawing, Entries, History, Illegal, Line, Malformed, Order, Playable, Preset,
    Puzzle, Reading, Recipe, Sealed, Unsolvable,
};
use crate::search::{Effort, Halt, Metric, Outcome, Search};

impl Sealed for Crates {}

impl Puzzle for Crates {
    type Move = Step;

    const NAME: &'static str = "crates";

    fn generate(recipe: &Recipe) -> Result<Self, Malformed> {
        Ok(puzzle::deal::<Self>(recipe)?.position)
    }

    fn parse_moves(&self, text: &str) -> Result<Vec<Step>, Malformed> {
        notation::parse_moves(self, text)
    }

    fn format_moves(moves: &[Step]) -> String {
        moves.iter().map(Step::letter).collect()
    }

    fn legal_moves(&self) -> Vec<Step> {
        let steps = Direction::ALL.map(|direction| self.step_towards(direction));
        let is_legal = |&step: &Step| self.clone().take(step).is_ok();
        steps.into_iter().filter(is_legal).collect()
    }

    fn apply(&mut self, step: Step) -> Result<(), Illegal> {
        self.take(step)
    }

    fn is_solved(&self) -> bool {
        self.astray() == 0
    }

    fn check_solvable(&self) -> Result<(), Unsolvable> {
        stuck::check(self)
    }

    fn solve(&self, effort: &Effort) -> Outcome<Step> {
        Search::new(self, effort).run()
    }
}

impl Playable for Crates {
    type View = view::View;
    type Gesture = view::Gesture;

    const TITLE: &'static str = "Crates";
    const UNIT: &'static str = "steps";
    const CAN_BE_LOST: bool = true;
    const PRESETS: &'static [Preset] = generate::PRESETS;
    const FIRST_PRESET: &'static str = "lesson";
    const DAILY_PRESET: &'static str = "medium";

    fn deal(order: &Order, dice: &mut Dice) -> Result<Deal<Self>, Malformed> {
        generate::deal(order, dice)
    }

    fn classify(line: &str, _: &Reading) -> Line {
        collection::classify(line)
    }

    fn entries<'a>(text: Box<dyn BufRead + Send + 'a>, _: Reading) -> Entries<'a, Self> {
        collection::entries(text)
    }

    fn size_name(&self) -> String {
        self.room().size().to_string()
    }

    fn view(&self, _: History<'_, Step>) -> view::View {
        view::view(self)
    }

    fn resolve(&self, gesture: view::Gesture) -> Result<Vec<Step>, Illegal> {
        view::resolve(self, gesture)
    }

    fn describe(&self, moves: &[Step]) -> String {
        view::describe(self, moves)
    }

    fn tallies(moves: &[Step]) -> Vec<(&'static str, usize)> {
        vec![("pushes", moves.iter().filter(|step| step.push).count())]
    }

    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search)
    }

    fn cost(moves: &[Step], metric: Metric) -> usize {
        match metric {
            Metric::Moves => moves.len(),
            Metric::Pushes => moves.iter().filter(|step| step.push).count(),
        }
    }

    fn shipped_solution(&self) -> Option<(Vec<Step>, usize)> {
        shipped::solution(self)
    }

    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
