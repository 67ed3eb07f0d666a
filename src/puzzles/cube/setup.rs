//! A scramble for any cube, so that it can be set up on a real one.

use super::{Cube, Turn};
use crate::puzzle::{Cancel, Effort, Puzzle};

/// As in competitions. One move fewer would take ten times as long to find, and far longer at worst.
const LONGEST: usize = 21;

/// A solution played backwards. The search has one thread, no clock and no large table, so it finds
/// the same one on every machine.
pub(super) fn scramble(cube: &Cube, cancel: &Cancel) -> Option<Vec<Turn>> {
    let effort = Effort::at_most(LONGEST).cancelled_by(cancel);
    let solution = cube.try_solve(&effort).ok()?.moves;
    Some(solution.iter().rev().map(|turn| turn.inverse()).collect())
}
