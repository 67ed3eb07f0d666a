//! What a search found.

use thiserror::Error;

use super::{Illegal, Unsolvable};

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The time limit passed, or the solver's own where none was set.
    OutOfTime,
    /// The cap on memory is too low, or the system has no more.
    OutOfMemory,
    /// It was told to stop.
    Cancelled,
    /// It is proven that every solution is longer than the effort allows.
    LimitTooLow,
    /// The solver has tried all that it can, and proven nothing.
    Exhausted,
}

/// Why [`Puzzle::try_solve`](crate::Puzzle::try_solve) has no solution to give.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// It is proven that there is none.
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    /// Neither a solution nor such a proof was found.
    #[error("{reason}")]
    #[non_exhaustive]
    GaveUp {
        /// Why the search ended, for a program.
        cause: Cause,
        /// The same for a person.
        reason: String,
        /// No solution costs less.
        lower_bound: usize,
    },
}

/// Why [`Puzzle::improve`](crate::Puzzle::improve) was given no solution to work on.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImproveError {
    /// One of the moves breaks the rules.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// The moves are legal, but the position that they end in is not solved.
    #[error("the moves are legal, but do not solve the puzzle")]
    Unfinished,
}

impl<M> From<Result<Solution<M>, SolveError>> for Outcome<M> {
    fn from(result: Result<Solution<M>, SolveError>) -> Self {
        match result {
            Ok(solution) => Self::Solved(solution),
            Err(SolveError::Unsolvable(proof)) => Self::Unsolvable(proof),
            Err(SolveError::GaveUp {
                reason,
                lower_bound,
                ..
            }) => Self::GaveUp {
                reason,
                lower_bound,
            },
        }
    }
}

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
