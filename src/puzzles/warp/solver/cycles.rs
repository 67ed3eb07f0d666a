//! The method that always finishes, at once and in many moves.
//!
//! Single swaps sort the first row and column. That makes every other place even, so cycles of
//! three, which take four swaps each and touch one place alone, can sort it.

use crate::puzzle::Puzzle;
use crate::puzzles::warp::{Axis, Colour, Swap, Warp};

/// Solves a board with the same colours at every place, if that can be done.
pub(in crate::puzzles::warp) fn solve(start: &Warp) -> Option<Vec<Swap>> {
    let (squares, side) = (start.squares(), start.side());
    let goal: Vec<Colour> = start.stack(0).collect();
    let holder = |warp: &Warp, place, colour| warp.stack(place).position(|c| c == colour);
    let (mut warp, mut moves) = (start.clone(), Vec::new());
    for place in (1..side).chain((1..side).map(|row| row * side)) {
        for (square, &colour) in goal.iter().enumerate() {
            let from = holder(&warp, place, colour)?;
            let swap = match place < side {
                true => Swap::new(square, from, Axis::Column, place),
                false => Swap::new(square, from, Axis::Row, place / side),
            };
            if from != square {
                warp.apply(swap).ok()?;
                moves.push(swap);
            }
        }
    }
    for place in 0..side * side {
        for (square, &colour) in goal.iter().enumerate().take(squares - 2) {
            let from = holder(&warp, place, colour)?;
            if from != square {
                let spare = (square + 1..squares).find(|&spare| spare != from)?;
                let row = Swap::new(square, from, Axis::Row, place / side);
                let column = Swap::new(from, spare, Axis::Column, place % side);
                let cycle = [column, row, column, row];
                warp.apply_all(&cycle).ok()?;
                moves.extend(cycle);
            }
        }
    }
    warp.is_solved().then_some(moves)
}
