//! Finds a deadlock set: a few crates that are deadlocked even with the room to themselves.

use super::{
    bitboard::Bitboard,
    board::{Board, Position, Problem},
    corral::Corrals,
    meter::{WORK_PER_MS, WorkMeter},
};
use crate::search::sort_by_rank;

const BYTES: usize = 1 << 24;

/// The crates round a corral that can never be opened, if a brief search finds one.
pub(super) fn corral_deadlock<const N: usize>(problem: &Problem) -> Vec<usize> {
    let (board, start) = problem.forwards::<N>();
    let region = board.region(start.crates, problem.player);
    let mut meter = WorkMeter::new(&|| false).limited(2 * WORK_PER_MS);
    let barrier =
        Corrals::new(BYTES).find_deadlock(&board, start.crates, region, start.crates, &mut meter);
    barrier.map_or_else(Vec::new, |barrier| {
        minimize(&board, barrier, problem.player, &mut meter)
    })
}

/// The crates at fault in a position that is known to be a deadlock. None, if it cannot be narrowed
/// down.
pub(super) fn deadlocked_crates<const N: usize>(
    problem: &Problem,
    stop: &(dyn Fn() -> bool + Sync),
) -> Vec<usize> {
    const CLUSTER: usize = 5;
    let (board, start) = problem.forwards::<N>();
    let mut meter = WorkMeter::new(stop).limited(40 * WORK_PER_MS);
    let (mut corrals, stride) = (Corrals::new(BYTES), board.stride);
    let mut suspects = start.crates;
    let mut others = problem.crates.clone();
    'clusters: for size in 2..=CLUSTER.min(others.len() - 1) {
        for &centre in &problem.crates {
            let apart = |at: &usize| {
                (at / stride).abs_diff(centre / stride) + (at % stride).abs_diff(centre % stride)
            };
            sort_by_rank(&mut others, |at| apart(at) as i64);
            let cluster = Bitboard::of(others[..size].iter().copied());
            if is_deadlocked(&mut corrals, &board, cluster, problem.player, &mut meter) {
                suspects = cluster;
                break 'clusters;
            }
            if meter.spend(others.len()) {
                break 'clusters;
            }
        }
    }
    let set = minimize(
        &board,
        suspects,
        problem.player,
        &mut WorkMeter::new(stop).limited(40 * WORK_PER_MS),
    );
    let telling = set.len() < problem.crates.len() || set.len() <= CLUSTER;
    if telling { set } else { Vec::new() }
}

/// Shrinks a deadlock set, by leaving out each crate without which the rest are still deadlocked.
fn minimize<const N: usize>(
    board: &Board<N>,
    mut deadlocked: Bitboard<N>,
    player: usize,
    meter: &mut WorkMeter,
) -> Vec<usize> {
    let mut corrals = Corrals::new(BYTES);
    for square in deadlocked.squares() {
        let rest = deadlocked - Bitboard::one(square);
        if !meter.should_stop() && is_deadlocked(&mut corrals, board, rest, player, meter) {
            deadlocked = rest;
        }
    }
    deadlocked.squares().collect()
}

fn is_deadlocked<const N: usize>(
    corrals: &mut Corrals<N>,
    board: &Board<N>,
    crates: Bitboard<N>,
    player: usize,
    meter: &mut WorkMeter,
) -> bool {
    corrals.proves_deadlock(
        board,
        Position::new(crates, player),
        None,
        20_000 / N,
        meter,
    )
}
