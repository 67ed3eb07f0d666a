//! The solver of Crates. `docs/solvers/crates.md` gives the method.
//!
//! [`scheduler`] shares the time between three jobs. [`bidirectional`] finds a first solution by
//! feature space search ([`fess`]) or [`best_first`] search, [`shorten`] improves it, and [`astar`] proves the lower bound.

mod astar;
mod best_first;
mod bidirectional;
mod bitboard;
mod board;
mod corral;
mod deadlock_set;
mod evaluation;
mod features;
mod fess;
mod greedy;
pub(super) mod grid;
mod improve;
mod macro_move;
mod mapping;
mod matching;
mod meter;
mod packing_order;
mod rival;
mod scheduler;
mod shorten;
mod strategy;
mod stretch;
#[cfg(test)]
mod tests;
mod transposition;
mod tree;
mod walk;
mod weave;

use super::{Crates, blame::blame};
use crate::search::{Halt, Search};
use bitboard::NARROW;
use mapping::RoomMapping;
use scheduler::{End, QUICK_SECONDS, Scheduler};

/// The words in a bitboard: for a large room, and for the largest.
const LARGE: usize = 40;
const LARGEST: usize = 1024;
/// The search is compiled for each of these, and for the largest. The site saves the download of two.
const WIDTHS: &[usize] = match cfg!(site) {
    true => &[NARROW, LARGE],
    false => &[2, 4, NARROW, LARGE],
};

/// The first of these counts of words that holds a bitboard of this room, or else the largest.
fn fitting(mapping: &RoomMapping, counts: &[usize]) -> usize {
    let needed = words(mapping);
    let fit = counts.iter().find(|&&count| count >= needed);
    fit.copied().unwrap_or(LARGEST)
}

/// The fewest words that hold a bitboard of this room.
fn words(mapping: &RoomMapping) -> usize {
    let grid = &mapping.problem.grid;
    let least = if grid.stride < 64 { 1 } else { NARROW + 1 };
    grid.open.len().div_ceil(64).max(least)
}

pub(super) fn search(position: &Crates, search: &Search<'_, Crates>) -> Result<(), Halt> {
    let mapping = RoomMapping::new(position);
    let scheduler = Scheduler::new(&mapping, search);
    let ending = match fitting(&mapping, WIDTHS) {
        #[cfg(not(site))]
        2 => scheduler.run::<2>(),
        #[cfg(not(site))]
        4 => scheduler.run::<4>(),
        NARROW => scheduler.run::<NARROW>(),
        LARGE => scheduler.run::<LARGE>(),
        _ => scheduler.run::<LARGEST>(),
    };
    match ending {
        Ok(()) => Ok(()),
        Err(End::OutOfMemory) => Err(Halt::GaveUp(
            crate::Cause::OutOfMemory,
            "the memory ran out".into(),
        )),
        Err(End::Enough) => Err(Halt::GaveUp(
            crate::Cause::OutOfTime,
            format!("no solution was found within {QUICK_SECONDS} s; give it a longer time"),
        )),
        Err(End::Deadlock) => {
            let stop = || search.stopped();
            let deadlocked_crates = match fitting(&mapping, &[NARROW, LARGE]) {
                NARROW => deadlock_set::deadlocked_crates::<NARROW>(&mapping.problem, &stop),
                LARGE => deadlock_set::deadlocked_crates::<LARGE>(&mapping.problem, &stop),
                _ => deadlock_set::deadlocked_crates::<LARGEST>(&mapping.problem, &stop),
            };
            let fate = "cannot all reach targets, whatever is pushed";
            let room = position.room();
            blame(room, mapping.squares(deadlocked_crates), fate)?;
            let astray = position.crates().filter(|&at| !room.is_target(at));
            let fate = "cannot be left on a target with every other crate on one";
            Ok(blame(room, astray.collect(), fate)?)
        }
    }
}

pub(super) fn shorten(position: &Crates, search: &Search<'_, Crates>) {
    let mapping = RoomMapping::new(position);
    match fitting(&mapping, WIDTHS) {
        #[cfg(not(site))]
        2 => improve::improve::<2>(&mapping, search),
        #[cfg(not(site))]
        4 => improve::improve::<4>(&mapping, search),
        NARROW => improve::improve::<NARROW>(&mapping, search),
        LARGE => improve::improve::<LARGE>(&mapping, search),
        _ => improve::improve::<LARGEST>(&mapping, search),
    }
}

/// The crates of a corral deadlock, which shut the player out of part of the room for good. The
/// largest rooms are not looked at.
pub(super) fn corral_deadlock(position: &Crates) -> Vec<usize> {
    let mapping = RoomMapping::new(position);
    mapping.squares(match fitting(&mapping, WIDTHS) {
        #[cfg(not(site))]
        2 => deadlock_set::corral_deadlock::<2>(&mapping.problem),
        4 | NARROW => deadlock_set::corral_deadlock::<NARROW>(&mapping.problem),
        LARGE => deadlock_set::corral_deadlock::<LARGE>(&mapping.problem),
        _ => Vec::new(),
    })
}
