//! Move evaluation for FESS: lists the macro moves of a position with their features, and detects
//! deadlocks.

use std::convert::identity;

use super::{
    bitboard::Bitboard,
    board::{Board, Position},
    corral::{Corrals, pi_corral_crates},
    features::{self, Features, Hotspots},
    grid::MoveKind,
    macro_move::{Arrival, MacroMove, MacroMoveGenerator},
    matching::Matching,
    meter::WorkMeter,
    packing_order::PackingOrder,
    transposition::TranspositionTable,
};
use crate::search::simd::natively;

/// Where a macro move ends if its crate vanishes.
const GONE: u16 = u16::MAX;

/// What counts as progress.
pub(super) enum ProgressMeasure<const N: usize> {
    /// Following a packing order.
    PackingOrder(PackingOrder<N>),
    /// Crates on goals, in any order.
    Goals,
    /// Only a clear floor and a short distance.
    Connectivity,
    /// Crates that leave `origins` and vanish at `sinks`, as when making a packing order.
    Vanish {
        origins: Bitboard<N>,
        sinks: Bitboard<N>,
        sink_distances: Vec<u16>,
    },
}

/// What all searches in one direction share.
pub(super) struct MoveEvaluator<const N: usize> {
    pub board: Board<N>,
    pub matching: Matching<N>,
    corrals: Corrals<N>,
    hotspots: Hotspots<N>,
    pub by_walls: Bitboard<N>,
    generator: MacroMoveGenerator,
    pub moves: Vec<(MacroMove, Features)>,
}

pub(super) enum Evaluation {
    Deadlock,
    /// The position's own features. Its moves are in `moves`.
    Open(Features),
    /// A macro move leads to the position of this number in the other search.
    Met(usize),
}

pub(super) fn after<const N: usize>(position: &Position<N>, macro_move: MacroMove) -> Position<N> {
    let crates = match macro_move.to {
        GONE => position.crates - Bitboard::one(macro_move.from.into()),
        to => position.crates.moved(macro_move.from.into(), to.into()),
    };
    Position::new(crates, macro_move.player.into())
}

impl<const N: usize> MoveEvaluator<N> {
    pub fn new(board: Board<N>, bytes: usize, meter: &mut WorkMeter) -> Self {
        Self {
            matching: Matching::new(&board, bytes / 2),
            corrals: Corrals::new(bytes / 4),
            hotspots: Hotspots::new(&board, meter),
            by_walls: features::by_walls(&board),
            generator: MacroMoveGenerator::new(board.size()),
            moves: Vec::new(),
            board,
        }
    }

    /// Whether a macro move has frozen a crate or closed a corral for good.
    pub fn is_deadlocked(
        &mut self,
        position: &Position<N>,
        macro_move: MacroMove,
        meter: &mut WorkMeter,
    ) -> bool {
        let board = &self.board;
        if macro_move.to == GONE {
            return false;
        }
        meter.spend(3 * N);
        board.has_freeze_deadlock(position.crates) || {
            let region = board.region(position.crates, position.player.into());
            let near = Bitboard::one(macro_move.to.into());
            let deadlock = self
                .corrals
                .find_deadlock(board, position.crates, region, near, meter);
            deadlock.is_some()
        }
    }

    pub fn evaluate(
        &mut self,
        position: Position<N>,
        progress: &ProgressMeasure<N>,
        other: &TranspositionTable<N>,
        meter: &mut WorkMeter,
    ) -> Evaluation {
        natively(
            #[inline(always)]
            || self.list_moves(position, progress, other, meter),
        )
    }

    #[inline(always)]
    fn list_moves(
        &mut self,
        position: Position<N>,
        progress: &ProgressMeasure<N>,
        other: &TranspositionTable<N>,
        meter: &mut WorkMeter,
    ) -> Evaluation {
        let Self {
            board,
            matching,
            moves,
            hotspots,
            ..
        } = self;
        let (crates, stride) = (position.crates, board.stride);
        // A closure can be marked for inlining only as an argument, hence `identity` below.
        let home = board.region(crates, position.player.into());
        let mut chosen = crates;
        let bound: i32;
        if let ProgressMeasure::Vanish { sink_distances, .. } = progress {
            bound = crates
                .squares()
                .map(|at| i32::from(sink_distances[at].min(255)))
                .sum();
        } else {
            match matching.next_bound(board, crates, board.frozen(crates), meter) {
                Some(pushes) => bound = pushes as i32,
                None => return Evaluation::Deadlock,
            }
            if board.kind == MoveKind::Push {
                chosen = pi_corral_crates(board, crates, home, meter);
            }
        }
        let share = identity(
            #[inline(always)]
            |square: u16| match progress {
                ProgressMeasure::Vanish { sink_distances, .. } => {
                    Some(sink_distances[usize::from(square)].min(255).into())
                }
                _ => matching.share(square.into()),
            },
        );
        let small = |count: usize| count.min(u8::MAX.into()) as u8;
        let measure = identity(
            #[inline(always)]
            |crates: Bitboard<N>, regions: usize, distance: i32| {
                let (unpacked, stranded) = match progress {
                    ProgressMeasure::PackingOrder(packing_order) => {
                        let (packed, stranded) = packing_order.progress(crates);
                        (usize::from(u16::MAX).saturating_sub(packed), stranded)
                    }
                    ProgressMeasure::Goals => ((crates - board.goals).count(), 0),
                    ProgressMeasure::Connectivity => (0, 0),
                    ProgressMeasure::Vanish { origins, .. } => {
                        (crates.count(), (crates & *origins).count())
                    }
                };
                let distance = distance.clamp(0, u16::MAX.into()) as u16;
                Features {
                    unpacked: unpacked as u16,
                    regions: small(regions),
                    blocked: (features::blocked(board, crates, self.by_walls) + 128).clamp(0, 255)
                        as u8,
                    stranded: small(stranded),
                    hotspots: small(hotspots.count(crates)),
                    distance,
                    unopened: u8::MAX,
                }
            },
        );
        let regions = |crates: Bitboard<N>| (board.floor - crates).parts(stride).take(255).count();
        let (mut met, mut gone, mut last) = (None, Vec::new(), (GONE, 0));
        moves.clear();
        let note = identity(
            #[inline(always)]
            |arrival: &Arrival<N>| {
                let (mut macro_move, next) = (arrival.macro_move, &arrival.position);
                if last.0 != macro_move.from {
                    last = (macro_move.from, bound - share(macro_move.from).unwrap_or(0));
                }
                if let ProgressMeasure::Vanish { sinks, .. } = progress {
                    if sinks.has(macro_move.to.into()) {
                        let crates = crates - Bitboard::one(macro_move.from.into());
                        let region = arrival.region.flood(board.floor - crates, stride);
                        (macro_move.to, macro_move.player) =
                            (GONE, Position::normalized(crates, region).player);
                        if gone
                            .last()
                            .is_none_or(|(old, _): &(MacroMove, _)| old.from != macro_move.from)
                        {
                            // The nearest crates leave first, so that the farthest are packed first.
                            let distance = share(macro_move.from).unwrap_or(0);
                            gone.push((macro_move, measure(crates, regions(crates), distance)));
                        }
                    }
                    if !gone.is_empty() {
                        return true;
                    }
                }
                met = other.find(next);
                if let Some(share) = share(macro_move.to) {
                    let mut features = measure(next.crates, arrival.regions, last.1 + share);
                    let opened = arrival.region - home - Bitboard::one(macro_move.from.into());
                    if !opened.is_empty() {
                        features.unopened -= small(opened.count());
                    }
                    moves.push((macro_move, features));
                }
                met.is_none()
            },
        );
        self.generator.each(board, position, chosen, meter, note);
        meter.spend(moves.len() * (N + 2));
        // Taking a crate away never hurts, so nothing else need be tried.
        if !gone.is_empty() {
            *moves = gone;
        }
        match met {
            Some(number) => Evaluation::Met(number),
            None => Evaluation::Open(measure(crates, regions(crates), bound)),
        }
    }
}
