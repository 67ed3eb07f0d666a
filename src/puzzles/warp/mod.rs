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
mod distance;
mod generate;
mod layout;
#[cfg(feature = "game")]
mod learnable;
mod method;
mod notation;
#[cfg(feature = "game")]
mod paper;
#[cfg(feature = "game")]
mod playable;
mod rules;
#[cfg(feature = "game")]
mod shipped;
mod solvability;
mod solver;
mod symbols;
#[cfg(test)]
mod tests;
#[cfg(feature = "game")]
mod view;

use std::io::Read;

pub use rules::{Axis, Colour, Swap, Warp};

use crate::{
    distance::AtDistance,
    method::{Method, Step},
    puzzle::{
        self, Deal, Effort, Entries, Entry, Format, Generator, Illegal, ImproveError, Line,
        Malformed, NoOptions, Preset, Puzzle, Readable, Recipe, ResolvedRecipe, Rng, Sealed,
        Solution, SolveError, Text, Unsolvable, Warnings,
    },
    search::{Halt, Search, Searchable},
};

impl Sealed for Warp {}

impl Puzzle for Warp {
    type Move = Swap;

    const NAME: &'static str = "warp";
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

    fn try_solve(&self, effort: &Effort) -> Result<Solution<Swap>, SolveError> {
        Search::new(self, effort).try_run()
    }

    fn improve(&self, moves: &[Swap], effort: &Effort) -> Result<Solution<Swap>, ImproveError> {
        Ok(crate::search::improve(self, moves, effort)?.0)
    }

    fn grade(&self, moves: &[Self::Move], effort: &Effort) -> crate::Grade<Self> {
        crate::search::grade(self, moves, effort)
    }

    fn solve_by(&self, method: Method, effort: &Effort) -> Result<Vec<Step<Self>>, SolveError> {
        Ok(crate::method::solve_by(self, method, effort)?.1)
    }
}

impl Generator for Warp {
    const CHOICES: &'static [&'static str] = &["squares", "stage"];

    fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Self>, Malformed> {
        generate::deal(recipe, rng)
    }
}

impl Readable for Warp {
    type Options = NoOptions;

    fn read_one(text: &str, _: &NoOptions, _: &mut Warnings) -> Result<Self, Malformed> {
        text.parse()
    }

    fn classify(line: &str) -> Line {
        layout::classify(&puzzle::without_comments(line))
    }

    fn entries<'a>(text: Text<'a>, format: &Format, options: Self::Options) -> Entries<'a, Self> {
        bands::join(puzzle::by_lines(text, format, options))
    }
}

impl Searchable for Warp {
    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search);
        Ok(())
    }

    fn shorten(&self, search: &Search<'_, Self>) {
        solver::shorten(self, search);
    }
}
