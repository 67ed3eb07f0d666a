//! Finds a few crates that are lost even with the room to themselves.

use super::{
    bits::Bits,
    corral::Corrals,
    course::{Course, Position, Problem},
    pace::{MOMENT, Pace},
};

const BYTES: usize = 1 << 24;

/// The crates round a corral that can never be opened, if a moment's work finds one.
pub(super) fn lost_corral<const N: usize>(problem: &Problem) -> Vec<usize> {
    let (course, start) = problem.forwards::<N>();
    let region = course.region(start.crates, problem.player);
    let mut pace = Pace::new(&|| false).limited(2 * MOMENT);
    let fence = Corrals::new(BYTES).lost(&course, start.crates, region, start.crates, &mut pace);
    fence.map_or_else(Vec::new, |fence| {
        fewest(&course, fence, problem.player, &mut pace)
    })
}

/// The crates at fault in a position that is known to be lost. None, if it cannot be narrowed down.
pub(super) fn culprits<const N: usize>(
    problem: &Problem,
    stop: &(dyn Fn() -> bool + Sync),
) -> Vec<usize> {
    const CLUSTER: usize = 5;
    let (course, start) = problem.forwards::<N>();
    let mut pace = Pace::new(stop).limited(40 * MOMENT);
    let (mut corrals, stride) = (Corrals::new(BYTES), course.stride);
    let mut suspects = start.crates;
    let mut others = problem.crates.clone();
    'clusters: for size in 2..=CLUSTER.min(others.len() - 1) {
        for &centre in &problem.crates {
            let apart = |at: &usize| {
                (at / stride).abs_diff(centre / stride) + (at % stride).abs_diff(centre % stride)
            };
            others.sort_by_key(apart);
            let cluster = Bits::of(others[..size].iter().copied());
            if is_lost(&mut corrals, &course, cluster, problem.player, &mut pace) {
                suspects = cluster;
                break 'clusters;
            }
            if pace.spend(others.len()) {
                break 'clusters;
            }
        }
    }
    let culprits = fewest(
        &course,
        suspects,
        problem.player,
        &mut Pace::new(stop).limited(40 * MOMENT),
    );
    let telling = culprits.len() < problem.crates.len() || culprits.len() <= CLUSTER;
    if telling { culprits } else { Vec::new() }
}

/// Leaves out each of some lost crates that the rest are lost without.
fn fewest<const N: usize>(
    course: &Course<N>,
    mut lost: Bits<N>,
    player: usize,
    pace: &mut Pace,
) -> Vec<usize> {
    let mut corrals = Corrals::new(BYTES);
    for square in lost.squares() {
        let rest = lost - Bits::one(square);
        if !pace.look() && is_lost(&mut corrals, course, rest, player, pace) {
            lost = rest;
        }
    }
    lost.squares().collect()
}

fn is_lost<const N: usize>(
    corrals: &mut Corrals<N>,
    course: &Course<N>,
    crates: Bits<N>,
    player: usize,
    pace: &mut Pace,
) -> bool {
    corrals.exhausts(
        course,
        Position::new(crates, player),
        None,
        20_000 / N,
        pace,
    )
}
