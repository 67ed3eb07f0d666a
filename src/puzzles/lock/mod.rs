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

mod distance;
mod generate;
#[cfg(feature = "game")]
mod learnable;
mod method;
mod notation;
#[cfg(feature = "game")]
mod paper;
#[cfg(feature = "game")]
mod playable;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "game")]
mod view;

use std::io::Read;

pub use rules::{Key, Lock};

use crate::{
    distance::AtDistance,
    method::{Method, Step},
    puzzle::{
        self, Deal, Effort, Entry, Generator, Illegal, ImproveError, Line, Malformed, NoOptions,
        Preset, Puzzle, Readable, Recipe, ResolvedRecipe, Rng, Sealed, Solution, SolveError,
        Unsolvable, Warnings,
    },
    search::{Halt, Search, Searchable},
};

impl Sealed for Lock {}

impl Puzzle for Lock {
    type Move = Key;

    const NAME: &'static str = "lock";
    const PRESETS: &'static [Preset] = generate::PRESETS;

    fn generate(recipe: &Recipe) -> Result<Self, Malformed> {
        Ok(puzzle::deal::<Self>(recipe)?.position)
    }

    fn at_distance(
        recipe: &Recipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<AtDistance<Self>, Malformed> {
        AtDistance::new(recipe, distance, effort)
    }

    fn read_all<'a>(file: impl Read + Send + 'a) -> impl Iterator<Item = Entry<Self>> + Send + 'a {
        puzzle::read(file, Default::default())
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

    fn try_solve(&self, effort: &Effort) -> Result<Solution<Key>, SolveError> {
        Search::new(self, effort).try_run()
    }

    fn improve(&self, moves: &[Key], effort: &Effort) -> Result<Solution<Key>, ImproveError> {
        Ok(crate::search::improve(self, moves, effort)?.0)
    }

    fn grade(&self, moves: &[Self::Move], effort: &Effort) -> crate::Grade<Self> {
        crate::search::grade(self, moves, effort)
    }

    fn solve_by(&self, method: Method, effort: &Effort) -> Result<Vec<Step<Self>>, SolveError> {
        Ok(crate::method::solve_by(self, method, effort)?.1)
    }
}

impl Generator for Lock {
    const CHOICES: &'static [&'static str] = &["stage"];

    fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Self>, Malformed> {
        match recipe.choice("stage") {
            Some(stage) => method::deal(stage, recipe, rng),
            None => generate::deal(recipe, rng),
        }
    }
}

impl Readable for Lock {
    type Options = NoOptions;

    fn read_one(text: &str, _: &NoOptions, _: &mut Warnings) -> Result<Self, Malformed> {
        text.parse()
    }

    fn classify(line: &str) -> Line {
        notation::classify(line)
    }
}

impl Searchable for Lock {
    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        let keys = solver::shortest(self);
        search.prove(keys.len());
        search.offer(keys);
        Ok(())
    }
}
