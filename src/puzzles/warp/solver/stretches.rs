//! Shortens a given solution, a stretch at a time.
//!
//! A stretch, played backwards on solid squares, makes a board that it solves. Any other solution of
//! that board has the same effect, except that whole squares may have changed places.

use super::super::{Swap, Warp};
use crate::{puzzle::Puzzle, search::Search};

/// The solver proves the shortest way across so many swaps in a moment.
const LENGTH: usize = 10;
const STRIDE: usize = 3;
/// The solver does better from scratch than stretches can with a longer solution.
const LONGEST: usize = 150;

pub(super) fn shorten(warp: &Warp, search: &Search<'_, Warp>) {
    let mut moves = search.best_moves().unwrap_or_default();
    let solid = Warp::solved(warp.squares(), warp.side()).expect("it has a board's size");
    let mut start = 0;
    while start + STRIDE < moves.len() && moves.len() <= LONGEST && !search.stopped() {
        let stretch = start..moves.len().min(start + LENGTH);
        let mut board = solid.clone();
        for &swap in moves[stretch.clone()].iter().rev() {
            board.swap(swap).expect("a solution is legal");
        }
        let shorter = board.try_solve(&search.effort_for_a_part()).ok();
        let Some(shorter) = shorter.filter(|it| it.length < stretch.len()) else {
            start += STRIDE;
            continue;
        };
        board.apply_all(&shorter.moves).expect("it is a solution");
        let now_at = |square: usize| {
            let holds = |&at: &usize| board.square(at) == solid.square(square);
            (0..warp.squares()).find(holds).unwrap_or(square)
        };
        for swap in &mut moves[stretch.end..] {
            let [one, other] = swap.squares().map(now_at);
            *swap = Swap::new(one, other, swap.axis(), swap.line());
        }
        moves.splice(stretch, shorter.moves);
        start = start.saturating_sub(STRIDE);
    }
    search.offer(moves);
}
