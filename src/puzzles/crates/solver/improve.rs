//! What is done for a given solution before and after the scheduler has it.

use rustc_hash::FxHashMap;

use super::{
    astar::{AStar, Verdict},
    board::{Problem, Push},
    mapping::RoomMapping,
    meter::{WORK_PER_MS, WorkMeter},
    scheduler::{Scheduler, usable_bytes},
    shorten::{Objective, Shortener},
    walk::Walker,
};
use crate::{
    puzzles::crates::Crates,
    search::{Aim, Metric, Search, Searchable, zobrist},
};

/// Where pushes count, they get this share of the time, and steps the rest.
const PUSHES_SHARE: f64 = 0.85;
/// Ties are broken until so many trials in a row have gained nothing or, with no time limit, until
/// this much work is done.
const TIE_PATIENCE: u64 = 1000;
const QUICK_TIE_WORK: u64 = 1000 * WORK_PER_MS;
/// A* breaks the ties of a proven solution of up to so many steps, if this much work is enough.
const EXACT_TIE_STEPS: usize = 500;
const EXACT_TIE_WORK: u64 = 300 * WORK_PER_MS;

pub(super) fn improve<const N: usize>(mapping: &RoomMapping, search: &Search<'_, Crates>) {
    let best = || mapping.pushes(&search.best_moves().unwrap_or_default());
    let offer = |pushes: &[Push]| mapping.steps(pushes).map(|steps| search.offer(steps));
    if search.is_interrupted() {
        return;
    }
    let pushes: Vec<Push> = best().into_iter().map(|(push, _)| push).collect();
    offer(&pushes);
    offer(&without_push_loops(&mapping.problem, &pushes));
    let (share, objective) = match search.metric() {
        Metric::Moves => (1.0, Objective::Steps),
        Metric::Pushes => (PUSHES_SHARE, Objective::StepsWithinPushes),
    };
    // However the scheduler ends, a solution stands.
    _ = search.for_a_share(share, || Scheduler::improving(mapping, search).run::<N>());
    if matches!(search.aim(), Aim::First | Aim::AtMost(_)) {
        return;
    }
    let stop = || search.is_interrupted();
    let most = search.remaining().map_or(QUICK_TIE_WORK, |_| u64::MAX);
    let mut meter = WorkMeter::new(&stop).limited(most);
    let mut shortener = Shortener::new(&mapping.problem, objective, usable_bytes(search), 0);
    shortener.adopt(&best());
    let patience = TIE_PATIENCE.min(20 * shortener.pushes.len() as u64);
    while shortener.idle_trials() < patience && !meter.should_stop() {
        shortener.trial::<N>(&mut meter);
    }
    offer(&shortener.pushes);
    if search.best() <= Some(search.lower_bound()) {
        least_of_both::<N>(mapping, search).inspect(|pushes| _ = offer(pushes));
    }
}

/// Trials move only the crates that the solution moves. This looks at all, with the metric weighted
/// above anything that the other could save.
fn least_of_both<const N: usize>(
    mapping: &RoomMapping,
    search: &Search<'_, Crates>,
) -> Option<Vec<Push>> {
    let best = search.best_moves()?;
    let (steps, pushes) = (best.len(), Crates::cost(&best, Metric::Pushes));
    if steps > EXACT_TIE_STEPS {
        return None;
    }
    let (walk_cost, push_cost) = match search.metric() {
        Metric::Moves => (pushes, pushes + 1),
        Metric::Pushes => (1, steps + 1),
    };
    let ceiling = (steps - pushes) * walk_cost + pushes * push_cost;
    let (board, start) = mapping.problem.forwards::<N>();
    let mut astar =
        AStar::new(board, start, true, usable_bytes(search)).weighted(walk_cost, push_cost);
    let stop = || search.is_interrupted();
    match astar.run(ceiling, EXACT_TIE_WORK, &mut WorkMeter::new(&stop)) {
        Verdict::Found(pushes) => Some(pushes),
        _ => None,
    }
}

/// Skips the pushes that bring the crates back to where they were, if the player can walk to the next.
fn without_push_loops(problem: &Problem, pushes: &[Push]) -> Vec<Push> {
    let stride = problem.grid.stride;
    let mut hashes = vec![0];
    for (index, push) in pushes.iter().enumerate() {
        let [_, from, to] = push.squares(stride);
        hashes.push(hashes[index] ^ zobrist(from) ^ zobrist(to));
    }
    let last_visits: FxHashMap<u64, usize> = hashes.iter().copied().zip(0..).collect();
    let (mut walker, mut kept, mut next) = (Walker::new(problem), Vec::new(), 0);
    while next < pushes.len() {
        let last = last_visits[&hashes[next]];
        let stand = pushes.get(last).map(|push| push.squares(stride)[0]);
        let way = stand.filter(|_| last > next);
        if way.is_some_and(|stand| walker.route(walker.player, stand, usize::MAX).is_some()) {
            next = last;
        }
        walker.skip(pushes[next]);
        kept.push(pushes[next]);
        next += 1;
    }
    kept
}
