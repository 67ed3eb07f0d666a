//! Drops the loops of a solution, in a time that does not grow with the board.

use super::{Direction, Slide};
use crate::search::{skip_loops, zobrist};

/// There is one solved board, so any moves after it is first reached are a loop too.
pub(super) fn without_loops(start: &Slide, moves: &[Direction]) -> Vec<Direction> {
    let (mut board, mut hashes, mut hash) = (start.clone(), vec![0], 0);
    for &way in moves {
        let to = board.gap();
        board.slide(way).expect("a solution is legal");
        let tile = usize::from(board.tiles()[to]) * board.tiles().len();
        hash ^= zobrist(tile + board.gap()) ^ zobrist(tile + to);
        hashes.push(hash);
    }
    skip_loops(moves, &hashes, |_| 1)
}
