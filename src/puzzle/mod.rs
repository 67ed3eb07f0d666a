//! The one contract that all five puzzles fulfil.
//!
//! [`Puzzle`] is the public half: rules and notation. [`Playable`] is what the game layer and the
//! front ends need on top of that, and stays private so that it can change.

mod dice;
mod drawing;
mod error;
mod reading;
mod recipe;

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    io::BufRead,
    str::FromStr,
};

use serde::{Serialize, de::DeserializeOwned};

pub(crate) use dice::Dice;
pub(crate) use drawing::Drawing;
pub use error::{Illegal, Malformed, PlayError, Unsolvable};
pub(crate) use reading::{
    Entries, Entry, JsonLine, Line, Reading, by_lines, decode, lines, read, says_nothing,
};
pub use recipe::Recipe;
pub(crate) use recipe::{Deal, Order, Preset, Scramble, Size, deal};

use crate::search::{Budget, Effort, Halt, Metric, Outcome, Search};

/// The most moves that one text may spell, after counts and groups are expanded.
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// A position of a puzzle, with the rules that change it.
///
/// A value of this type is always well formed: [`str::parse`] validates it, and only legal moves
/// change it. It may still be unsolvable. Printing it gives one line that parses back to it.
///
/// Only this crate implements the trait, so that it can gain methods.
pub trait Puzzle:
    Clone + Eq + Hash + Debug + Display + FromStr<Err = Malformed> + Send + Sync + Sealed + 'static
{
    /// One move.
    type Move: Copy + Eq + Debug + Send + Sync + 'static;

    /// The puzzle's name in commands, links and JSON.
    const NAME: &'static str;

    /// Makes a position that is solvable and not solved, unless the recipe asks for a scramble of
    /// no moves or spells its own. The same recipe gives the same position in every release.
    fn generate(recipe: &Recipe) -> Result<Self, Malformed>;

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
    fn solve(&self, effort: &Effort) -> Outcome<Self::Move>;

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

/// How a position came about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct History<'a, M> {
    /// The moves that made the start from a solved position, where they are known.
    pub scramble: &'a [M],
    /// The player's moves since, without those undone.
    pub moves: &'a [M],
}

/// What a puzzle offers to games and front ends.
///
/// A move's JSON form goes to the page, which animates it.
pub(crate) trait Playable: Puzzle<Move: Serialize> {
    /// What a front end draws.
    type View: Serialize;
    /// What a player did to the board, such as a tap on a cell.
    type Gesture: DeserializeOwned;

    /// The name that players see.
    const TITLE: &'static str;
    /// What its moves are called, in the plural.
    const UNIT: &'static str;
    /// Whether a move can leave no solution.
    const CAN_BE_LOST: bool = false;
    /// The games on offer, easiest first. Names and their meanings never change.
    const PRESETS: &'static [Preset];
    /// The preset of a player's first game.
    const FIRST_PRESET: &'static str;
    /// The preset of the daily puzzle.
    const DAILY_PRESET: &'static str;
    /// The names of the choices that [`Order::choice`] may be asked for.
    const CHOICES: &'static [&'static str] = &[];

    /// Makes a position to order. All chance comes from `dice`.
    fn deal(order: &Order, dice: &mut Dice) -> Result<Deal<Self>, Malformed>;

    /// Reads one position, with the options that the user gave.
    fn parse_with(text: &str, _reading: &Reading) -> Result<Self, Malformed> {
        text.parse()
    }

    /// Tells what part a trimmed, non-empty line of a file can play.
    fn classify(line: &str, reading: &Reading) -> Line;

    /// Reads the positions of a file. Puzzles with file formats of their own replace this.
    fn entries<'a>(text: Box<dyn BufRead + Send + 'a>, reading: Reading) -> Entries<'a, Self> {
        reading::by_lines(text, reading)
    }

    /// The size in a few words, such as “4×5”.
    fn size_name(&self) -> String;

    /// Describes the position for drawing.
    fn view(&self, history: History<'_, Self::Move>) -> Self::View;

    /// Turns a gesture into the moves that it means here.
    fn resolve(&self, gesture: Self::Gesture) -> Result<Vec<Self::Move>, Illegal>;

    /// Says in a short sentence what legal moves from this position do, for screen readers and hints.
    fn describe(&self, moves: &[Self::Move]) -> String;

    /// Counts other than the length, by their JSON names.
    fn tallies(_moves: &[Self::Move]) -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    /// The solver. It offers solutions and proves bounds until the search has stopped or, for a quick
    /// aim, it has done enough. It is given only unsolved positions that pass `check_solvable`.
    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt>;

    /// What a solution costs in a metric.
    fn cost(moves: &[Self::Move], _metric: Metric) -> usize {
        Self::length(moves)
    }

    /// Asks for the tables that positions of the usual size need under this budget.
    fn build_tables(_budget: &Budget<'_>) {}

    /// The best solution that a long search once found for a start that ships with the game, and
    /// the lower bound that it proved. Games take their par from it; `solve` never does.
    fn shipped_solution(&self) -> Option<(Vec<Self::Move>, usize)> {
        None
    }

    /// Draws the position as lines of plain text.
    fn diagram(&self) -> String;

    /// Draws the position as a picture.
    fn drawing(&self) -> Drawing;
}
