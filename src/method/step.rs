//! One step of a method: its words, its moves and its goal.

use std::{fmt, sync::Arc};

use super::Stage;
use crate::puzzle::Puzzle;

/// What a step sets out to do, as it can be seen in any position of the same board.
pub(crate) trait Goal<P>: Send + Sync {
    /// Whether the step's own job is done.
    fn is_reached(&self, position: &P) -> bool;

    /// Whether all that was finished before the step still is.
    fn is_kept(&self, position: &P) -> bool;

    /// Where the pieces in question are.
    fn pieces(&self, position: &P) -> Vec<usize>;

    /// Where they are to go.
    fn destinations(&self, position: &P) -> Vec<usize>;
}

/// A few moves with one purpose, from [`Puzzle::solve_by`].
///
/// A *place* is a cell, or a facelet of the Cube, counted from 0 in the order of the notation. The
/// positions that a step is asked about must be of the board that it was made for.
#[derive(Clone)]
pub struct Step<P: Puzzle> {
    pub(crate) stage: &'static Stage,
    /// The stage's name on this board, such as “White cross”.
    pub(crate) title: String,
    /// The first help: what to aim for.
    pub(crate) aim: String,
    /// How the Cube is held after any rotations that open the moves. Empty for other puzzles.
    pub(crate) hold: String,
    /// The second help: how to see the case, and which sequence fits.
    pub(crate) how: String,
    /// The third help. Never empty.
    pub(crate) moves: Vec<P::Move>,
    goal: Arc<dyn Goal<P>>,
}

impl<P: Puzzle> Step<P> {
    pub(crate) fn new(
        stage: &'static Stage,
        aim: String,
        how: String,
        moves: Vec<P::Move>,
        goal: impl Goal<P> + 'static,
    ) -> Self {
        Self {
            stage,
            title: stage.name.into(),
            aim,
            hold: String::new(),
            how,
            moves,
            goal: Arc::new(goal),
        }
    }

    /// The name of its stage, such as “White cross”.
    pub fn stage(&self) -> &str {
        &self.title
    }

    /// What it is for and how to see that, in a few sentences about this very position.
    pub fn why(&self) -> String {
        let parts = [&self.aim, &self.hold, &self.how].map(String::as_str);
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(" ")
    }

    /// Its moves. The Cube's begin with any rotations that bring it into the right hold.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The places of the pieces that it is about, in a position before, during or after it.
    pub fn pieces(&self, position: &P) -> Vec<usize> {
        self.goal.pieces(position)
    }

    /// The places that those pieces are to reach.
    pub fn destinations(&self, position: &P) -> Vec<usize> {
        self.goal.destinations(position)
    }

    /// Whether a position has what the step aims for, by its moves or by any others.
    pub fn is_reached_by(&self, position: &P) -> bool {
        self.goal.is_reached(position)
    }

    /// Whether a position still has all that was finished before the step. Halfway through the
    /// step's own moves, it may not.
    pub fn is_kept_by(&self, position: &P) -> bool {
        self.goal.is_kept(position)
    }
}

impl<P: Puzzle> fmt::Debug for Step<P> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = P::format_moves(&self.moves);
        write!(out, "{}: {} [{moves}]", self.stage.key, self.why())
    }
}
