//! Corrals: parts of the floor that crates shut the player out of.
//!
//! Taking crates away never makes a position harder. So if the crates round a corral, alone in the
//! room, can neither open it nor all reach goals, the position is a deadlock.

use super::{
    bitboard::Bitboard,
    board::{Board, Position},
    meter::WorkMeter,
    transposition::TranspositionTable,
};
use crate::search::simd::natively;

/// A corral that takes more positions than this to settle gets the benefit of the doubt.
const NODE_LIMIT: usize = 120;
const MOST_CRATES: usize = 12;

pub(super) struct Corrals<const N: usize> {
    /// The barriers that have been searched. `deadlocked` holds the verdict on each.
    patterns: TranspositionTable<N>,
    deadlocked: Vec<bool>,
    most_bytes: usize,
    seen: TranspositionTable<N>,
}

impl<const N: usize> Corrals<N> {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            patterns: TranspositionTable::new(),
            deadlocked: Vec::new(),
            most_bytes,
            seen: TranspositionTable::new(),
        }
    }

    /// Looks at the corrals whose crates touch `near`, and gives the crates of one that is a deadlock.
    pub fn find_deadlock(
        &mut self,
        board: &Board<N>,
        crates: Bitboard<N>,
        region: Bitboard<N>,
        near: Bitboard<N>,
        meter: &mut WorkMeter,
    ) -> Option<Bitboard<N>> {
        let (stride, beyond) = (board.stride, board.floor - region);
        let shut = beyond - crates;
        if shut.is_empty() {
            return None;
        }
        let whole = (near & beyond).flood(beyond, stride);
        let mut tried = Bitboard::NONE;
        for corral in (shut & whole).parts(stride) {
            let barrier = corral.dilated4(stride) & crates;
            let barrier = barrier.dilated8(stride) & crates;
            if meter.spend(2 * N) {
                return None;
            }
            if barrier.meets(near) && barrier != tried {
                tried = barrier;
                if self.is_deadlocked(board, barrier, region, meter) {
                    return Some(barrier);
                }
            }
        }
        let all = (shut & whole).dilated8(stride) & crates;
        (!all.within(tried) && self.is_deadlocked(board, all, region, meter)).then_some(all)
    }

    fn is_deadlocked(
        &mut self,
        board: &Board<N>,
        barrier: Bitboard<N>,
        region: Bitboard<N>,
        meter: &mut WorkMeter,
    ) -> bool {
        if barrier.within(board.goals) || barrier.count() > MOST_CRATES {
            return false;
        }
        if self.patterns.bytes() > self.most_bytes {
            self.patterns.clear();
            self.deadlocked.clear();
        }
        meter.spend(2 * N);
        let region = region.flood(board.floor - barrier, board.stride);
        let start = Position::normalized(barrier, region);
        let (number, new) = self.patterns.insert(start);
        if new {
            let pen = (board.floor - region).dilated8(board.stride);
            let deadlocked = self.proves_deadlock(board, start, Some(pen), NODE_LIMIT, meter);
            self.deadlocked.push(deadlocked);
        }
        self.deadlocked[number]
    }

    /// Whether trying everything, within `node_limit` positions, fails to bring these crates to goals.
    /// With a `pen`, a crate that leaves it is taken away, and opening all corrals is enough.
    pub fn proves_deadlock(
        &mut self,
        board: &Board<N>,
        start: Position<N>,
        pen: Option<Bitboard<N>>,
        node_limit: usize,
        meter: &mut WorkMeter,
    ) -> bool {
        natively(
            #[inline(always)]
            || {
                self.seen.clear();
                let mut open = vec![self.seen.insert(start).0];
                while let Some(number) = open.pop() {
                    let Position { crates, player, .. } = self.seen[number];
                    if crates.within(board.goals) || self.seen.len() > node_limit {
                        return false;
                    }
                    let (region, free) =
                        (board.region(crates, player.into()), board.floor - crates);
                    for direction in 0..4 {
                        for from in (crates & board.movable(direction, region, free)).squares() {
                            let (to, player) = board.after(from, direction);
                            let crates = crates.moved(from, to);
                            if meter.spend(3 * N) {
                                return false;
                            }
                            if board.has_freeze_deadlock(crates) {
                                continue;
                            }
                            let crates = crates & pen.unwrap_or(crates);
                            let region = board.region(crates, player);
                            if pen.is_some() && region | crates == board.floor {
                                return false;
                            }
                            if let (number, true) =
                                self.seen.insert(Position::normalized(crates, region))
                            {
                                open.push(number);
                            }
                        }
                    }
                }
                true
            },
        )
    }
}

/// The crates that are worth pushing next: all, unless there is a PI-corral.
///
/// That is a corral which must be disturbed, where any first push of its barrier goes inwards and can
/// be made now. Such a push is in the way of nothing that could come before it, so it may as well
/// come first. This keeps the fewest pushes, but not the fewest steps.
pub(super) fn pi_corral_crates<const N: usize>(
    board: &Board<N>,
    crates: Bitboard<N>,
    region: Bitboard<N>,
    meter: &mut WorkMeter,
) -> Bitboard<N> {
    let (stride, shut) = (board.stride, board.floor - region - crates);
    let mut best = (usize::MAX, crates);
    for mut corral in shut.parts(stride) {
        let mut barrier = Bitboard::NONE;
        while !meter.spend(2 * N) {
            barrier = barrier | (corral.dilated4(stride) & crates);
            let free = board.floor - barrier;
            let (mut needed, mut pushes, mut leaks) = (Bitboard::NONE, Bitboard::NONE, false);
            for direction in 0..4 {
                let first = barrier & board.movable(direction, free - corral, free);
                let behind = first.shifted(direction + 2, stride);
                let ahead = first.shifted(direction, stride);
                let now = (behind & region).shifted(direction, stride);
                let now = now.shifted(direction, stride);
                leaks |= now.meets(region);
                needed = needed | (behind - region) | (now - corral);
                pushes = pushes | ahead;
            }
            if leaks {
                break;
            }
            if needed.is_empty() {
                let unfinished = !barrier.within(board.goals) || corral.meets(board.goals);
                if unfinished && pushes.count() < best.0 {
                    best = (pushes.count(), barrier);
                }
                break;
            }
            barrier = barrier | (needed & crates);
            corral = (corral | (needed & shut)).flood(shut, stride);
        }
    }
    best.1
}
