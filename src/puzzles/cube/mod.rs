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
mod cubies;
mod diagnosis;
mod distance;
#[cfg(feature = "game")]
mod drag;
mod face;
mod generate;
#[cfg(feature = "game")]
mod history;
#[cfg(feature = "game")]
mod learnable;
mod link;
mod lists;
mod mend;
mod method;
mod notation;
mod options;
mod order;
#[cfg(feature = "game")]
mod paper;
#[cfg(feature = "game")]
mod playable;
#[cfg(test)]
mod reading_tests;
#[cfg(feature = "game")]
mod reconstruction;
mod rules;
#[cfg(feature = "game")]
pub(crate) mod scan;
mod scheme;
#[cfg(feature = "game")]
mod setup;
mod solver;
#[cfg(test)]
mod tests;
mod timer;
mod turn;
#[cfg(feature = "game")]
mod view;

use std::io::Read;

pub use cubies::Cubies;
pub use face::Face;
#[cfg(feature = "app")]
pub(crate) use face::spot_name;
#[cfg(feature = "game")]
pub(crate) use mend::mends;
pub use rules::Cube;
pub use turn::{Layers, Turn};

use crate::{
    distance::AtDistance,
    method::{Method, Step},
    puzzle::{
        self, Deal, Effort, Entries, Entry, Fields, Format, Generator, Illegal, ImproveError, Line,
        Malformed, Preset, Puzzle, Readable, Recipe, ResolvedRecipe, Rng, Sealed, Solution,
        SolveError, Text, Unsolvable, Warnings,
    },
    search::{Halt, Search, Searchable},
};

impl Sealed for Cube {}

impl Puzzle for Cube {
    type Move = Turn;

    const NAME: &'static str = "cube";
    const PRESETS: &'static [Preset] = generate::PRESETS;
    const METHODS: &'static [Method] = &[Method::Beginner, Method::Cfop];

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
        diagnosis::check_solvable(self)
    }

    fn try_solve(&self, effort: &Effort) -> Result<Solution<Turn>, SolveError> {
        Search::new(self, effort).try_run()
    }

    fn improve(&self, moves: &[Turn], effort: &Effort) -> Result<Solution<Turn>, ImproveError> {
        Ok(crate::search::improve(self, moves, effort)?.0)
    }

    fn grade(&self, moves: &[Self::Move], effort: &Effort) -> crate::Grade<Self> {
        crate::search::grade(self, moves, effort)
    }

    fn solve_by(&self, method: Method, effort: &Effort) -> Result<Vec<Step<Self>>, SolveError> {
        Ok(crate::method::solve_by(self, method, effort)?.1)
    }

    /// In face turns: a half turn is one, a slice two, and a rotation none.
    fn length(moves: &[Turn]) -> usize {
        moves.iter().map(|turn| turn.length()).sum()
    }
}

impl Generator for Cube {
    const CHOICES: &'static [&'static str] = &["stage"];

    fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Self>, Malformed> {
        generate::deal(recipe, rng)
    }

    #[cfg(feature = "app")]
    fn find_scramble(&self, cancel: &puzzle::Cancel) -> Option<Vec<Turn>> {
        setup::scramble(self, cancel)
    }
}

impl Readable for Cube {
    type Options = options::Options;

    fn read_one(
        text: &str,
        options: &Self::Options,
        warnings: &mut Warnings,
    ) -> Result<Self, Malformed> {
        notation::read(text, options, warnings)
    }

    #[cfg(feature = "game")]
    fn read_moves(
        &self,
        text: &str,
        _: &str,
        options: &Self::Options,
        warnings: &mut Warnings,
    ) -> Result<Vec<Turn>, Malformed> {
        algorithm::read(text, options, warnings)
    }

    fn classify(line: &str) -> Line {
        notation::classify(line)
    }

    fn continues(line: &str) -> bool {
        notation::continues(line)
    }

    fn is_unfinished(rows: &str) -> bool {
        notation::is_unfinished(rows)
    }

    fn of_event<'a>(event: &str, text: &'a str) -> Option<Vec<&'a str>> {
        timer::of_event(event, text)
    }

    fn exported(object: &Fields) -> Vec<Fields> {
        timer::sessions(object)
    }

    fn entries<'a>(text: Text<'a>, format: &Format, options: Self::Options) -> Entries<'a, Self> {
        lists::regroup(
            puzzle::by_lines(text, format, options),
            options,
            format.typed,
        )
    }
}

impl Searchable for Cube {
    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search)
    }

    #[cfg(feature = "app")]
    const HAS_TABLES: bool = true;

    #[cfg(feature = "app")]
    fn build_tables(budget: &crate::search::Budget<'_>) {
        solver::build_tables(budget);
    }
}
