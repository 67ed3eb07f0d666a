//! Proofs, by IDA* (Korf, 1985).
//!
//! A search that finds no solution within a limit proves that there is none. Each move takes the gap
//! to a cell of the other colour, so all solutions have the same parity, and the limit rises by two.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::super::{Direction, Slide};
use crate::search::{Search, fork_join};

/// The moves from one board, pruned by an admissible heuristic.
pub(super) trait SearchTree: Sync {
    /// A solution of at most `limit` moves that begins with `prefix`, if there is one. Now and then
    /// it tells `keep_going` how many more nodes it has seen, and gives up if the answer is no.
    fn depth_first(
        &self,
        prefix: &[Direction],
        limit: usize,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Vec<Direction>>;
}

/// One iteration of IDA*: searches up to the lower bound, and raises it if there is no solution.
/// Gives the nodes that it took, or `None` if it found a solution, was stopped or passed `most`
/// nodes.
pub(super) fn run_iteration(
    board: &Slide,
    tree: &dyn SearchTree,
    search: &Search<'_, Slide>,
    threads: usize,
    most: usize,
) -> Option<usize> {
    /// Threads take turns at the prefixes of this length.
    const PREFIX_LENGTH: usize = 7;
    let limit = search.lower_bound();
    let shared = threads > 1 && limit > PREFIX_LENGTH;
    let prefixes = prefixes(board, if shared { PREFIX_LENGTH } else { 0 });
    let (taken, nodes) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let cut_short = AtomicBool::new(search.stopped());
    fork_join(0..threads, |_| {
        let mut keep_going = |more| {
            let halt = nodes.fetch_add(more, Relaxed) > most || search.stopped();
            !cut_short.fetch_or(halt, Relaxed) && !halt
        };
        while let Some(prefix) = prefixes.get(taken.fetch_add(1, Relaxed))
            && !cut_short.load(Relaxed)
        {
            if let Some(moves) = tree.depth_first(prefix, limit, &mut keep_going) {
                search.offer(moves);
                cut_short.store(true, Relaxed);
            }
        }
    });
    (!cut_short.into_inner()).then(|| {
        search.prove(limit + 2);
        nodes.into_inner()
    })
}

/// Every run of so many legal moves in which none undoes the last.
fn prefixes(board: &Slide, length: usize) -> Vec<Vec<Direction>> {
    let mut runs = vec![(board.gap(), Vec::new())];
    for _ in 0..length {
        for (gap, run) in std::mem::take(&mut runs) {
            for way in Direction::ALL {
                if let Some(next) = board.beside(gap, way)
                    && run.last() != Some(&way.inverse())
                {
                    runs.push((next, [&run[..], &[way]].concat()));
                }
            }
        }
    }
    runs.into_iter().map(|(_, run)| run).collect()
}
