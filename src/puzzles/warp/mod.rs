//! Brain Warp: six squares of scattered colour. A move swaps one row or column between two
//! squares, and the puzzle is solved when each is a solid colour of its own. It is Dub Scoggin's
//! game for the VIC-20, from Creative Computing, January 1983.
//!
//! ```
//! use unscramble::{Puzzle, warp::Warp};
//!
//! let mut warp: Warp = "WW/KK KK/WW RR/RR".parse()?;
//! warp.play("23c2")?;
//! assert_eq!(warp.to_string(), "WW/KK KR/WR RK/RW");
//! warp.play("23c2 12r1")?;
//! assert!(warp.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bands;
mod generate;
mod layout;
mod notation;
mod rules;
mod shipped;
mod solvability;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use std::io::BufRead;

pub(crate) use rules::{Axis, Colour};
pub use rules::{Swap, Warp};

use crate::puzzle::{
    self, Deal, Dice, Drawing, Entries, History, Illegal, Line, Malformed, Order, Playable, Preset,
    Puzzle, Reading, Recipe, Sealed, Unsolvable,
};
use crate::search::{Effort, Halt, Outcome, Search};

impl Sealed for Warp {}

impl Puzzle for Warp {
    type Move = Swap;

    const NAME: &'static str = "warp";

    fn generate(recipe: &Recipe) -> Result<Self, Malformed> {
        Ok(puzzle::deal::<Self>(recipe)?.position)
    }

    fn parse_moves(&self, text: &str) -> Result<Vec<Swap>, Malformed> {
        notation::parse_moves(text)
    }

    fn format_moves(moves: &[Swap]) -> String {
        crate::puzzle::spaced(moves)
    }

    fn legal_moves(&self) -> Vec<Swap> {
        self.swaps()
    }

    fn apply(&mut self, swap: Swap) -> Result<(), Illegal> {
        self.swap(swap)
    }

    fn is_solved(&self) -> bool {
        self.solid_squares() == self.squares() && self.colours() == self.squares()
    }

    fn check_solvable(&self) -> Result<(), Unsolvable> {
        solvability::check(self)
    }

    fn solve(&self, effort: &Effort) -> Outcome<Swap> {
        Search::new(self, effort).run()
    }
}

impl Playable for Warp {
    type View = view::View;
    type Gesture = Swap;

    const TITLE: &'static str = "Brain Warp";
    const UNIT: &'static str = "swaps";
    const PRESETS: &'static [Preset] = generate::PRESETS;
    const FIRST_PRESET: &'static str = generate::ORIGINAL_PRESET;
    const DAILY_PRESET: &'static str = "medium";
    const CHOICES: &'static [&'static str] = &["squares"];

    fn deal(order: &Order, dice: &mut Dice) -> Result<Deal<Self>, Malformed> {
        generate::deal(order, dice)
    }

    fn classify(line: &str, _: &Reading) -> Line {
        layout::classify(line)
    }

    fn entries<'a>(text: Box<dyn BufRead + Send + 'a>, reading: Reading) -> Entries<'a, Self> {
        bands::join(puzzle::by_lines(text, reading))
    }

    fn size_name(&self) -> String {
        format!("{0}×{0}, {1} squares", self.side(), self.squares())
    }

    fn view(&self, _: History<'_, Swap>) -> view::View {
        view::view(self)
    }

    fn resolve(&self, swap: Swap) -> Result<Vec<Swap>, Illegal> {
        Ok(vec![swap.ordered()])
    }

    fn describe(&self, moves: &[Swap]) -> String {
        view::describe(self, moves)
    }

    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search);
        Ok(())
    }

    fn shipped_solution(&self) -> Option<(Vec<Swap>, usize)> {
        shipped::solution(self)
    }

    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
