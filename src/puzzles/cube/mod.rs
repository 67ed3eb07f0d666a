//! The Cube: Ernő Rubik's 3×3×3 cube, played as in RubicCube for the ZX Spectrum.
//!
//! A position is 54 facelets in Kociemba's order, or the scramble that makes it. Moves may turn
//! slices or the whole cube; the centres always define the faces.
//!
//! ```
//! use unscramble::{Puzzle, cube::Cube};
//!
//! let mut cube: Cube = "R".parse()?;
//! assert_eq!(cube.to_string(), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
//! cube.play("[R, U]6 y F'")?;
//! assert!(cube.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod algorithm;
mod diagnosis;
mod face;
mod generate;
mod history;
mod notation;
mod pieces;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod timer;
mod turn;
mod view;

pub(crate) use face::Face;
pub use rules::Cube;
pub use turn::Turn;

use crate::puzzle::{
    self, Deal, Dice, Drawing, History, Illegal, Line, Malformed, Order, Playable, Preset, Puzzle,
    Reading, Recipe, Sealed, Unsolvable,
};
use crate::search::{Budget, Effort, Halt, Outcome, Search};

impl Sealed for Cube {}

impl Puzzle for Cube {
    type Move = Turn;

    const NAME: &'static str = "cube";

    fn generate(recipe: &Recipe) -> Result<Self, Malformed> {
        Ok(puzzle::deal::<Self>(recipe)?.position)
    }

    fn parse_moves(&self, text: &str) -> Result<Vec<Turn>, Malformed> {
        algorithm::parse(text)
    }

    fn format_moves(moves: &[Turn]) -> String {
        crate::puzzle::spaced(moves)
    }

    fn legal_moves(&self) -> Vec<Turn> {
        let turns = |face| (1..=3).map(move |quarters| Turn::new(face, quarters));
        Face::ALL.into_iter().flat_map(turns).collect()
    }

    fn apply(&mut self, turn: Turn) -> Result<(), Illegal> {
        self.turn(turn);
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.solid_faces() == Face::ALL.len()
    }

    fn check_solvable(&self) -> Result<(), Unsolvable> {
        diagnosis::check_laws(&self.pieces())
    }

    fn solve(&self, effort: &Effort) -> Outcome<Turn> {
        Search::new(self, effort).run()
    }

    /// In face turns: a half turn is one, a slice two, and a rotation none.
    fn length(moves: &[Turn]) -> usize {
        moves.iter().map(|turn| turn.length()).sum()
    }
}

impl Playable for Cube {
    type View = view::View;
    type Gesture = turn::Drag;

    const TITLE: &'static str = "The Cube";
    const UNIT: &'static str = "turns";
    const PRESETS: &'static [Preset] = generate::PRESETS;
    const FIRST_PRESET: &'static str = "classic";
    const DAILY_PRESET: &'static str = "random";

    fn deal(order: &Order, dice: &mut Dice) -> Result<Deal<Self>, Malformed> {
        generate::deal(order, dice)
    }

    fn classify(line: &str, _: &Reading) -> Line {
        notation::classify(line)
    }

    fn size_name(&self) -> String {
        "3×3×3".into()
    }

    fn view(&self, history: History<'_, Turn>) -> view::View {
        view::view(self, history)
    }

    fn resolve(&self, drag: turn::Drag) -> Result<Vec<Turn>, Illegal> {
        Ok(drag.turn()?.into_iter().collect())
    }

    fn describe(&self, moves: &[Turn]) -> String {
        view::describe(moves)
    }

    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search)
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
