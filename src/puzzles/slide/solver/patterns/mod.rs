//! The strong heuristic, for boards of up to 16 cells: additive pattern databases (Korf and Felner,
//! 2002).
//!
//! A partition divides the tiles into disjoint patterns, and a pattern's table counts only the moves
//! of its own tiles. No move is counted twice, so the sum is admissible, and so is the largest of
//! several partitions' sums. Tables are built for the home that the gap really has.

mod database;
mod index;
mod partitions;
#[cfg(test)]
mod tests;
mod tree;

use std::{
    collections::BTreeMap,
    ops::RangeInclusive,
    sync::{Mutex, PoisonError},
};

use super::super::Slide;
use crate::puzzle::Size;
use crate::search::Budget;
use partitions::PartitionSet;
pub(super) use tree::PatternSearch;

/// The most that the tables for one home take, unless the user allows more.
const USUAL_BYTES: u64 = 64_000_000;

/// The board's search tree under its pattern databases. `None` if it has none, or they are not to be
/// had.
pub(super) fn load<'a>(board: &'a Slide, budget: &'a Budget<'_>) -> Option<PatternSearch<'a>> {
    let set = choose(board.size(), board.gap_home(), budget.memory())?;
    budget.reserve(
        &Vec::from_iter(set.tables.values().flatten()),
        set.bytes_to_build(),
    );
    PatternSearch::new(board, set, budget)
}

/// Asks for the tables of 4×4, for each kind of home.
#[cfg(feature = "app")]
pub(in super::super) fn build_tables(budget: &Budget<'_>) {
    let homes = [0, 1, 5].into_iter();
    let sets = homes.filter_map(|home| choose(Size::new(4, 4), home, budget.memory()));
    for table in sets.flat_map(|set| set.tables.values().flatten()) {
        budget.table(table);
    }
}

/// The partitions with the largest patterns that fit.
fn choose(size: Size, gap_home: usize, memory: Option<u64>) -> Option<&'static PartitionSet> {
    let mut sets = pattern_sizes(size, memory.is_some())?
        .rev()
        .map(|tiles| partition_set(size, gap_home, tiles));
    sets.find(|set| match memory {
        Some(memory) => set.bytes_to_build() <= memory,
        None => set.bytes() <= USUAL_BYTES,
    })
}

/// How many tiles a board's largest pattern may have. Eight are used only under a cap on memory.
fn pattern_sizes(size: Size, has_cap: bool) -> Option<RangeInclusive<usize>> {
    match size.rows * size.columns {
        10..=12 => Some(4..=6),
        13..=16 if has_cap => Some(5..=8),
        13..=16 => Some(5..=7),
        _ => None,
    }
}

/// A set of partitions takes a millisecond or two to make, so each is made once.
fn partition_set(size: Size, gap_home: usize, tiles: usize) -> &'static PartitionSet {
    static SETS: Mutex<BTreeMap<[usize; 4], &'static PartitionSet>> = Mutex::new(BTreeMap::new());
    let mut sets = SETS.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = sets.entry([size.rows, size.columns, gap_home, tiles]);
    entry.or_insert_with(|| Box::leak(Box::new(PartitionSet::new(size, gap_home, tiles))))
}
