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

mod blame;
mod collection;
mod deadlock;
mod distance;
mod generate;
mod gym;
#[cfg(feature = "game")]
mod learnable;
mod loops;
mod method;
mod notation;
#[cfg(feature = "game")]
mod paper;
#[cfg(feature = "game")]
mod playable;
mod pulls;
#[cfg(feature = "game")]
mod push_paths;
mod room;
mod rules;
mod run_length;
#[cfg(feature = "game")]
mod shipped;
mod sized;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "game")]
mod view;

use std::io::Read;

#[cfg(feature = "game")]
pub(crate) use collection::{About, StoredSolution};
#[cfg(feature = "app")]
pub(crate) use collection::{Claims, MAX_COLLECTION_BYTES};
pub use collection::{Collection, Level};
#[cfg(feature = "game")]
pub(crate) use notation::Sketch;
#[cfg(feature = "game")]
pub(crate) use push_paths::PushPaths;
pub(crate) use room::{Ground, MAX_SIDE, Room};
pub use rules::{Crates, Direction, Step};

use crate::{
    distance::AtDistance,
    method::Method,
    puzzle::{
        self, Deal, Effort, Entries, Entry, Format, Generator, Illegal, ImproveError, Line,
        Malformed, Metric, Preset, Puzzle, Readable, Recipe, ResolvedRecipe, Rng, Sealed, Solution,
        SolveError, Text, Unsolvable, Warnings,
    },
    search::{Halt, Search, Searchable},
};

impl Sealed for Crates {}

impl Puzzle for Crates {
    type Move = Step;

    const NAME: &'static str = "crates";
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

    fn parse_moves(&self, text: &str) -> Result<Vec<Step>, Malformed> {
        notation::parse_moves(self, text)
    }

    fn format_moves(moves: &[Step]) -> String {
        moves.iter().map(Step::letter).collect()
    }

    fn legal_moves(&self) -> Vec<Step> {
        let steps = Direction::ALL.map(|direction| self.step_towards(direction));
        let is_legal = |&step: &Step| self.obstacle(step).is_none();
        steps.into_iter().filter(is_legal).collect()
    }

    fn apply(&mut self, step: Step) -> Result<(), Illegal> {
        self.take(step)
    }

    fn is_solved(&self) -> bool {
        self.astray() == 0
    }

    fn check_solvable(&self) -> Result<(), Unsolvable> {
        deadlock::check(self)
    }

    fn try_solve(&self, effort: &Effort) -> Result<Solution<Step>, SolveError> {
        Search::new(self, effort).try_run()
    }

    fn improve(&self, moves: &[Step], effort: &Effort) -> Result<Solution<Step>, ImproveError> {
        Ok(crate::search::improve(self, moves, effort)?.0)
    }

    fn grade(&self, moves: &[Self::Move], effort: &Effort) -> crate::Grade<Self> {
        crate::search::grade(self, moves, effort)
    }

    fn solve_by(
        &self,
        method: Method,
        effort: &Effort,
    ) -> Result<Vec<crate::Step<Self>>, SolveError> {
        Ok(crate::method::solve_by(self, method, effort)?.1)
    }
}

impl Generator for Crates {
    const CHOICES: &'static [&'static str] = &["crates", "stage"];

    fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Self>, Malformed> {
        generate::deal(recipe, rng)
    }
}

impl Readable for Crates {
    type Options = notation::Options;

    fn read_one(text: &str, _: &Self::Options, warnings: &mut Warnings) -> Result<Self, Malformed> {
        let room = text.parse()?;
        warnings.extend(notation::walled_off(&room));
        Ok(room)
    }

    #[cfg(feature = "game")]
    fn read_moves(
        &self,
        text: &str,
        written: &str,
        options: &Self::Options,
        _: &mut Warnings,
    ) -> Result<Vec<Step>, Malformed> {
        // Reasoning Gym writes every step as a capital.
        match options.ignore_case || gym::to_xsb(written).is_some() {
            true => self.parse_moves(&text.to_lowercase()),
            false => self.parse_moves(text),
        }
    }

    #[cfg(feature = "app")]
    fn other_reading(moves: &[Step]) -> Option<(Vec<Step>, &'static str)> {
        let clause = "they do solve it if a capital need not push (--ignore-case reads them so)";
        Some((
            moves.iter().map(|step| Step::new(step.direction)).collect(),
            clause,
        ))
    }

    #[cfg(feature = "app")]
    fn loosely(moves: &str) -> String {
        moves.to_lowercase()
    }

    fn classify(line: &str) -> Line {
        collection::classify(line)
    }

    fn declared_encoding(head: &[u8]) -> Option<puzzle::Encoding> {
        collection::declared_encoding(head)
    }

    fn entries<'a>(text: Text<'a>, format: &Format, _: Self::Options) -> Entries<'a, Self> {
        collection::entries(text, format)
    }
}

impl Searchable for Crates {
    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search)
    }

    fn shorten(&self, search: &Search<'_, Self>) {
        solver::shorten(self, search);
    }

    fn without_loops(&self, steps: &[Step]) -> Vec<Step> {
        loops::without_loops(self, steps)
    }

    fn rank(moves: &[Step], metric: Metric) -> (usize, usize) {
        let (steps, pushes) = (moves.len(), Self::cost(moves, Metric::Pushes));
        match metric {
            Metric::Moves => (steps, pushes),
            Metric::Pushes => (pushes, steps),
        }
    }

    fn cost(moves: &[Step], metric: Metric) -> usize {
        match metric {
            Metric::Moves => moves.len(),
            Metric::Pushes => moves.iter().filter(|step| step.push).count(),
        }
    }
}
