//! The strong bound, for boards of up to 16 cells: additive pattern databases (Korf and Felner, 2002).
//!
//! A view shares the tiles among patterns, and a pattern's table counts only the moves of its own
//! tiles. No move is counted twice, so the sum is a lower bound, and so is the largest of several
//! views' sums. Tables are built for the home that the gap really has.

mod database;
mod index;
mod plan;
#[cfg(test)]
mod tests;
mod tree;

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use super::super::Slide;
use crate::puzzle::Size;
use crate::search::Budget;
use plan::Plan;
pub(super) use tree::Patterns;

/// The most that the tables for one home take, unless the user allows more.
const USUAL_BYTES: u64 = 64_000_000;

/// The board's tree under its databases. `None` if it has none, or they are not to be had.
pub(super) fn load<'a>(board: &'a Slide, budget: &'a Budget<'_>) -> Option<Patterns<'a>> {
    let plan = choose(board.size(), board.gap_home(), budget.memory())?;
    budget.reserve(
        &Vec::from_iter(plan.tables.values().flatten()),
        plan.bytes_to_build(),
    );
    Patterns::new(board, plan, budget)
}

/// Asks for the tables of 4×4, for each kind of home.
#[cfg(feature = "app")]
pub(in super::super) fn build_tables(budget: &Budget<'_>) {
    let homes = [0, 1, 5].into_iter();
    let plans = homes.filter_map(|home| choose(Size::new(4, 4), home, budget.memory()));
    for table in plans.flat_map(|plan| plan.tables.values().flatten()) {
        budget.table(table);
    }
}

/// The plan with the largest patterns that fit.
fn choose(size: Size, gap_home: usize, memory: Option<u64>) -> Option<&'static Plan> {
    let tiles = match size.rows * size.columns {
        10..=12 => 4..=6,
        13..=16 if memory.is_some() => 5..=8,
        13..=16 => 5..=7,
        _ => return None,
    };
    let mut plans = tiles.rev().map(|tiles| plan(size, gap_home, tiles));
    plans.find(|plan| match memory {
        Some(memory) => plan.bytes_to_build() <= memory,
        None => plan.bytes() <= USUAL_BYTES,
    })
}

/// A plan takes a millisecond or two to make, so each is made once.
fn plan(size: Size, gap_home: usize, tiles: usize) -> &'static Plan {
    static PLANS: Mutex<BTreeMap<[usize; 4], &'static Plan>> = Mutex::new(BTreeMap::new());
    let mut plans = PLANS.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = plans.entry([size.rows, size.columns, gap_home, tiles]);
    entry.or_insert_with(|| Box::leak(Box::new(Plan::new(size, gap_home, tiles))))
}
