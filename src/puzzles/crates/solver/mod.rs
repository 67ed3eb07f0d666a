//! The solver of Crates. `docs/solvers/crates.md` gives the method.
//!
//! [`campaign`] shares the time between three jobs. [`attempt`] finds a first solution by feature
//! search, [`shorten`] improves it, and [`shortest`] proves the bound.

mod attempt;
mod bits;
mod blame;
mod campaign;
mod chart;
mod corral;
mod course;
mod features;
mod fess;
pub(super) mod grid;
mod haul;
mod matching;
mod pace;
mod plan;
mod shorten;
mod shortest;
mod stint;
mod store;
mod strategy;
mod survey;
#[cfg(test)]
mod tests;
mod walk;

use super::Crates;
use crate::{
    puzzle::Unsolvable,
    search::{Halt, Search},
};
use bits::NARROW;
use campaign::{Campaign, End, QUICK_SECONDS};
use chart::Chart;

/// The words in a set of squares: for a large room, and for the largest.
const LARGE: usize = 40;
const LARGEST: usize = 1024;

/// The first of these counts of words that holds a set of this room's squares, or else the largest.
fn fitting(chart: &Chart, counts: &[usize]) -> usize {
    let needed = words(chart);
    let fit = counts.iter().find(|&&count| count >= needed);
    fit.copied().unwrap_or(LARGEST)
}

/// The fewest words that hold a set of this room's squares.
fn words(chart: &Chart) -> usize {
    let grid = &chart.problem.grid;
    let least = if grid.stride < 64 { 1 } else { NARROW + 1 };
    grid.open.len().div_ceil(64).max(least)
}

pub(super) fn search(position: &Crates, search: &Search<'_, Crates>) -> Result<(), Halt> {
    let chart = Chart::new(position);
    let campaign = Campaign::new(&chart, search);
    let ending = match fitting(&chart, &[2, 4, NARROW, LARGE]) {
        2 => campaign.run::<2>(),
        4 => campaign.run::<4>(),
        NARROW => campaign.run::<NARROW>(),
        LARGE => campaign.run::<LARGE>(),
        _ => campaign.run::<LARGEST>(),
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
        Err(End::Lost) => {
            let stop = || search.stopped();
            let culprits = match fitting(&chart, &[NARROW, LARGE]) {
                NARROW => blame::culprits::<NARROW>(&chart.problem, &stop),
                LARGE => blame::culprits::<LARGE>(&chart.problem, &stop),
                _ => blame::culprits::<LARGEST>(&chart.problem, &stop),
            };
            let fate = "cannot all reach targets, whatever is pushed";
            super::blame::blame(position.room(), chart.squares(culprits), fate)?;
            Err(Unsolvable::new("no pushes bring every crate to a target", []).into())
        }
    }
}

/// Crates that shut the player out of part of the room for good. The largest rooms are not looked at.
pub(super) fn lost_corral(position: &Crates) -> Vec<usize> {
    let chart = Chart::new(position);
    chart.squares(match fitting(&chart, &[2, NARROW, LARGE]) {
        2 => blame::lost_corral::<2>(&chart.problem),
        NARROW => blame::lost_corral::<NARROW>(&chart.problem),
        LARGE => blame::lost_corral::<LARGE>(&chart.problem),
        _ => Vec::new(),
    })
}
