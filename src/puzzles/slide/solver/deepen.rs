//! Proofs, by iterative deepening (Korf's IDA*).
//!
//! A search that finds no solution within a limit proves that there is none. Each move takes the gap
//! to a cell of the other colour, so all solutions have the same parity, and the limit rises by two.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::super::{Direction, Slide};
use super::on_threads;
use crate::search::Search;

/// The moves from one board, pruned by a lower bound.
pub(super) trait Tree: Sync {
    /// A solution of at most `limit` moves that begins with `opening`, if there is one. Now and then
    /// it tells `carry_on` how many more nodes it has seen, and gives up if the answer is no.
    fn explore(
        &self,
        opening: &[Direction],
        limit: usize,
        carry_on: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Vec<Direction>>;
}

/// Raises the search's bound until it meets a solution, the search stops, or `allow` refuses the
/// count of nodes so far.
pub(super) fn deepen(
    board: &Slide,
    tree: &impl Tree,
    search: &Search<'_, Slide>,
    threads: usize,
    allow: impl Fn(usize) -> bool + Sync,
) {
    /// Threads take turns at the openings of this length, once there is enough work to share.
    const OPENING: usize = 8;
    const WORTH_SHARING: usize = 50_000;
    let (nodes, cut_short) = (AtomicUsize::new(0), AtomicBool::new(false));
    while !search.stopped() {
        let limit = search.lower_bound();
        let shared = threads > 1 && limit > OPENING && nodes.load(Relaxed) > WORTH_SHARING;
        let openings = openings(board, if shared { OPENING } else { 0 });
        let taken = AtomicUsize::new(0);
        on_threads(if shared { threads } else { 1 }, |_| {
            let mut carry_on = |more| {
                let go = allow(nodes.fetch_add(more, Relaxed) + more) && !search.stopped();
                !cut_short.fetch_or(!go, Relaxed) && go
            };
            while let Some(opening) = openings.get(taken.fetch_add(1, Relaxed))
                && !cut_short.load(Relaxed)
            {
                if let Some(moves) = tree.explore(opening, limit, &mut carry_on) {
                    search.offer(moves);
                    cut_short.store(true, Relaxed);
                }
            }
        });
        if cut_short.load(Relaxed) {
            return;
        }
        search.prove(limit + 2);
    }
}

/// Every run of so many legal moves in which none undoes the last.
fn openings(board: &Slide, length: usize) -> Vec<Vec<Direction>> {
    let mut runs = vec![(board.gap(), Vec::new())];
    for _ in 0..length {
        for (gap, run) in std::mem::take(&mut runs) {
            for way in Direction::ALL {
                if let Some(next) = board.beside(gap, way)
                    && run.last() != Some(&way.opposite())
                {
                    runs.push((next, [&run[..], &[way]].concat()));
                }
            }
        }
    }
    runs.into_iter().map(|(_, run)| run).collect()
}
