//! What a search found.

use crate::puzzle::Unsolvable;

/// The end of a search, for a puzzle whose move is `M`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    /// A solution, which has been replayed.
    Solved(Solution<M>),
    /// A proof that there is none.
    Unsolvable(Unsolvable),
    /// Neither was found.
    GaveUp {
        /// Why the search ended, for a person to read.
        reason: String,
        /// No solution costs less.
        lower_bound: usize,
    },
}

impl<M> Outcome<M> {
    /// The solution, if one was found.
    pub fn solution(self) -> Option<Solution<M>> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable(_) | Self::GaveUp { .. } => None,
        }
    }
}

/// Moves that solve a position, and what is proven about them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<M> {
    /// The moves.
    pub moves: Vec<M>,
    /// What they count for, as [`Puzzle::length`](crate::Puzzle::length) has it.
    pub length: usize,
    /// Whether no solution is better in the effort's metric.
    pub optimal: bool,
    /// No solution costs less in that metric.
    pub lower_bound: usize,
}
