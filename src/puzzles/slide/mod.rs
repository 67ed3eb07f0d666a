//! Pixelated Puzzle: a sliding puzzle in which any one piece may be the missing one. A tile's number
//! is its home cell, and a move is named by the way that a tile slides into the gap. It follows
//! Víctor Parada's game of 2019 for the Atari XL/XE.
//!
//! ```
//! use unscramble::{Puzzle, slide::Slide};
//!
//! // Piece 1 is missing, so the gap's home is the first cell.
//! let mut board: Slide = "2 0 3/4 5 6/7 8 9".parse()?;
//! board.play("U")?;
//! assert_eq!(board.to_string(), "2 5 3/4 0 6/7 8 9");
//! board.play("DR")?;
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod layout;
mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use rules::{Direction, Slide};

use crate::puzzle::{
    self, Deal, Dice, Drawing, History, Illegal, Line, Malformed, Order, Playable, Preset, Puzzle,
    Reading, Recipe, Sealed, Unsolvable,
};
use crate::search::{Budget, Effort, Halt, Outcome, Search};

impl Sealed for Slide {}

impl Puzzle for Slide {
    type Move = Direction;

    const NAME: &'static str = "slide";

    fn generate(recipe: &Recipe) -> Result<Self, Malformed> {
        Ok(puzzle::deal::<Self>(recipe)?.position)
    }

    fn parse_moves(&self, text: &str) -> Result<Vec<Direction>, Malformed> {
        notation::parse_moves(text)
    }

    fn format_moves(moves: &[Direction]) -> String {
        moves.iter().map(|way| way.letter()).collect()
    }

    fn legal_moves(&self) -> Vec<Direction> {
        let ways = Direction::ALL.into_iter();
        ways.filter(|&way| self.mover(way).is_some()).collect()
    }

    fn apply(&mut self, way: Direction) -> Result<(), Illegal> {
        self.slide(way)
    }

    fn is_solved(&self) -> bool {
        self.misplaced().next().is_none()
    }

    fn check_solvable(&self) -> Result<(), Unsolvable> {
        self.check_parity()
    }

    fn solve(&self, effort: &Effort) -> Outcome<Direction> {
        Search::new(self, effort).run()
    }
}

impl Playable for Slide {
    type View = view::View;
    type Gesture = view::Gesture;

    const TITLE: &'static str = "Pixelated Puzzle";
    const UNIT: &'static str = "moves";
    const PRESETS: &'static [Preset] = generate::PRESETS;
    const FIRST_PRESET: &'static str = "classic";
    const DAILY_PRESET: &'static str = "random";
    const CHOICES: &'static [&'static str] = &["missing"];

    fn deal(order: &Order, dice: &mut Dice) -> Result<Deal<Self>, Malformed> {
        generate::deal(order, dice)
    }

    fn parse_with(text: &str, reading: &Reading) -> Result<Self, Malformed> {
        notation::parse(text, reading)
    }

    fn classify(line: &str, _: &Reading) -> Line {
        layout::classify(line)
    }

    fn size_name(&self) -> String {
        self.size().to_string()
    }

    fn view(&self, _: History<'_, Direction>) -> view::View {
        view::view(self)
    }

    fn resolve(&self, gesture: view::Gesture) -> Result<Vec<Direction>, Illegal> {
        view::resolve(self, gesture)
    }

    fn describe(&self, moves: &[Direction]) -> String {
        view::describe(self, moves)
    }

    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search);
        Ok(())
    }

    fn build_tables(budget: &Budget<'_>) {
        solver::build_tables(budget);
    }

    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
