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
mod generate;
mod method;
mod notation;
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
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "game")]
mod view;

use std::io::{BufRead, Read};

#[cfg(feature = "game")]
pub(crate) use collection::{About, StoredSolution};
pub use collection::{Collection, Level};
#[cfg(feature = "game")]
pub(crate) use notation::Sketch;
#[cfg(feature = "game")]
pub(crate) use push_paths::PushPaths;
pub(crate) use room::{Ground, MAX_SIDE, Room};
pub use rules::{Crates, Direction, Step};

use crate::{
    method::Method,
    puzzle::{
        self, Deal, Effort, Entries, Entry, Generator, Illegal, Line, Malformed, Metric, NoOptions,
        Preset, Puzzle, Readable, Recipe, ResolvedRecipe, Rng, Sealed, Solution, SolveError,
        Unsolvable,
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
        deadlock::check(self)
    }

    fn try_solve(&self, effort: &Effort) -> Result<Solution<Step>, SolveError> {
        Search::new(self, effort).try_run()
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
    const CHOICES: &'static [&'static str] = &["stage"];

    fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Self>, Malformed> {
        generate::deal(recipe, rng)
    }
}

impl Readable for Crates {
    type Options = NoOptions;

    fn classify(line: &str) -> Line {
        collection::classify(line)
    }

    fn entries<'a>(text: Box<dyn BufRead + Send + 'a>, _: Self::Options) -> Entries<'a, Self> {
        collection::entries(text)
    }
}

impl Searchable for Crates {
    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt> {
        solver::search(self, search)
    }

    fn cost(moves: &[Step], metric: Metric) -> usize {
        match metric {
            Metric::Moves => moves.len(),
            Metric::Pushes => moves.iter().filter(|step| step.push).count(),
        }
    }
}
