//! The ways to run a feature search. No one way suits every room, and a search that is going to
//! succeed mostly does so early, so many short attempts of different kinds beat one long one.

use super::pace::MOMENT;

/// What one end of an attempt counts as progress.
#[derive(Clone, Copy, Debug)]
pub(super) enum Progress {
    /// Following a plan, made with so many quarters of the far end's squares as sinks.
    Plan { quarters: usize, waits: bool },
    /// Crates on goals, in any order.
    Goals,
    /// Only a clear floor and a short distance.
    Room,
}

/// What makes a position weigh nothing again, whatever the path to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Novelty {
    Nothing,
    /// It has entered another cell.
    Cell,
    /// It has a crate where no position of its cell had one.
    Square,
    /// The same, though a new pair of squares also counts for something.
    Pair,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Manner {
    /// Whether ties go to crates near their goals. Those far away are less often in the way.
    pub homeward: bool,
    /// Whether a clear floor can make up for packing, which otherwise comes first.
    pub blended: bool,
    /// Whether hotspots tell cells apart.
    pub fine: bool,
    /// Whether a position that is worse than an ancestor leaves that ancestor's cell.
    pub drifting: bool,
    pub novelty: Novelty,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tactic {
    pub progress: Progress,
    pub manner: Manner,
    /// This end's share of the work.
    pub share: u64,
}

/// Forwards, then backwards.
pub(super) type Strategy = [Tactic; 2];

/// After so many attempts, each kind has had a turn.
pub(super) const ROUND: usize = 8;

/// The strategy of an attempt, and the work that it may take.
pub(super) fn nth(number: u64) -> (Strategy, u64) {
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut pick = |count: u64| {
        bits = (bits ^ bits >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((bits >> 32) % count) as usize
    };
    let mut manner = || Manner {
        homeward: pick(2) == 0,
        blended: pick(3) == 1,
        fine: pick(2) == 0,
        drifting: pick(3) == 1,
        novelty: [
            Novelty::Cell,
            Novelty::Square,
            Novelty::Pair,
            Novelty::Nothing,
            Novelty::Square,
        ][pick(5)],
    };
    let manners = [manner(), manner()];
    let plan = Progress::Plan {
        quarters: [2, 1, 4, 4][pick(4)],
        waits: pick(10) != 1,
    };
    let ends = match number % ROUND as u64 {
        1 | 5 => [(Progress::Goals, 1), (plan, 3)],
        3 => [(Progress::Goals, 1), (Progress::Goals, 1)],
        7 => [(Progress::Room, 1), (Progress::Room, 1)],
        _ => [(plan, 4), (Progress::Goals, 1)],
    };
    let strategy = [0, 1].map(|end| Tactic {
        progress: ends[end].0,
        manner: Manner {
            // With no plan to follow, distance is the only sense of direction.
            homeward: manners[end].homeward || !matches!(ends[end].0, Progress::Plan { .. }),
            ..manners[end]
        },
        share: ends[end].1,
    });
    (strategy, (30 + 12 * number) * MOMENT)
}
