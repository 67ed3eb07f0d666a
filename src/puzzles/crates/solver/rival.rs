//! Solves a part of a solution afresh. Trials cannot change a solution's plan, such as which way the
//! room is opened or where crates wait, but a new search may hit on a better one.

use std::ops::Range;

use super::{
    astar::Verdict,
    bidirectional::BidirectionalSearch,
    board::{Problem, Push},
    meter::WorkMeter,
    strategy,
    walk::Walker,
};
use crate::puzzle::Rng;

/// The runs of FESS that are tried in turn. Later ones would take too long.
const RUNS: u64 = 2 * strategy::ROUND as u64;

/// All of a solution, its end, its beginning or its middle.
fn part(total: usize, rng: &mut Rng) -> Range<usize> {
    let (choice, some) = (rng.below(4), rng.below(total));
    match choice {
        0 => 0..total,
        1 => some * 2 / 3..total,
        2 => 0..total - some * 2 / 3,
        _ => some / 2..some / 2 + total / 4 + rng.below(total) / 4,
    }
}

/// The solution with other pushes for a part of it, if run `number` of FESS finds any. Each push comes
/// with the steps that lead up to and make it.
pub(super) fn rival<const N: usize>(
    problem: &Problem,
    pushes: &[Push],
    number: u64,
    bytes: usize,
    meter: &mut WorkMeter,
) -> Option<Vec<(Push, usize)>> {
    let range = part(pushes.len(), &mut Rng::new("crates", "rival", number));
    let (before, after) = (&pushes[..range.start], &pushes[range.end..]);
    let mut walker = Walker::new(problem);
    let mut advance = |pushes: &[Push]| {
        pushes.iter().for_each(|&push| walker.skip(push));
        let has_crate = |&at: &usize| problem.grid.open[at] && !walker.grid.open[at];
        let crates = (0..problem.grid.open.len()).filter(has_crate);
        (crates.collect::<Vec<_>>(), walker.player)
    };
    let ((crates, player), (targets, _)) = (advance(before), advance(&pushes[range]));
    if crates == targets {
        return None;
    }
    let part = Problem {
        grid: problem.grid.clone(),
        crates,
        targets,
        player,
    };
    let (strategy, work) = strategy::nth(number % RUNS, &strategy::MOSTLY_PACKING);
    let mut search = BidirectionalSearch::<N>::new(&part, bytes, meter);
    let Verdict::Found(between) = search.run(strategy, number, work, meter) else {
        return None;
    };
    // The player may end where the rest cannot begin.
    let mut walker = Walker::new(problem);
    let all = before.iter().chain(&between).chain(after);
    all.map(|&push| Some((push, walker.make(push)?.len() + 1)))
        .collect()
}
