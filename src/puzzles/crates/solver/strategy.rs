//! The ways to run FESS. No one way suits every room, and a search that is going to
//! succeed mostly does so early, so many short runs of different kinds beat one long one.

use super::meter::WORK_PER_MS;

/// What one end of a run counts as progress.
#[derive(Clone, Copy, Debug)]
pub(super) enum ProgressKind {
    /// Following a packing order, made with so many quarters of the far end's squares as sinks.
    PackingOrder { quarters: usize, parking: bool },
    /// Crates on goals, in any order.
    Goals,
    /// Only a clear floor and a short distance.
    Connectivity,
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

/// How FESS ranks positions and sorts them into cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct FessOptions {
    /// Whether ties go to crates near their goals. Those far away are less often in the way.
    pub prefer_near: bool,
    /// Whether a clear floor can make up for packing, which otherwise comes first.
    pub weighted_sum: bool,
    /// Whether hotspots tell cells apart.
    pub hotspot_cells: bool,
    /// Whether a position that is worse than an ancestor leaves that ancestor's cell.
    pub own_cell: bool,
    pub novelty: Novelty,
}

/// How the search from one end is set up.
#[derive(Clone, Copy, Debug)]
pub(super) struct SearchConfig {
    pub progress: ProgressKind,
    pub options: FessOptions,
    /// This end's share of the work.
    pub share: u64,
}

/// Forwards, then backwards.
pub(super) type Strategy = [SearchConfig; 2];

/// After so many runs, each kind has had a turn.
pub(super) const ROUND: usize = 8;

/// The strategy of a run, and the work that it may take.
pub(super) fn nth(number: u64) -> (Strategy, u64) {
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut pick = |count: u64| {
        bits = (bits ^ bits >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((bits >> 32) % count) as usize
    };
    let mut draw = || FessOptions {
        prefer_near: pick(2) == 0,
        weighted_sum: pick(3) == 1,
        hotspot_cells: pick(2) == 0,
        own_cell: pick(3) == 1,
        novelty: [
            Novelty::Cell,
            Novelty::Square,
            Novelty::Pair,
            Novelty::Nothing,
            Novelty::Square,
        ][pick(5)],
    };
    let options = [draw(), draw()];
    let packing_order = ProgressKind::PackingOrder {
        quarters: [2, 1, 4, 4][pick(4)],
        parking: pick(10) != 1,
    };
    let ends = match number % ROUND as u64 {
        1 | 5 => [(ProgressKind::Goals, 1), (packing_order, 3)],
        3 => [(ProgressKind::Goals, 1), (ProgressKind::Goals, 1)],
        7 => [
            (ProgressKind::Connectivity, 1),
            (ProgressKind::Connectivity, 1),
        ],
        _ => [(packing_order, 4), (ProgressKind::Goals, 1)],
    };
    let strategy = [0, 1].map(|end| SearchConfig {
        progress: ends[end].0,
        options: FessOptions {
            // With no packing order to follow, distance is the only sense of direction.
            prefer_near: options[end].prefer_near
                || !matches!(ends[end].0, ProgressKind::PackingOrder { .. }),
            ..options[end]
        },
        share: ends[end].1,
    });
    (strategy, (30 + 12 * number) * WORK_PER_MS)
}
