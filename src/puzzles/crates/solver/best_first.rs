//! Greedy best-first search over single pushes or pulls.
//!
//! It looks at several times as many positions as FESS, and at none twice, which suits a small and crowded
//! room. No move is dropped unless it leads to a proven deadlock.

use super::{
    bitboard::Bitboard,
    board::{Board, Position},
    corral::pi_corral_crates,
    evaluation::MoveEvaluator,
    features,
    grid::MoveKind,
    meter::WorkMeter,
    strategy::Weights,
    tree::{Ending, SearchTree},
};
use crate::search::simd::natively;

pub(super) struct BestFirst<const N: usize> {
    pub tree: SearchTree<N>,
    weights: Weights,
    most_bytes: usize,
    /// The open positions, by score. The newest goes first.
    open: Vec<Vec<u32>>,
    /// None of those scores less.
    least: usize,
    best_score: usize,
    /// For each count of unpacked crates and of corrals, how many moves have ended on each square.
    arrivals: Vec<u32>,
}

/// A position that a move leads to.
struct Child<const N: usize> {
    position: Position<N>,
    to: usize,
    corrals: usize,
    distance: usize,
}

/// Whether the free sides of a square all join round its corners, so that a crate there splits nothing.
#[inline(always)]
fn is_skirted<const N: usize>(board: &Board<N>, free: Bitboard<N>, square: usize) -> bool {
    let mut runs = 0;
    for direction in 0..4 {
        let next = board.beside(square, direction);
        let joins = free.has(board.beside(square, direction + 3))
            & free.has(board.beside(next, direction + 3));
        runs += usize::from(free.has(next) & !joins);
    }
    runs <= 1
}

impl<const N: usize> BestFirst<N> {
    pub fn new(roots: &[Position<N>], weights: Weights, most_bytes: usize) -> Self {
        Self {
            tree: SearchTree::new(roots),
            weights,
            most_bytes,
            open: vec![(0..roots.len() as u32).collect()],
            least: 0,
            best_score: usize::MAX,
            arrivals: Vec::new(),
        }
    }

    /// Expands one position. `other` comes from the other end.
    pub fn step(
        &mut self,
        evaluator: &mut MoveEvaluator<N>,
        other: &SearchTree<N>,
        meter: &mut WorkMeter,
    ) -> Ending<N> {
        let lists = size_of_val(&self.open[..]) + size_of_val(&self.arrivals[..]);
        if self.tree.bytes() + lists + 8 * self.tree.table.len() > self.most_bytes {
            return Ending::OutOfMemory;
        }
        while let Some(bucket) = self.open.get_mut(self.least) {
            match bucket.pop() {
                Some(number) => {
                    return natively(
                        #[inline(always)]
                        || self.expand(number as usize, evaluator, other, meter),
                    );
                }
                None => self.least += 1,
            }
        }
        Ending::Exhausted
    }

    #[inline(always)]
    fn expand(
        &mut self,
        number: usize,
        evaluator: &mut MoveEvaluator<N>,
        other: &SearchTree<N>,
        meter: &mut WorkMeter,
    ) -> Ending<N> {
        let MoveEvaluator {
            board,
            matching,
            by_walls,
            ..
        } = evaluator;
        let Position { crates, player, .. } = self.tree.table[number];
        meter.spend(10 * N);
        let Some(bound) = matching.next_bound(board, crates, board.frozen(crates), meter) else {
            return Ending::Paused;
        };
        let (stride, region) = (board.stride, board.region(crates, player.into()));
        let chosen = match board.kind {
            MoveKind::Push => pi_corral_crates(board, crates, region, meter),
            MoveKind::Pull => crates,
        };
        let shut = board.floor - crates - region;
        let (corrals, barriers) = (shut.parts(stride).count(), shut.dilated4(stride));
        for direction in 0..4 {
            for from in (chosen & board.movable(direction, region, region | shut)).squares() {
                meter.spend(4 * N + 8);
                let (to, player) = board.after(from, direction);
                let crates = crates.moved(from, to);
                let free = board.floor - crates;
                if board.has_freeze_deadlock(crates) {
                    continue;
                }
                let keeps_corrals =
                    region.has(to) && !barriers.has(from) && is_skirted(board, free, to);
                let region = match keeps_corrals {
                    true => region.moved(to, from),
                    false => board.region(crates, player),
                };
                let position = Position::normalized(crates, region);
                if self.tree.table.find(&position).is_some() {
                    continue;
                }
                if let Some(theirs) = other.table.find(&position) {
                    return self.tree.meeting(number, other, theirs);
                }
                let (Some(before), Some(after)) = (matching.share(from), matching.share(to)) else {
                    continue;
                };
                let child = Child {
                    position,
                    to,
                    corrals: if keeps_corrals {
                        corrals
                    } else {
                        (free - region).parts(stride).count()
                    },
                    distance: bound.saturating_add_signed((after - before) as isize),
                };
                self.queue(child, number, board, *by_walls);
            }
        }
        Ending::Paused
    }

    #[inline(always)]
    fn queue(&mut self, child: Child<N>, parent: usize, board: &Board<N>, by_walls: Bitboard<N>) {
        /// Loops of the floor count against blocked passages, up to so many.
        const MOST_LOOPS: isize = 40;
        let (weights, crates) = (self.weights, child.position.crates);
        let (number, unpacked) = (self.tree.table.len(), (crates - board.goals).count());
        let mut score = weights.distance * child.distance
            + weights.corrals * child.corrals
            + weights.unpacked * unpacked;
        if weights.blocked > 0 {
            let blocked = features::blocked(board, crates, by_walls) + MOST_LOOPS;
            score += weights.blocked * blocked.max(0) as usize;
        }
        if score < self.best_score {
            (self.best_score, self.tree.best) = (score, number);
        }
        if weights.repeats > 0 {
            let at = (4 * unpacked + child.corrals.min(3)) * board.size() + child.to;
            self.arrivals.resize(self.arrivals.len().max(at + 1), 0);
            self.arrivals[at] += 1;
            score += weights.repeats * self.arrivals[at].ilog2() as usize;
        }
        if score >= self.open.len() {
            self.open.resize_with(score + 1, Vec::new);
        }
        self.open[score].push(number as u32);
        self.least = self.least.min(score);
        self.tree.add(child.position, parent as u32);
    }
}
