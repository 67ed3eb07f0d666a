//! The exhaustive search: one length after another, and for each, every pair of quotas.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    descent::{Descent, Exit},
    grid::{self, AXES, Grid},
    group::Group,
    quota::{Quota, Quotas},
};

/// A search that can be left and taken up again.
pub(super) struct Proof<'a, const N: usize> {
    group: &'a Group,
    grid: Grid<N>,
    squares: usize,
    possible: [Quotas<N>; 2],
    fewest: [usize; 2],
    /// No solution is shorter.
    length: usize,
    /// The quotas of that length that are not yet ruled out, once they have been listed.
    open: Option<Vec<[Quota<N>; 2]>>,
}

impl<'a, const N: usize> Proof<'a, N> {
    /// The lengths of a board's solutions differ by multiples of this. Each move changes the parity
    /// of one place on the diagonal. With an even side, a solved board has an even number of odd
    /// places there, so the start fixes the parity of the length.
    pub const STRIDE: usize = if N.is_multiple_of(2) { 2 } else { 1 };

    pub fn new(group: &'a Group, grid: Grid<N>, squares: usize) -> Self {
        let possible = AXES.map(|axis| Quotas::new(group, &grid, squares, axis));
        let fewest = possible.each_ref().map(Quotas::fewest);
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

    /// Raises the bound, or finds a solution that meets it, unless `go_on` ends the search first.
    pub fn deepen(
        &mut self,
        threads: usize,
        go_on: &(dyn Fn() -> bool + Sync),
    ) -> Result<(), Exit> {
        let open = self.open.take().unwrap_or_else(|| self.quotas());
        let (next, solution) = (AtomicUsize::new(0), Mutex::new(None));
        let found = || solution.lock().unwrap_or_else(PoisonError::into_inner);
        let go_on = || go_on() && found().is_none();
        let unfinished = crate::search::fork_join(0..threads.min(open.len()), |_| {
            let mut descent = Descent::new(self.group, grid::exchanges(self.squares), &go_on);
            loop {
                let &quotas = open.get(next.fetch_add(1, Relaxed))?;
                match descent.run(self.grid, &self.possible, quotas) {
                    Ok(()) => continue,
                    Err(Exit::Solved(steps)) => *found() = Some(steps),
                    Err(Exit::Stopped) => {}
                }
                return Some(quotas);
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
    fn quotas(&self) -> Vec<[Quota<N>; 2]> {
        let mut pairs = Vec::new();
        for row_moves in self.fewest[0]..=self.length - self.fewest[1] {
            let columns = self.possible[1].of_total(self.length - row_moves);
            for rows in self.possible[0].of_total(row_moves) {
                pairs.extend(columns.iter().map(|&columns| [rows, columns]));
            }
        }
        let unevenness = |pair: &[Quota<N>; 2]| -> u32 {
            let quotas = pair.as_flattened().iter();
            quotas.map(|&moves| u32::from(moves).pow(2)).sum()
        };
        pairs.sort_by_cached_key(unevenness);
        pairs
    }
}
