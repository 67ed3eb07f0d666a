//! The contract that every puzzle fulfils, and the types that it speaks in.
//!
//! [`Puzzle`] is public. Each puzzle also has a [`Generator`] and is [`Readable`] from files; those
//! stay private so that they can change.

mod effort;
mod encoding;
mod error;
mod outcome;
mod reading;
mod recipe;
mod rng;

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    io::Read,
    str::FromStr,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::method::{Method, Step};

pub(crate) use effort::Aim;
pub use effort::{Cancel, Effort, Metric, Progress};
pub(crate) use encoding::Encoding;
pub use error::{Illegal, Malformed, PlayError, Unsolvable};
pub use outcome::{Cause, ImproveError, Outcome, Solution, SolveError};
pub use reading::Entry;
pub(crate) use reading::{
    Entries, Fields, Format, Front, Item, Line, MAX_LINE, NoOptions, Readable, Record, SEPARATORS,
    Text, Warnings, by_lines, bytes_of, cells, decode_as, entry, read, without_comments,
};
#[cfg(feature = "game")]
pub(crate) use reading::{decode, read_text};
#[cfg(feature = "app")]
pub(crate) use reading::{read_as, says_nothing};
pub(crate) use recipe::{Deal, Generator, ResolvedRecipe, Scramble, deal};
pub use recipe::{Preset, Recipe, Size};
pub(crate) use rng::Rng;

/// The most moves that one text may spell, after counts and groups are expanded.
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// A position of a puzzle, with the rules that change it.
///
/// A value of this type is always well formed: [`str::parse`] validates it, and only legal moves
/// change it. It may still be unsolvable. Printing it gives one line that parses back to it,
/// and serde writes and reads it as that line.
///
/// Only this crate implements the trait, so that it can gain methods.
pub trait Puzzle:
    Clone
    + Eq
    + Hash
    + Debug
    + Display
    + FromStr<Err = Malformed>
    + Serialize
    + DeserializeOwned
    + Send
    + Sync
    + Sealed
    + 'static
{
    /// One move.
    type Move: Copy
        + Eq
        + Hash
        + Debug
        + Display
        + Serialize
        + DeserializeOwned
        + Send
        + Sync
        + 'static;

    /// The puzzle's name in commands, links and JSON.
    const NAME: &'static str;

    /// The kinds of game on offer, easiest first. Their names and meanings never change.
    const PRESETS: &'static [Preset];

    /// The methods that [`Puzzle::solve_by`] takes, easiest first.
    const METHODS: &'static [Method] = &[Method::Beginner];

    /// Makes a position that is solvable and not solved, unless the recipe asks for a scramble of
    /// no moves or spells its own. The same recipe gives the same position in every release.
    fn generate(recipe: &Recipe) -> Result<Self, Malformed>;

    /// Prepares to make positions whose shortest solution has exactly this length, in place of a
    /// preset's scramble. It refuses a distance that cannot exist, or would take too long to prove.
    fn at_distance(
        recipe: &Recipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<crate::AtDistance<Self>, Malformed>;

    /// Reads the positions of a file, in any form that the command line takes. A faulty position is
    /// an entry too, and reading goes on after it.
    fn read_all<'a>(file: impl Read + Send + 'a) -> impl Iterator<Item = Entry<Self>> + Send + 'a;

    /// Reads moves that are to be played from this position. They may yet be illegal.
    fn parse_moves(&self, text: &str) -> Result<Vec<Self::Move>, Malformed>;

    /// Writes moves on one line, in the form that [`Puzzle::parse_moves`] reads.
    fn format_moves(moves: &[Self::Move]) -> String;

    /// Every move that [`Puzzle::apply`] accepts here. For the Cube these are the 18 face turns,
    /// though it also accepts slices and rotations.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Makes a move. A refused move changes nothing.
    fn apply(&mut self, step: Self::Move) -> Result<(), Illegal>;

    /// Whether the puzzle is finished.
    fn is_solved(&self) -> bool;

    /// Looks, without a search, for a proof that no moves can solve this position. For Crates,
    /// finding none does not prove the opposite; for the other puzzles it does.
    fn check_solvable(&self) -> Result<(), Unsolvable>;

    /// Searches for a solution, as hard as `effort` says.
    fn try_solve(&self, effort: &Effort) -> Result<Solution<Self::Move>, SolveError>;

    /// The same, with the three ways that a search can end side by side.
    fn solve(&self, effort: &Effort) -> Outcome<Self::Move> {
        self.try_solve(effort).into()
    }

    /// Shortens a solution, as hard as `effort` says. The answer never costs more than `moves` in the
    /// effort's metric, even if the search is cancelled or runs out of time or memory.
    ///
    /// ```
    /// use unscramble::{Effort, Puzzle, slide::Slide};
    ///
    /// let board: Slide = "1 2 3/4 5 6/0 7 8".parse()?;
    /// let better = board.improve(&board.parse_moves("DULL")?, &Effort::default())?;
    /// assert_eq!(Slide::format_moves(&better.moves), "LL");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn improve(
        &self,
        moves: &[Self::Move],
        effort: &Effort,
    ) -> Result<Solution<Self::Move>, ImproveError>;

    /// Plays moves up to the first illegal one, and solves both their start and their end. After the
    /// default effort it spends up to 2 s on each proof that seems within reach.
    fn grade(&self, moves: &[Self::Move], effort: &Effort) -> crate::Grade<Self>;

    /// Solves as a person would, in steps that each give their reason. Only Crates spends `effort`:
    /// its steps explain what the solver finds. A method that the puzzle lacks gives up.
    fn solve_by(&self, method: Method, effort: &Effort) -> Result<Vec<Step<Self>>, SolveError>;

    /// What the moves count for in a score.
    fn length(moves: &[Self::Move]) -> usize {
        moves.len()
    }

    /// Makes all of the moves or, if one is refused, none.
    fn apply_all(&mut self, moves: &[Self::Move]) -> Result<(), Illegal> {
        let mut next = self.clone();
        for (index, &step) in moves.iter().enumerate() {
            next.apply(step)
                .map_err(|illegal| illegal.at(index + 1, Self::format_moves(&[step])))?;
        }
        *self = next;
        Ok(())
    }

    /// Reads moves and makes all of them or, if one is refused, none.
    fn play(&mut self, text: &str) -> Result<(), PlayError> {
        let moves = self.parse_moves(text)?;
        Ok(self.apply_all(&moves)?)
    }
}

/// Cannot be named outside the crate, which keeps [`Puzzle`] to our own types.
pub trait Sealed {}

/// Moves with a space between them.
pub(crate) fn spaced(moves: &[impl std::fmt::Display]) -> String {
    let all = std::fmt::from_fn(|out| {
        moves.iter().enumerate().try_for_each(|(index, step)| {
            out.write_str(if index == 0 { "" } else { " " })?;
            step.fmt(out)
        })
    });
    all.to_string()
}
