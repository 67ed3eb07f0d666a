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

mod distance;
#[cfg(feature = "game")]
pub(crate) mod face;
mod gap;
mod generate;
mod goal;
mod layout;
#[cfg(feature = "game")]
mod learnable;
mod loops;
mod method;
mod notation;
#[cfg(feature = "game")]
mod paper;
#[cfg(feature = "game")]
mod playable;
#[cfg(test)]
mod reading_tests;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "game")]
mod view;

use std::io::Read;

pub use rules::{Direction, Slide};

use crate::{
    distance::AtDistance,
    method::{Method, Step},
    puzzle::{
        self, Deal, Effort, Entry, Generator, Illegal, ImproveError, Line, Malformed, Preset,
        Puzzle, Readable, Recipe, ResolvedRecipe, Rng, Sealed, Solution, SolveError, Unsolvable,
        Warnings,
    },
    search::{Halt, Search, Searchable},
};

impl Sealed for Slide {}

impl Puzzle for Slide {
    type Move = Direction;

    const NAME: &'static str = "slide";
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

    fn try_solve(&self, effort: &Effort) -> Result<Solution<Direction>, SolveError> {
        Search::new(self, effort).try_run()
    }

    fn improve(
        &self,
        moves: &[Direction],
        effort: &Effort,
    ) -> Result<Solution<Direction>, ImproveError> {
        Ok(crate::search::improve(self, moves, effort)?.0)
    }

    fn grade(&self, moves: &[Self::Move], effort: &Effort) -> crate::Grade<Self> {
        crate::search::grade(self, moves, effort)
    }

    fn solve_by(&self, method: Method, effort: &Effort) -> Result<Vec<Step<Self>>, SolveError> {
        Ok(crate::method::solve_by(self, method, effort)?.1)
    }
}

impl Generator for Slide {
    const CHOICES: &'static [&'static str] = &["missing", "stage"];

    fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Self>, Malformed> {
        generate::deal(recipe, rng)
    }
}

impl Readable for Slide {
    type Options = notation::Options;

    fn read_one(text: &str, options: &Self::Options, _: &mut Warnings) -> Result<Self, Malformed> {
        notation::parse(text, options)
    }

    #[cfg(feature = "game")]
    fn read_moves(
        &self,
        text: &str,
        _: &str,
        options: &Self::Options,
        _: &mut Warnings,
    ) -> Result<Vec<Direction>, Malformed> {
        let tile = |way: Direction| {
            if options.gap_moves {
                way.inverse()
            } else {
                way
            }
        };
        Ok(self.parse_moves(text)?.into_iter().map(tile).collect())
    }

    #[cfg(feature = "app")]
    fn other_reading(moves: &[Direction]) -> Option<(Vec<Direction>, &'static str)> {
        let clause =
            "they do solve it as moves of the gap, not of the tile (--moved gap reads them so)";
        Some((moves.iter().map(|way| way.inverse()).collect(), clause))
    }

    fn classify(line: &str) -> Line {
        layout::classify(puzzle::without_comments(line).trim_end())
    }

    fn is_unfinished(rows: &str) -> bool {
        layout::sides(rows).is_some()
    }
}

impl Searchable for Slide {
    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search);
        Ok(())
    }

    fn shorten(&self, search: &Search<'_, Self>) {
        solver::shorten(self, search);
    }

    fn without_loops(&self, moves: &[Direction]) -> Vec<Direction> {
        loops::without_loops(self, moves)
    }

    #[cfg(feature = "app")]
    const HAS_TABLES: bool = true;

    #[cfg(feature = "app")]
    fn build_tables(budget: &crate::search::Budget<'_>) {
        solver::build_tables(budget);
    }
}
