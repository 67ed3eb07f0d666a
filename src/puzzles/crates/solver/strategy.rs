//! The ways to look for a first solution. No one way suits every room, and a search that is going to
//! succeed mostly does so early, so many short runs of different kinds beat one long one.

use super::{
    bitboard::{Bitboard, NARROW},
    board::Board,
    meter::WORK_PER_MS,
};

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
}

/// What counts most in a position's rank.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ranking {
    PackingFirst,
    ConnectivityFirst,
    /// Either can make up for the other.
    WeightedSum,
}

/// How FESS ranks positions and sorts them into cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct FessOptions {
    /// Whether ties go to crates near their goals. Those far away are less often in the way.
    pub prefer_near: bool,
    /// Whether an advisor picks a move that brings crates nearer to their goals.
    pub distance_advisor: bool,
    pub ranking: Ranking,
    /// Whether hotspots tell cells apart.
    pub hotspot_cells: bool,
    /// Whether a position that is worse than an ancestor leaves that ancestor's cell.
    pub own_cell: bool,
    pub novelty: Novelty,
}

/// What each of a position's features adds to its score in best-first search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    pub distance: usize,
    pub corrals: usize,
    pub blocked: usize,
    pub unpacked: usize,
    /// For each doubling of the moves that have brought a crate to the same square, in like positions.
    pub repeats: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SearchConfig {
    Fess(ProgressKind, FessOptions),
    BestFirst(Weights),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Strategy {
    /// Both ends search at once, with these shares of the work. Each pair is forwards, then backwards.
    Together([SearchConfig; 2], [u64; 2]),
    /// One end opens up its position. Then the ends take turns to make for the best position that the other has
    /// reached, which Politowski and Pohl call retargeting.
    Retargeting {
        first_end: usize,
        opening: SearchConfig,
        aimed: SearchConfig,
    },
}

/// A kind of run. Some name an end: 0 is forwards.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    Packing(usize),
    Retargeting(usize),
    BestFirst,
}

/// After so many runs, each kind has had a turn.
pub(super) const ROUND: usize = 8;
pub(super) type Round = [Kind; ROUND];

/// The kinds of run for a room whose crates start away from its targets. Their solutions are the least roundabout.
pub(super) const MOSTLY_PACKING: Round = {
    use Kind::*;
    [
        Packing(0),
        Retargeting(1),
        Packing(0),
        Packing(1),
        Packing(0),
        Retargeting(0),
        Packing(0),
        Packing(0),
    ]
};

/// The kinds of run for a room. Best-first search needs a narrow bitboard, and does best with few crates.
pub(super) fn round<const N: usize>(board: &Board<N>, crates: Bitboard<N>) -> Round {
    use Kind::*;
    let among_targets = (crates & board.goals.dilated8(board.stride)).count();
    let [first, second] = match crates.count() {
        ..=14 if N <= NARROW => [BestFirst, BestFirst],
        count if 3 * among_targets < count => return MOSTLY_PACKING,
        _ if N > NARROW => [Packing(0), Retargeting(1)],
        ..=18 => [BestFirst, BestFirst],
        _ => [Retargeting(1), BestFirst],
    };
    [
        Packing(0),
        Retargeting(0),
        first,
        Packing(1),
        Retargeting(1),
        Packing(0),
        second,
        Retargeting(0),
    ]
}

/// Choices that are the same for each number of a run.
struct Choices(u64);

impl Choices {
    fn below(&mut self, count: usize) -> usize {
        self.0 = (self.0 ^ self.0 >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((self.0 >> 32) % count as u64) as usize
    }

    fn of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    fn options(&mut self, rankings: &[Ranking], novelties: &[Novelty]) -> FessOptions {
        FessOptions {
            prefer_near: self.below(3) == 0,
            distance_advisor: false,
            ranking: self.of(rankings),
            hotspot_cells: self.below(2) == 0,
            own_cell: self.below(4) == 1,
            novelty: self.of(novelties),
        }
    }

    fn packing(&mut self, end: usize) -> Strategy {
        use {Novelty::*, Ranking::*};
        let mut draw = || {
            self.options(
                &[PackingFirst, WeightedSum, ConnectivityFirst],
                &[Cell, Square, Cell, Nothing, Square],
            )
        };
        let (own, other) = (draw(), draw());
        let packing_order = ProgressKind::PackingOrder {
            quarters: self.of(&[2, 1, 4, 4]),
            parking: self.below(10) != 1,
        };
        let packing = SearchConfig::Fess(packing_order, own);
        // With no packing order to follow, distance is the only sense of direction.
        let plain = SearchConfig::Fess(
            ProgressKind::Goals,
            FessOptions {
                prefer_near: true,
                ..other
            },
        );
        match end {
            0 => Strategy::Together([packing, plain], [5, 1]),
            _ => Strategy::Together([plain, packing], [1, 4]),
        }
    }

    fn retargeting(&mut self, first_end: usize) -> Strategy {
        let rankings = [Ranking::ConnectivityFirst, Ranking::WeightedSum];
        let options = FessOptions {
            distance_advisor: true,
            ..self.options(&rankings, &[Novelty::Cell, Novelty::Square])
        };
        Strategy::Retargeting {
            first_end,
            opening: SearchConfig::Fess(ProgressKind::Connectivity, options),
            aimed: SearchConfig::Fess(
                ProgressKind::Goals,
                FessOptions {
                    prefer_near: true,
                    ..options
                },
            ),
        }
    }

    fn best_first(&mut self) -> Strategy {
        let config = SearchConfig::BestFirst(Weights {
            distance: self.of(&[2, 2, 1, 4]),
            corrals: self.of(&[12, 30, 80]),
            blocked: self.of(&[0, 20]),
            unpacked: self.of(&[0, 12]),
            repeats: self.of(&[0, 4]),
        });
        match self.below(6) {
            first_end @ ..2 => Strategy::Retargeting {
                first_end,
                opening: config,
                aimed: config,
            },
            _ => Strategy::Together([config; 2], [1, 1]),
        }
    }
}

/// The strategy of a run, and the work that it may take.
pub(super) fn nth(number: u64, round: &Round) -> (Strategy, u64) {
    let mut choices = Choices(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let work = (30 + 12 * number) * WORK_PER_MS;
    match round[number as usize % ROUND] {
        Kind::Packing(end) => (choices.packing(end), work),
        Kind::Retargeting(end) => (choices.retargeting(end), work),
        Kind::BestFirst => (choices.best_first(), 2 * work),
    }
}
