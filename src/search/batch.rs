//! Solving many positions at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::fork_join;
use crate::puzzle::{Effort, Puzzle, Solution, SolveError};

/// Solves each position, and gives the results in their order.
///
/// The effort's [threads](Effort::threads) are shared among the positions, and so is its cap on
/// memory. Its time limit is for each position.
///
/// ```
/// use unscramble::{Effort, Puzzle, Recipe, lock::Lock, solve_all};
///
/// let deal = |index| Lock::generate(&Recipe::seeded("batch").index(index));
/// let locks = (0..100).map(deal).collect::<Result<Vec<_>, _>>()?;
/// let results = solve_all(&locks, &Effort::optimal().threads(4));
/// assert!(results.iter().flatten().filter(|solution| solution.optimal).count() == 100);
/// # Ok::<(), unscramble::Malformed>(())
/// ```
pub fn solve_all<P: Puzzle>(
    positions: &[P],
    effort: &Effort,
) -> Vec<Result<Solution<P::Move>, SolveError>> {
    map_in_parallel(positions.len(), effort, |index, effort| {
        positions[index].try_solve(effort)
    })
}

/// Runs `work` for each of `0..count` with its share of an effort, and gives the results in order.
pub(crate) fn map_in_parallel<T: Send>(
    count: usize,
    effort: &Effort,
    work: impl Fn(usize, &Effort) -> T + Sync,
) -> Vec<T> {
    let workers = effort.threads.min(count).max(1);
    let mut each = effort.clone().threads(effort.threads / workers);
    each.sharers = workers;
    let taken = AtomicUsize::new(0);
    let next = || {
        let index = taken.fetch_add(1, Relaxed);
        (index < count).then(|| (index, work(index, &each)))
    };
    let shares = fork_join(0..workers, |_| Vec::from_iter(std::iter::from_fn(next)));
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
