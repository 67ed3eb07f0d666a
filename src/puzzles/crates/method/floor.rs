//! Where the player can walk, and where a crate could be pushed.

use crate::puzzles::crates::{Crates, Direction};

/// For each square, whether `step` leads there from `start`.
fn flood(
    position: &Crates,
    start: usize,
    step: &dyn Fn(usize, Direction) -> Option<usize>,
) -> Vec<bool> {
    let (mut reached, mut open) = (vec![false; position.room().squares().len()], vec![start]);
    reached[start] = true;
    while let Some(square) = open.pop() {
        for next in Direction::ALL
            .into_iter()
            .filter_map(|way| step(square, way))
        {
            if !std::mem::replace(&mut reached[next], true) {
                open.push(next);
            }
        }
    }
    reached
}

/// The squares that the player can reach without a push.
pub fn walkable(position: &Crates) -> Vec<bool> {
    flood(position, position.player(), &|square, way| {
        Some(position.room().beside(square, way)).filter(|&next| position.is_free(next))
    })
}

/// The crates that might get to a target if some squares were walls. The other crates are taken to
/// give way, and the player to be wherever a push needs, so no crate that could get there is missed.
pub fn suppliers(position: &Crates, target: usize, is_wall: &dyn Fn(usize) -> bool) -> usize {
    let room = position.room();
    let beside = |square, way| {
        Some(room.beside(square, way)).filter(|&next| room.is_floor(next) && !is_wall(next))
    };
    let reached = flood(position, target, &|square, way| {
        beside(square, way).filter(|&next| beside(next, way).is_some())
    });
    position.crates().filter(|&square| reached[square]).count()
}
