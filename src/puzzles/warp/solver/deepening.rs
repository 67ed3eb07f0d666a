//! Iterative deepening: one length after another and, for each, a depth-first search of every feasible
//! pair of move counts, for the rows and for the columns.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    dfs::{DepthFirstSearch, Exit},
    grid::{self, AXES, Grid},
    group::Group,
    lower_bound::{FeasibleCounts, MoveCounts},
};
use crate::search::sort_by_rank;

/// A search that can be left and taken up again.
pub(super) struct IterativeDeepening<'a, const N: usize> {
    group: &'a Group,
    grid: Grid<N>,
    squares: usize,
    possible: [FeasibleCounts<N>; 2],
    fewest: [usize; 2],
    /// No solution is shorter.
    length: usize,
    /// The move counts of that length that are not yet ruled out, once they have been listed.
    open: Option<Vec<[MoveCounts<N>; 2]>>,
}

impl<'a, const N: usize> IterativeDeepening<'a, N> {
    /// The lengths of a board's solutions differ by multiples of this. Each move changes the parity
    /// of one place on the diagonal. With an even side, a solved board has an even number of odd
    /// places there, so the start fixes the parity of the length.
    pub const STRIDE: usize = if N.is_multiple_of(2) { 2 } else { 1 };

    pub fn new(group: &'a Group, grid: Grid<N>, squares: usize) -> Self {
        let possible = AXES.map(|axis| FeasibleCounts::new(group, &grid, squares, axis));
        let fewest = possible.each_ref().map(FeasibleCounts::fewest);
        Self {
            group,
            grid,
            squares,
            possible,
            fewest,
            length: fewest[0] + fewest[1],
            open: None,
        }
    }

    pub fn lower_bound(&self) -> usize {
        self.length
    }

    /// Raises the lower bound, or finds a solution that meets it, unless `go_on` ends the search first.
    pub fn next_iteration(
        &mut self,
        threads: usize,
        go_on: &(dyn Fn() -> bool + Sync),
    ) -> Result<(), Exit> {
        let open = self.open.take().unwrap_or_else(|| self.list_counts());
        let (next, solution) = (AtomicUsize::new(0), Mutex::new(None));
        let found = || solution.lock().unwrap_or_else(PoisonError::into_inner);
        let go_on = || go_on() && found().is_none();
        let unfinished = crate::search::fork_join(0..threads.min(open.len()), |_| {
            let mut dfs = DepthFirstSearch::new(self.group, grid::exchanges(self.squares), &go_on);
            loop {
                let &counts = open.get(next.fetch_add(1, Relaxed))?;
                match dfs.run(self.grid, &self.possible, counts) {
                    Ok(()) => continue,
                    Err(Exit::Solved(steps)) => *found() = Some(steps),
                    Err(Exit::Stopped) => {}
                }
                return Some(counts);
            }
        });
        let untried = open.iter().copied().skip(next.into_inner());
        let left: Vec<_> = unfinished.into_iter().flatten().chain(untried).collect();
        if left.is_empty() {
            self.length += Self::STRIDE;
            return Ok(());
        }
        self.open = Some(left);
        Err(found().take().map_or(Exit::Stopped, Exit::Solved))
    }

    /// Even shares come first, since most solutions have them.
    fn list_counts(&self) -> Vec<[MoveCounts<N>; 2]> {
        let mut pairs = Vec::new();
        for row_moves in self.fewest[0]..=self.length - self.fewest[1] {
            let columns = self.possible[1].of_total(self.length - row_moves);
            for rows in self.possible[0].of_total(row_moves) {
                pairs.extend(columns.iter().map(|&columns| [rows, columns]));
            }
        }
        let unevenness = |pair: &[MoveCounts<N>; 2]| -> i64 {
            let lines = pair.as_flattened().iter();
            lines.map(|&moves| i64::from(moves).pow(2)).sum()
        };
        sort_by_rank(&mut pairs, unevenness);
        pairs
    }
}
