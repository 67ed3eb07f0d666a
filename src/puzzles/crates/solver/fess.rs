//! Feature space search (Shoham and Schaeffer, 2020).
//!
//! Positions fall into cells by their features, and the cells take turns, so that a dead end in one
//! cannot use up the time. Each plays its lightest move, where a move weighs as much as the moves on
//! its path that no advisor chose. No move is dropped unless it is proven lost, so a search that runs
//! dry proves that there is no solution.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::{
    bits::{Bits, NARROW},
    course::Position,
    features::{ADVISORS, Features, approvals},
    pace::Pace,
    stint::Stint,
    store::Store,
    strategy::{Manner, Novelty},
    survey::{Guide, Survey, Surveyor, after},
};

/// A position keeps only so many of its plain moves, until they have all been played.
const FIRST_BATCH: usize = 12;
/// How many lost moves an advisor may pass over.
const TRIES: usize = 6;
const ROOT: u32 = u32::MAX;

struct Node {
    parent: u32,
    weight: u32,
    /// The best rank on the path here. The node counts as being in that position's cell.
    rank: u64,
    cell: usize,
    /// The plain moves in `spare` that are yet to be queued.
    spare: std::ops::Range<u32>,
    /// Whether there are more beyond those.
    more: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    weight: u32,
    rank: u64,
    /// The newest goes first.
    node: Reverse<u32>,
    stint: Stint,
    advised: bool,
}

pub(super) enum Ending<const N: usize> {
    /// The positions from this search's root to the other's, a stint apart.
    Met(Vec<Position<N>>),
    Exhausted,
    OutOfMemory,
    Paused,
}

pub(super) struct Fess<const N: usize> {
    guide: Guide<N>,
    manner: Manner,
    /// Shuffles ties.
    seed: u64,
    most_bytes: usize,
    roots: usize,
    store: Store<N>,
    nodes: Vec<Node>,
    spare: Vec<(u64, Stint)>,
    cells: Vec<BinaryHeap<Reverse<Candidate>>>,
    cell_numbers: FxHashMap<(u16, [u8; 4]), usize>,
    /// For each cell, the squares that have had a crate; then, for each square, those that have had
    /// one at the same time.
    trodden: Vec<Bits<N>>,
    waiting: usize,
    turn: usize,
    surveyed: usize,
    best: usize,
}

impl<const N: usize> Fess<N> {
    pub fn new(
        roots: &[Position<N>],
        guide: Guide<N>,
        manner: Manner,
        seed: u64,
        most_bytes: usize,
    ) -> Self {
        let mut fess = Self {
            guide,
            manner,
            seed,
            most_bytes,
            roots: roots.len(),
            store: Store::new(),
            nodes: Vec::new(),
            spare: Vec::new(),
            cells: Vec::new(),
            cell_numbers: FxHashMap::default(),
            trodden: Vec::new(),
            waiting: 0,
            turn: 0,
            surveyed: 0,
            best: 0,
        };
        for &root in roots {
            fess.add(root, ROOT, 0);
        }
        fess
    }

    fn add(&mut self, position: Position<N>, parent: u32, weight: u32) {
        let above = self.nodes.get(parent as usize);
        let (rank, cell) = above.map_or((u64::MAX, 0), |node| (node.rank, node.cell));
        self.store.insert(position);
        self.nodes.push(Node {
            parent,
            weight,
            rank,
            cell,
            spare: 0..0,
            more: false,
        });
    }

    /// From a root to the position with this number.
    fn path(&self, number: usize) -> Vec<Position<N>> {
        let parent = |&at: &usize| Some(self.nodes[at].parent).filter(|&up| up != ROOT);
        let numbers = std::iter::successors(Some(number), |at| parent(at).map(|up| up as usize));
        let mut path: Vec<_> = numbers.map(|at| self.store[at]).collect();
        path.reverse();
        path
    }

    /// From a root to the best position so far.
    pub fn best_path(&self) -> Vec<Position<N>> {
        self.path(self.best)
    }

    pub fn best(&self) -> &Position<N> {
        &self.store[self.best]
    }

    /// Plays one move. `other` searches the other way, or just holds its roots.
    pub fn step(&mut self, surveyor: &mut Surveyor<N>, other: &Self, pace: &mut Pace) -> Ending<N> {
        if self.surveyed < self.roots {
            self.surveyed += 1;
            return self.expand(self.surveyed - 1, surveyor, other, pace);
        }
        if self.waiting == 0 {
            return if pace.look() {
                Ending::Paused
            } else {
                Ending::Exhausted
            };
        }
        let arrays = size_of_val(&self.nodes[..])
            + size_of_val(&self.spare[..])
            + size_of_val(&self.trodden[..]);
        let bytes = self.store.bytes() + arrays + 2 * self.waiting * size_of::<Candidate>();
        if bytes > self.most_bytes || self.spare.len() > i32::MAX as usize {
            return Ending::OutOfMemory;
        }
        // Every other turn goes to the best cell.
        self.turn += 1;
        let mut cell = self.nodes[self.best].cell;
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
                stint,
                ..
            } = candidate;
            if !candidate.advised {
                self.queue_spare(parent as usize, surveyor, pace);
            }
            let position = after(&self.store[parent as usize], stint);
            if self.store.find(&position).is_none() && !surveyor.is_lost(&position, stint, pace) {
                self.add(position, parent, candidate.weight);
                return self.expand(self.nodes.len() - 1, surveyor, other, pace);
            }
            if pace.spend(2 * N) {
                break;
            }
        }
        Ending::Paused
    }

    fn expand(
        &mut self,
        number: usize,
        surveyor: &mut Surveyor<N>,
        other: &Self,
        pace: &mut Pace,
    ) -> Ending<N> {
        let features = match surveyor.survey(self.store[number], &self.guide, &other.store, pace) {
            Survey::Lost => return Ending::Paused,
            Survey::Open(features) => features,
            Survey::Met(meeting) => {
                let mut path = self.path(number);
                path.extend(other.path(meeting).into_iter().rev());
                return Ending::Met(path);
            }
        };
        self.place(number, &features, surveyor.course.size());
        self.keep_spare(number, surveyor, false);
        self.advise(number, &features, surveyor, pace);
        self.queue_spare(number, surveyor, pace);
        Ending::Paused
    }

    /// Gives a new position its cell and its weight.
    fn place(&mut self, number: usize, features: &Features, squares: usize) {
        let (rank, best) = (features.rank(&self.manner), self.nodes[self.best].rank);
        let (node, novelty) = (&mut self.nodes[number], self.manner.novelty);
        let pairs = novelty == Novelty::Pair && N <= NARROW;
        let (width, old_cell) = (if pairs { squares + 1 } else { 1 }, node.cell);
        if rank < node.rank || self.manner.drifting {
            let cell = self.cell_numbers.entry(features.cell(&self.manner));
            (node.rank, node.cell) = (rank, *cell.or_insert(self.cells.len()));
            if node.cell == self.cells.len() {
                self.cells.push(BinaryHeap::new());
                self.trodden.resize(self.cells.len() * width, Bits::NONE);
            }
        }
        if rank < best {
            self.best = number;
        }
        let (crates, trodden) = (
            self.store[number].crates,
            &mut self.trodden[node.cell * width..],
        );
        let mut tread = |index: usize| {
            let old = trodden[index];
            trodden[index] = old | crates;
            !crates.within(old)
        };
        let new_square = tread(0);
        let new_pair = pairs && crates.squares().filter(|square| tread(square + 1)).count() > 0;
        node.weight = match novelty {
            Novelty::Cell if node.cell != old_cell => 0,
            Novelty::Square | Novelty::Pair if new_square => 0,
            Novelty::Pair if new_pair => node.weight.min(1),
            Novelty::Pair => node.weight + 1,
            _ => node.weight,
        };
    }

    /// Orders moves: by rank, then by chance.
    fn order(&self, rank: u64, stint: Stint) -> (u64, u64) {
        let name =
            u64::from(stint.from) << 32 | u64::from(stint.to) << 16 | u64::from(stint.player);
        (rank, (name ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    fn advise(
        &mut self,
        number: usize,
        features: &Features,
        surveyor: &mut Surveyor<N>,
        pace: &mut Pace,
    ) {
        let mut liked: Vec<_> = (surveyor.moves.iter())
            .map(|(stint, next)| (next, *stint, approvals(features, next)))
            .filter(|&(_, _, approvals)| approvals != 0)
            .map(|(next, stint, approvals)| {
                (self.order(next.rank(&self.manner), stint), stint, approvals)
            })
            .collect();
        let mut undecided = u8::MAX;
        for _ in 0..ADVISORS + TRIES {
            liked.retain(|&(_, _, approvals)| approvals & undecided != 0);
            let Some(best) = (0..liked.len()).min_by_key(|&index| liked[index].0) else {
                break;
            };
            let ((rank, _), stint, approvals) = liked.swap_remove(best);
            if !surveyor.is_lost(&after(&self.store[number], stint), stint, pace) {
                undecided &= !approvals;
                self.queue(number, rank, stint, true);
            }
        }
    }

    /// Keeps the first batch of the surveyor's moves, or the rest.
    fn keep_spare(&mut self, number: usize, surveyor: &Surveyor<N>, rest: bool) {
        let order = |&(stint, next): &(Stint, Features)| {
            (self.order(next.rank(&self.manner), stint), stint)
        };
        let mut moves: Vec<_> = surveyor.moves.iter().map(order).collect();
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
        self.spare
            .extend(kept.iter().map(|&((rank, _), stint)| (rank, stint)));
        let node = &mut self.nodes[number];
        (node.spare, node.more) = (first..self.spare.len() as u32, more && !rest);
    }

    fn queue_spare(&mut self, number: usize, surveyor: &mut Surveyor<N>, pace: &mut Pace) {
        if self.nodes[number].spare.is_empty() && self.nodes[number].more {
            surveyor.survey(self.store[number], &self.guide, &Store::new(), pace);
            self.keep_spare(number, surveyor, true);
        }
        if let Some(index) = self.nodes[number].spare.next() {
            let (rank, stint) = self.spare[index as usize];
            self.queue(number, rank, stint, false);
        }
    }

    fn queue(&mut self, number: usize, rank: u64, stint: Stint, advised: bool) {
        let Node { weight, cell, .. } = self.nodes[number];
        let (weight, node) = (weight + u32::from(!advised), Reverse(number as u32));
        self.cells[cell].push(Reverse(Candidate {
            weight,
            rank,
            node,
            stint,
            advised,
        }));
        self.waiting += 1;
    }
}
