//! Breadth-first search from the solved positions, for puzzles whose moves can be taken back.
//!
//! Seeds depend on the order of a layer, and so on that of [`Puzzle::legal_moves`].

use rustc_hash::FxHashSet;

use crate::puzzle::{Cancel, Puzzle};

/// The positions at one distance.
pub(super) struct Layer<P> {
    pub positions: Vec<P>,
    /// Less than was asked for if no position is that far away. The layer is then empty.
    pub greatest: usize,
}

/// `None` if it is cancelled, or would have to try more than `moves_left` moves.
pub(super) fn layer<P: Puzzle>(
    goals: &[P],
    distance: usize,
    moves_left: &mut usize,
    cancel: &Cancel,
) -> Option<Layer<P>> {
    let mut seen: FxHashSet<P> = goals.iter().cloned().collect();
    let mut positions = goals.to_vec();
    for greatest in 0..distance {
        let moves = positions.len() * positions[0].legal_moves().len();
        *moves_left = moves_left.checked_sub(moves)?;
        let mut next = Vec::new();
        for position in &positions {
            if cancel.is_cancelled() {
                return None;
            }
            for step in position.legal_moves() {
                let mut after = position.clone();
                if after.apply(step).is_ok() && !seen.contains(&after) {
                    seen.insert(after.clone());
                    next.push(after);
                }
            }
        }
        positions = next;
        if positions.is_empty() {
            return Some(Layer {
                positions,
                greatest,
            });
        }
    }
    Some(Layer {
        positions,
        greatest: distance,
    })
}
