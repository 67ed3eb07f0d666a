//! What a puzzle offers to the game layer. It stays private, so that it can change.

use std::{borrow::Cow, ops::Range};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Drawing, Learnable};
use crate::{
    distance::Measurable,
    paper::Paper,
    puzzle::{Illegal, Readable},
};

/// How a position came about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct History<'a, M> {
    /// The moves that made the start from a solved position, where they are known.
    pub scramble: &'a [M],
    /// The player's moves since, without those undone.
    pub moves: &'a [M],
}

/// A part of a solve, by the method that people time themselves with.
pub(crate) struct Phase<M> {
    pub name: &'static str,
    /// The indices of its moves. There are none if it was skipped.
    pub moves: Range<usize>,
    /// What the method does from where it began.
    pub taught: Vec<M>,
}

/// What a puzzle offers to games and front ends.
///
/// A move's JSON form goes to the page, which animates it.
pub(crate) trait Playable: Readable + Learnable + Measurable + Paper {
    /// What a front end draws.
    type View: Serialize;
    /// What a player did to the board, such as a tap on a cell.
    type Gesture: DeserializeOwned;

    /// The name that players see.
    const TITLE: &'static str;
    /// One sentence on what to do, for the home page.
    const BLURB: &'static str;
    /// What its moves are called, in the plural.
    const UNIT: &'static str;
    /// Whether a move can leave no solution.
    const CAN_BE_LOST: bool = false;
    /// The milliseconds for which a player who races the clock may look first, if they are limited.
    const INSPECTION: Option<u64> = None;
    /// Whether a solve has [phases](Playable::phases), so that the time of each move is kept.
    const HAS_PHASES: bool = false;
    /// The preset of a player's first game.
    const FIRST_PRESET: &'static str;
    /// The preset of the daily puzzle.
    const DAILY_PRESET: &'static str;
    /// The size in a few words, such as “4×5”.
    fn size_name(&self) -> String;

    /// Describes the position for drawing.
    fn view(&self, history: History<'_, Self::Move>) -> Self::View;

    /// Turns a gesture into the moves that it means here.
    fn resolve(&self, gesture: Self::Gesture) -> Result<Vec<Self::Move>, Illegal>;

    /// Says in a short sentence what legal moves from this position do, for screen readers and hints.
    /// Pieces are named as `look` shows them.
    fn describe(&self, moves: &[Self::Move], look: &Value) -> String;

    /// A player's moves as they are counted: those that make one move together are joined.
    fn merged(moves: &[Self::Move]) -> Cow<'_, [Self::Move]> {
        moves.into()
    }

    /// What a player's moves count for.
    fn score(moves: &[Self::Move]) -> usize {
        Self::length(&Self::merged(moves))
    }

    /// The phases that moves from this position have finished.
    fn phases(&self, _moves: &[Self::Move]) -> Vec<Phase<Self::Move>> {
        Vec::new()
    }

    /// The moves from a solved position to this one, if that is how its text gives it.
    fn scramble_in(&self, _text: &str) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The position and the moves, of a text that has both.
    fn replay_in(_text: &str) -> Option<(String, String)> {
        None
    }

    /// Whether moves that lead from a solved start back to a solved position are a win.
    fn wins_from_solved(_moves: &[Self::Move]) -> bool {
        false
    }

    /// What the notation leaves out, as fields of a look. A usual one is null.
    fn appearance(&self) -> Map<String, Value> {
        Map::new()
    }

    /// The position with the appearance that a look gives it.
    fn dressed(self, _look: &Value) -> Self {
        self
    }

    /// The position as other programs take it from the clipboard.
    fn copied(&self) -> String {
        self.to_string()
    }

    /// Counts other than the length, by their JSON names.
    fn tallies(_moves: &[Self::Move]) -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    /// The best solution that a long search once found for a start that ships with the game, and
    /// the lower bound that it proved. Games take their par from it; `solve` never does.
    fn shipped_solution(&self) -> Option<(Vec<Self::Move>, usize)> {
        None
    }

    /// Draws the position as lines of plain text.
    #[cfg(feature = "app")]
    fn diagram(&self) -> String;

    /// Draws the position as a picture.
    fn drawing(&self) -> Drawing;
}
