//! Feature space search, or FESS (Shoham and Schaeffer, 2020).
//!
//! Positions fall into cells by their features, and the cells take turns, so that a dead end in one
//! cannot use up the time. Each plays its lightest move, where a move weighs as much as the moves
//! on its path that no advisor chose. No move is dropped unless it leads to a proven deadlock, so a
//! search that runs dry proves that there is no solution.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::{
    bitboard::Bitboard,
    board::Position,
    evaluation::{Evaluation, MoveEvaluator, ProgressMeasure, after},
    features::{ADVISORS, Features, approvals},
    macro_move::MacroMove,
    meter::WorkMeter,
    strategy::{FessOptions, Novelty},
    transposition::TranspositionTable,
    tree::{Ending, SearchTree},
};

/// A position keeps only so many of its plain moves, until they have all been played.
const FIRST_BATCH: usize = 12;
/// How many deadlocking moves an advisor may pass over.
const TRIES: usize = 6;

struct Node {
    weight: u32,
    /// The best rank on the path here. The node counts as being in that position's cell.
    rank: u64,
    cell: usize,
    /// The plain moves in `spare` that are yet to be queued.
    spare: std::ops::Range<u32>,
    /// Whether there are more beyond those.
    more: bool,
}

impl Node {
    fn new(weight: u32, rank: u64, cell: usize) -> Self {
        Self {
            weight,
            rank,
            cell,
            spare: 0..0,
            more: false,
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    weight: u32,
    rank: u64,
    /// The newest goes first.
    node: Reverse<u32>,
    macro_move: MacroMove,
    advised: bool,
}

pub(super) struct Fess<const N: usize> {
    pub tree: SearchTree<N>,
    progress: ProgressMeasure<N>,
    options: FessOptions,
    /// Shuffles ties.
    seed: u64,
    most_bytes: usize,
    roots: usize,
    nodes: Vec<Node>,
    spare: Vec<(u64, MacroMove)>,
    cells: Vec<BinaryHeap<Reverse<Candidate>>>,
    cell_numbers: FxHashMap<(u16, [u8; 4]), usize>,
    /// For each cell, the squares that have had a crate.
    occupied: Vec<Bitboard<N>>,
    waiting: usize,
    turn: usize,
    roots_expanded: usize,
}

impl<const N: usize> Fess<N> {
    pub fn new(
        roots: &[Position<N>],
        progress: ProgressMeasure<N>,
        options: FessOptions,
        seed: u64,
        most_bytes: usize,
    ) -> Self {
        Self {
            tree: SearchTree::new(roots),
            progress,
            options,
            seed,
            most_bytes,
            roots: roots.len(),
            nodes: Vec::from_iter(roots.iter().map(|_| Node::new(0, u64::MAX, 0))),
            spare: Vec::new(),
            cells: Vec::new(),
            cell_numbers: FxHashMap::default(),
            occupied: Vec::new(),
            waiting: 0,
            turn: 0,
            roots_expanded: 0,
        }
    }

    /// Plays one move. `other` comes from the other end.
    pub fn step(
        &mut self,
        evaluator: &mut MoveEvaluator<N>,
        other: &SearchTree<N>,
        meter: &mut WorkMeter,
    ) -> Ending<N> {
        if self.roots_expanded < self.roots {
            self.roots_expanded += 1;
            return self.expand(self.roots_expanded - 1, evaluator, other, meter);
        }
        if self.waiting == 0 {
            return Ending::Exhausted;
        }
        let arrays = size_of_val(&self.nodes[..])
            + size_of_val(&self.spare[..])
            + size_of_val(&self.occupied[..]);
        let bytes = self.tree.bytes() + arrays + 2 * self.waiting * size_of::<Candidate>();
        if bytes > self.most_bytes || self.spare.len() > i32::MAX as usize {
            return Ending::OutOfMemory;
        }
        // Every other turn goes to the best cell.
        self.turn += 1;
        let mut cell = self.nodes[self.tree.best].cell;
        if self.turn % 2 == 1 || self.cells[cell].is_empty() {
            self.turn |= 1;
            while self.cells[self.turn / 2 % self.cells.len()].is_empty() {
                self.turn += 2;
            }
            cell = self.turn / 2 % self.cells.len();
        }
        while let Some(Reverse(candidate)) = self.cells[cell].pop() {
            self.waiting -= 1;
            let Candidate {
                node: Reverse(parent),
                macro_move,
                ..
            } = candidate;
            if !candidate.advised {
                self.queue_spare(parent as usize, evaluator, meter);
            }
            let position = after(&self.tree.table[parent as usize], macro_move);
            if self.tree.table.find(&position).is_none()
                && !evaluator.is_deadlocked(&position, macro_move, meter)
            {
                let Node { rank, cell, .. } = self.nodes[parent as usize];
                self.tree.add(position, parent);
                self.nodes.push(Node::new(candidate.weight, rank, cell));
                return self.expand(self.nodes.len() - 1, evaluator, other, meter);
            }
            if meter.spend(2 * N) {
                break;
            }
        }
        Ending::Paused
    }

    fn expand(
        &mut self,
        number: usize,
        evaluator: &mut MoveEvaluator<N>,
        other: &SearchTree<N>,
        meter: &mut WorkMeter,
    ) -> Ending<N> {
        let features = match evaluator.evaluate(
            self.tree.table[number],
            &self.progress,
            &other.table,
            meter,
        ) {
            Evaluation::Deadlock => return Ending::Paused,
            Evaluation::Open(features) => features,
            Evaluation::Met(theirs) => return self.tree.meeting(number, other, theirs),
        };
        self.place(number, &features);
        self.keep_spare(number, evaluator, false);
        self.advise(number, &features, evaluator, meter);
        self.queue_spare(number, evaluator, meter);
        Ending::Paused
    }

    /// Gives a new position its cell and its weight.
    fn place(&mut self, number: usize, features: &Features) {
        let (rank, best) = (
            features.rank(&self.options),
            self.nodes[self.tree.best].rank,
        );
        let node = &mut self.nodes[number];
        let old_cell = node.cell;
        if rank < node.rank || self.options.own_cell {
            let cell = self.cell_numbers.entry(features.cell(&self.options));
            (node.rank, node.cell) = (rank, *cell.or_insert(self.cells.len()));
            if node.cell == self.cells.len() {
                self.cells.push(BinaryHeap::new());
                self.occupied.push(Bitboard::NONE);
            }
        }
        if rank < best {
            self.tree.best = number;
        }
        let (crates, occupied) = (
            self.tree.table[number].crates,
            &mut self.occupied[node.cell],
        );
        node.weight = match self.options.novelty {
            Novelty::Cell if node.cell != old_cell => 0,
            Novelty::Square if !crates.within(*occupied) => 0,
            _ => node.weight,
        };
        *occupied = *occupied | crates;
    }

    /// Orders moves: by rank, then by chance.
    fn order(&self, rank: u64, macro_move: MacroMove) -> (u64, u64) {
        let name = u64::from(macro_move.from) << 32
            | u64::from(macro_move.to) << 16
            | u64::from(macro_move.player);
        (rank, (name ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    fn advise(
        &mut self,
        number: usize,
        features: &Features,
        evaluator: &mut MoveEvaluator<N>,
        meter: &mut WorkMeter,
    ) {
        let mut liked: Vec<_> = (evaluator.moves.iter())
            .map(|(macro_move, next)| (next, *macro_move, approvals(features, next, &self.options)))
            .filter(|&(_, _, approvals)| approvals != 0)
            .map(|(next, macro_move, approvals)| {
                (
                    self.order(next.rank(&self.options), macro_move),
                    macro_move,
                    approvals,
                )
            })
            .collect();
        let mut undecided = u8::MAX;
        for _ in 0..ADVISORS + TRIES {
            liked.retain(|&(_, _, approvals)| approvals & undecided != 0);
            let Some(best) = (0..liked.len()).min_by_key(|&index| liked[index].0) else {
                break;
            };
            let ((rank, _), macro_move, approvals) = liked.swap_remove(best);
            if !evaluator.is_deadlocked(
                &after(&self.tree.table[number], macro_move),
                macro_move,
                meter,
            ) {
                undecided &= !approvals;
                self.queue(number, rank, macro_move, true);
            }
        }
    }

    /// Keeps the first batch of the evaluator's moves, or the rest.
    fn keep_spare(&mut self, number: usize, evaluator: &MoveEvaluator<N>, rest: bool) {
        let order = |&(macro_move, next): &(MacroMove, Features)| {
            (self.order(next.rank(&self.options), macro_move), macro_move)
        };
        let mut moves: Vec<_> = evaluator.moves.iter().map(order).collect();
        let split = moves.len().min(FIRST_BATCH);
        let more = split < moves.len();
        if more {
            moves.select_nth_unstable_by_key(split, |entry| entry.0);
        }
        let kept = if rest {
            &mut moves[split..]
        } else {
            &mut moves[..split]
        };
        kept.sort_unstable_by_key(|entry| entry.0);
        let first = self.spare.len() as u32;
        self.spare.extend(
            kept.iter()
                .map(|&((rank, _), macro_move)| (rank, macro_move)),
        );
        let node = &mut self.nodes[number];
        (node.spare, node.more) = (first..self.spare.len() as u32, more && !rest);
    }

    fn queue_spare(
        &mut self,
        number: usize,
        evaluator: &mut MoveEvaluator<N>,
        meter: &mut WorkMeter,
    ) {
        if self.nodes[number].spare.is_empty() && self.nodes[number].more {
            evaluator.evaluate(
                self.tree.table[number],
                &self.progress,
                &TranspositionTable::new(),
                meter,
            );
            self.keep_spare(number, evaluator, true);
        }
        if let Some(index) = self.nodes[number].spare.next() {
            let (rank, macro_move) = self.spare[index as usize];
            self.queue(number, rank, macro_move, false);
        }
    }

    fn queue(&mut self, number: usize, rank: u64, macro_move: MacroMove, advised: bool) {
        let Node { weight, cell, .. } = self.nodes[number];
        let (weight, node) = (weight + u32::from(!advised), Reverse(number as u32));
        self.cells[cell].push(Reverse(Candidate {
            weight,
            rank,
            node,
            macro_move,
            advised,
        }));
        self.waiting += 1;
    }
}
