//! The solver.

mod conflicts;
mod deepen;
mod lines;
#[cfg(test)]
mod tests;

use super::Slide;
use crate::search::{Aim, Search};
use conflicts::Conflicts;

pub(super) fn search(board: &Slide, search: &Search<'_, Slide>) {
    let conflicts = Conflicts::new(board);
    // The bound that a search comes with may have the wrong parity.
    let known = search.lower_bound();
    search.prove(
        conflicts
            .bound()
            .max(known + (known + conflicts.bound()) % 2),
    );
    search.offer(lines::solve(board));
    let allow = |nodes| search.aim() != Aim::Quick || nodes < 1_000_000;
    deepen::deepen(board, &conflicts, search, search.threads(), allow);
}

/// Runs `work` once on each of so many threads, of which this one is number 0.
fn on_threads(threads: usize, work: impl Fn(usize) + Sync) {
    std::thread::scope(|scope| {
        for thread in 1..threads {
            let work = &work;
            scope.spawn(move || work(thread));
        }
        work(0);
    });
}
