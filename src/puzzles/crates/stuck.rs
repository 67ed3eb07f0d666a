//! Proofs, without a search, that a position is lost.
//!
//! Each proof allows the player more than the rules do, so what fails here fails in play too.

use super::{Crates, Direction, Ground, Room};
use crate::puzzle::Unsolvable;

pub(super) fn check(position: &Crates) -> Result<(), Unsolvable> {
    let room = position.room();
    if position.crates().count() != room.targets().count() {
        let odd = |&square: &usize| matches!(room.ground(square), Ground::Outside { target, with_crate } if target != with_crate);
        let reason = "a crate or a target is walled off from the player";
        return Err(Unsolvable::new(reason, room.squares().filter(odd)));
    }
    let live = live_squares(room);
    let dead = position.crates().filter(|&square| !live[square]);
    blame(room, dead.collect(), "can never reach a target")?;
    let frozen = frozen_crates(position, &live);
    let lost = |&square: &usize| frozen[square] && !room.is_target(square);
    let lost = room.squares().filter(lost).collect();
    blame(room, lost, "can never be pushed to any use again")
}

fn blame(room: &Room, crates: Vec<usize>, fate: &str) -> Result<(), Unsolvable> {
    let reason = match crates[..] {
        [] => return Ok(()),
        [only] => format!("the crate at {} {fate}", room.name(only)),
        [first, ..] => {
            let (first, more) = (room.name(first), crates.len() - 1);
            format!("the crate at {first} and {more} more {fate}")
        }
    };
    Err(Unsolvable::new(reason, crates))
}

/// For each square, whether a crate could go from it to a target, were it the only crate and could
/// the player get to any side of it.
pub(super) fn live_squares(room: &Room) -> Vec<bool> {
    let mut live: Vec<bool> = room.squares().map(|at| room.is_target(at)).collect();
    let mut open: Vec<usize> = room.targets().collect();
    while let Some(square) = open.pop() {
        for direction in Direction::ALL {
            let from = room.beside(square, direction);
            if !live[from] && room.is_floor(from) && room.is_floor(room.beside(from, direction)) {
                live[from] = true;
                open.push(from);
            }
        }
    }
    live
}

/// For each square, whether it holds a crate that no solution moves.
///
/// All crates begin as frozen, and one thaws if it could be pushed to a live square with only the
/// frozen ones in its way. Of those that remain, none can be the first to move.
fn frozen_crates(position: &Crates, live: &[bool]) -> Vec<bool> {
    let room = position.room();
    let mut frozen: Vec<bool> = room.squares().map(|at| position.has_crate(at)).collect();
    let mut doubtful: Vec<usize> = position.crates().collect();
    while let Some(square) = doubtful.pop() {
        let around = Direction::ALL.map(|direction| room.beside(square, direction));
        let clear = |side: usize| room.is_floor(side) && !frozen[side];
        let slides = |a: usize, b: usize| clear(a) && clear(b) && (live[a] || live[b]);
        let [left, up, right, down] = around;
        if frozen[square] && (slides(left, right) || slides(up, down)) {
            frozen[square] = false;
            doubtful.extend(around.into_iter().filter(|&side| frozen[side]));
        }
    }
    frozen
}
