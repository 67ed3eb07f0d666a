//! A* over single pushes, for the fewest steps or the fewest pushes.
//!
//! The heuristic is the matching, which is admissible, and a position is reopened if a cheaper way
//! to it turns up. So the least estimate (cost plus heuristic) still open is a lower bound, the
//! first solution taken is a shortest, and a search that runs dry proves that there is nothing
//! below its ceiling.

use super::{
    bitboard::Bitboard,
    board::{Board, Position, Push},
    corral::{Corrals, pi_corral_crates},
    matching::Matching,
    meter::WorkMeter,
    transposition::TranspositionTable,
};

/// Corrals cost more than they save in a search with fewer positions.
const CORRALS_FROM: usize = 20_000;

pub(super) enum Verdict {
    Found(Vec<Push>),
    /// Nothing costs less than the ceiling.
    Exhausted,
    OutOfMemory,
    Paused,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    cost: u32,
    push: Push,
    closed: bool,
}

pub(super) struct AStar<const N: usize> {
    board: Board<N>,
    by_steps: bool,
    /// What a step without a push costs, and one with.
    walk_cost: usize,
    push_cost: usize,
    most_bytes: usize,
    matching: Matching<N>,
    corrals: Corrals<N>,
    table: TranspositionTable<N>,
    nodes: Vec<Node>,
    /// The open nodes by their estimates, counted from `base`. The newest goes first.
    open: Vec<Vec<u32>>,
    waiting: usize,
    base: usize,
    level: usize,
    /// Each legal push, with its cost.
    pushes: Vec<(Push, usize)>,
}

impl<const N: usize> AStar<N> {
    pub fn new(board: Board<N>, mut start: Position<N>, by_steps: bool, bytes: usize) -> Self {
        if !by_steps {
            let region = board.region(start.crates, start.player.into());
            start = Position::normalized(start.crates, region);
        }
        let mut table = TranspositionTable::new();
        table.insert(start);
        let root = Node {
            parent: 0,
            cost: 0,
            push: Push::default(),
            closed: false,
        };
        Self {
            matching: Matching::new(&board, bytes / 16),
            corrals: Corrals::new(bytes / 16),
            board,
            by_steps,
            walk_cost: 1,
            push_cost: 1,
            most_bytes: bytes / 4 * 3,
            table,
            nodes: vec![root],
            open: vec![vec![0]],
            waiting: 1,
            base: 0,
            level: 0,
            pushes: Vec::new(),
        }
    }

    /// For a search by steps that has not begun: it then counts both metrics in one cost.
    pub fn weighted(self, walk_cost: usize, push_cost: usize) -> Self {
        Self {
            walk_cost,
            push_cost,
            ..self
        }
    }

    /// No solution below the ceiling costs less.
    pub fn lower_bound(&self) -> usize {
        self.base + self.level
    }

    /// Looks for a solution that costs less than `ceiling`, which must never rise between calls.
    pub fn run(&mut self, ceiling: usize, work: u64, meter: &mut WorkMeter) -> Verdict {
        let end = meter.work().saturating_add(work);
        loop {
            if self.waiting == 0 || self.lower_bound() >= ceiling {
                return Verdict::Exhausted;
            }
            let Some(number) = self.open[self.level].pop() else {
                self.open[self.level] = Vec::new();
                self.level += 1;
                continue;
            };
            self.waiting -= 1;
            if let Some(verdict) = self.visit(number as usize, ceiling, meter) {
                return verdict;
            }
            if !meter.before(end) {
                return Verdict::Paused;
            }
        }
    }

    fn queue(&mut self, number: usize, estimate: usize, ceiling: usize) {
        if estimate < ceiling {
            let level = estimate.saturating_sub(self.base).max(self.level);
            if level >= self.open.len() {
                self.open.resize_with(level + 1, Vec::new);
            }
            self.open[level].push(number as u32);
            self.waiting += 1;
        }
    }

    fn visit(&mut self, number: usize, ceiling: usize, meter: &mut WorkMeter) -> Option<Verdict> {
        let (node, position) = (self.nodes[number], self.table[number]);
        if node.closed {
            return None;
        }
        meter.spend(4 * N);
        let (cost, loose) = (node.cost as usize, position.crates);
        if loose == self.board.goals {
            return Some(Verdict::Found(self.trace(number)));
        }
        let frozen = self.board.frozen(loose);
        let pushes_left = self.matching.bound(&self.board, loose, frozen, meter)?;
        let heuristic = pushes_left * self.push_cost;
        if number == 0 {
            self.base = heuristic;
        } else if cost + heuristic > self.lower_bound() {
            self.queue(number, cost + heuristic, ceiling);
            return None;
        }
        self.nodes[number].closed = true;
        if !self.list_pushes(number, meter) {
            return None;
        }
        for index in (0..self.pushes.len()).rev() {
            let bytes = self.table.bytes() + size_of_val(&self.nodes[..]) + 8 * self.waiting;
            if bytes > self.most_bytes || self.nodes.len() >= i32::MAX as usize {
                return Some(Verdict::OutOfMemory);
            }
            if meter.spend(3 * N) {
                // The position is only half expanded, so it must still count as open.
                self.nodes[number].closed = false;
                self.queue(number, 0, usize::MAX);
                return Some(Verdict::Paused);
            }
            let (push, push_cost) = self.pushes[index];
            let [_, from, to] = push.squares(self.board.stride);
            let change = match (self.matching.share(from), self.matching.share(to)) {
                (Some(before), Some(after)) => after - before,
                _ => continue,
            };
            let left = pushes_left.saturating_add_signed(change as isize);
            let estimate = cost + push_cost + left * self.push_cost;
            let crates = position.crates.moved(from, to);
            if estimate >= ceiling || self.board.push_freezes(crates, to) {
                continue;
            }
            let next = match self.by_steps {
                true => Position::new(crates, from),
                false => Position::normalized(crates, self.board.region(crates, from)),
            };
            let node = Node {
                parent: number as u32,
                cost: (cost + push_cost) as u32,
                push,
                closed: false,
            };
            let (child, new) = self.table.insert(next);
            if new {
                self.nodes.push(node);
            } else if node.cost < self.nodes[child].cost {
                self.nodes[child] = node;
            } else {
                continue;
            }
            self.queue(child, estimate, ceiling);
        }
        None
    }

    /// Fills `pushes`, nearest first where steps count. Says whether the position may be solvable.
    fn list_pushes(&mut self, number: usize, meter: &mut WorkMeter) -> bool {
        let (board, position) = (&self.board, self.table[number]);
        let (stride, free) = (board.stride, board.floor - position.crates);
        let seeks_corrals = self.nodes.len() > CORRALS_FROM;
        // Where steps count, the walk below finds out for itself what the player can reach.
        let region = match self.by_steps && !seeks_corrals {
            true => free,
            false => board.region(position.crates, position.player.into()),
        };
        let mut loose = position.crates;
        if seeks_corrals {
            let near = Bitboard::one(self.nodes[number].push.squares(stride)[2]);
            let deadlock = self
                .corrals
                .find_deadlock(board, loose, region, near, meter);
            if deadlock.is_some() {
                return false;
            }
        }
        if !self.by_steps {
            loose = pi_corral_crates(board, loose, region, meter);
        }
        let stands = [0, 1, 2, 3].map(|direction| {
            (loose & board.movable(direction, region, free)).shifted(direction + 2, stride)
        });
        self.pushes.clear();
        let mut wanted = stands[0] | stands[1] | stands[2] | stands[3];
        let mut reached = match self.by_steps {
            true => Bitboard::one(position.player.into()),
            false => region,
        };
        let mut push_cost = self.push_cost;
        while !wanted.is_empty() {
            for stand in (wanted & reached).squares() {
                for direction in (0..4).filter(|&direction| stands[direction].has(stand)) {
                    let push = Push::new(board.beside(stand, direction), direction);
                    self.pushes.push((push, push_cost));
                }
            }
            let further = reached.dilated4(stride) & free;
            if further == reached {
                break;
            }
            (wanted, reached) = (wanted - reached, further);
            push_cost += self.walk_cost;
            if meter.spend(N / 4) && !self.pushes.is_empty() {
                break;
            }
        }
        true
    }

    fn trace(&self, mut number: usize) -> Vec<Push> {
        let mut pushes = Vec::new();
        while number != 0 {
            pushes.push(self.nodes[number].push);
            number = self.nodes[number].parent as usize;
        }
        pushes.reverse();
        pushes
    }
}
