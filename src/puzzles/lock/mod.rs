//! The Lock: a grid of keys, each vertical or horizontal. Turning one turns its whole row and
//! column, and the lock opens when all are vertical. It is Paul Zeitz's Lock Problem.
//!
//! ```
//! use unscramble::{Puzzle, lock::Lock};
//!
//! let mut lock: Lock = "VHVV/VHVV/HHHH/VHVV".parse()?;
//! lock.play("r1c1")?;
//! assert_eq!(lock.to_string(), "HVHH/HHVV/VHHH/HHVV");
//! lock.play("r1c1 r3c2")?;
//! assert!(lock.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use rules::{Key, Lock};

use crate::puzzle::{
    self, Deal, Dice, Drawing, History, Illegal, Line, Malformed, Order, Playable, Preset, Puzzle,
    Reading, Recipe, Sealed, Unsolvable,
};
use crate::search::{Effort, Halt, Outcome, Search};

impl Sealed for Lock {}

impl Puzzle for Lock {
    type Move = Key;

    const NAME: &'static str = "lock";

    fn generate(recipe: &Recipe) -> Result<Self, Malformed> {
        Ok(puzzle::deal::<Self>(recipe)?.position)
    }

    fn parse_moves(&self, text: &str) -> Result<Vec<Key>, Malformed> {
        notation::parse_moves(text)
    }

    fn format_moves(moves: &[Key]) -> String {
        crate::puzzle::spaced(moves)
    }

    fn legal_moves(&self) -> Vec<Key> {
        self.keys().collect()
    }

    fn apply(&mut self, key: Key) -> Result<(), Illegal> {
        self.turn(key)
    }

    fn is_solved(&self) -> bool {
        self.horizontal_keys() == 0
    }

    fn check_solvable(&self) -> Result<(), Unsolvable> {
        self.check_parity()
    }

    fn solve(&self, effort: &Effort) -> Outcome<Key> {
        Search::new(self, effort).run()
    }
}

impl Playable for Lock {
    type View = view::View;
    type Gesture = Key;

    const TITLE: &'static str = "The Lock";
    const UNIT: &'static str = "turns";
    const PRESETS: &'static [Preset] = generate::PRESETS;
    const FIRST_PRESET: &'static str = "easy";
    const DAILY_PRESET: &'static str = "classic";

    fn deal(order: &Order, dice: &mut Dice) -> Result<Deal<Self>, Malformed> {
        generate::deal(order, dice)
    }

    fn classify(line: &str, _: &Reading) -> Line {
        notation::classify(line)
    }

    fn size_name(&self) -> String {
        self.size().to_string()
    }

    fn view(&self, _: History<'_, Key>) -> view::View {
        view::view(self)
    }

    fn resolve(&self, key: Key) -> Result<Vec<Key>, Illegal> {
        Ok(vec![key])
    }

    fn describe(&self, moves: &[Key]) -> String {
        view::describe(self, moves)
    }

    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        let keys = solver::shortest(self);
        search.prove(keys.len());
        search.offer(keys);
        Ok(())
    }

    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
