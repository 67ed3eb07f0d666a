//! The optimal solver: IDA* (Korf, 1997). An iteration searches for a solution of an exact length,
//! and so proves a bound.
//!
//! A cube is as far from solved as its inverse, on whichever axis it stands. So one pruning table
//! gives an admissible heuristic for each of six *views*, and a node is pruned by the first bound
//! that exceeds the moves left.
//!
//! A solution's first move, undone, is the last move of the inverse's solution. If that move keeps
//! the table's coordinates solved, the inverse has them solved a move early. So where the inverse's
//! bound on an axis is *tight*, equal to the moves left, no such move comes first. Three tight bounds
//! leave no move at all. A solution may grow from either end, and each node takes the end with fewer
//! moves.
//!
//! Nodes on the way to a solution tend to have low bounds. So a long iteration goes in passes, which
//! divide the nodes of one level by their *priority*, and those with the lowest bounds come first.

use std::{hint::select_unpredictable, ops::Range};

use super::{
    batches::{BATCH, BatchStack, POLL_INTERVAL, TaskQueue},
    distances::DistanceTable,
    moves::{self, MOVES, Moves, Path},
    pruning::{EntryIndex, PruningTable},
    state::State,
    symmetry::{AXES, Axis},
    vector::Vector,
};
use crate::{
    puzzles::cube::Cube,
    search::{Search, fork_join},
};

/// How many prefetches go out together. One at a time, each holds up the processor while its page is found.
/// Of many at a time, some are dropped.
const BURST: usize = 6;
/// Threads share out the nodes at this depth.
const TASK_DEPTH: usize = 3;
/// A bit for each set of tight views that has all three of one side.
const PRUNED: u64 = 0xff80_8080_8080_8080;
/// The priority of the nodes in each pass: how far their six bounds are below the maximum depth, in
/// all.
const PASSES: [Range<u32>; 7] = [8..u32::MAX, 6..8, 5..6, 4..5, 3..4, 2..3, 0..2];
/// Passes divide the level with so many more moves left than the maximum depth. Each repeats the work
/// above it, which is 0.5% of an iteration. A level lower would rank the nodes better, but repeat 7%.
const PASS_LEVEL: usize = 2;

pub(super) struct Optimal<'a, V> {
    pub vector: V,
    pub search: &'a Search<'a, Cube>,
    pub views: &'a [State; 6],
    pub table: PruningTable<'a>,
    /// Catches cubes that are unsolved only outside the table's coordinates.
    pub near: DistanceTable<'a>,
}

/// The side that is to move comes first in each field.
#[derive(Clone, Copy)]
struct Node {
    views: [State; 6],
    paths: [Path; 2],
    bounds: Heuristics,
    steps: Moves,
    /// Whether the side to move is the inverse.
    inverted: bool,
}

/// Four bits for the bound of each view, and above them a bit for each that is tight.
#[derive(Clone, Copy, Default)]
struct Heuristics(u32);

impl Heuristics {
    #[inline(always)]
    fn with(self, view: usize, bound: u32, left: u32) -> Self {
        Self(self.0 | bound << (4 * view) | u32::from(bound >= left) << (24 + view))
    }

    #[inline(always)]
    fn of(self, view: usize) -> u32 {
        self.0 >> (4 * view) & 15
    }

    #[inline(always)]
    fn tight(self) -> usize {
        (self.0 >> 24) as usize
    }

    #[inline(always)]
    fn sum(self, side: usize) -> u32 {
        self.of(3 * side) + self.of(3 * side + 1) + self.of(3 * side + 2)
    }

    #[inline(always)]
    fn swapped(self) -> Self {
        let (low, high) = (self.0 & 0xff_ffff, self.0 >> 24);
        Self(low >> 12 | (low & 0xfff) << 12 | (high >> 3 | (high & 7) << 3) << 24)
    }
}

/// A child that has not been pruned yet. Few last long enough to be worth a [`Node`].
#[derive(Clone, Copy, Default)]
struct Child {
    bounds: Heuristics,
    /// The views still to look up, at three bits each.
    pending: u16,
    parent: u8,
    step: u8,
}

/// For each set of tight views on the side to move, and each axis of a move, the order of look-ups.
/// A move seldom lowers a bound, so tight views come first and the side's others last. The other
/// side's bound on the move's own axis cannot change, and is left out. Where that bound is loose, the
/// other side cannot have three tight ones, and so comes last: that is the second table.
const LOOK_UP_ORDERS: [[[u16; 3]; 8]; 2] = {
    let (mut orders, mut case) = ([[[0; 3]; 8]; 2], 0);
    while case < 48 {
        let (loose, tight, axis, mut place) = (case / 24, case / 3 % 8, case % 3, 9);
        while place > 0 {
            place -= 1;
            let (group, view) = ([[0, 1, 2], [0, 2, 1]][loose][place / 3], place % 3);
            let wanted = match group {
                0 => tight >> view & 1 == 1,
                1 => view != axis,
                _ => tight >> view & 1 == 0,
            };
            if wanted {
                let order = &mut orders[loose][tight][axis];
                *order = *order << 3 | (view + group % 2 * 3) as u16;
            }
        }
        case += 1;
    }
    orders
};

/// One thread's working space.
struct Worker<'a, V> {
    shared: &'a Optimal<'a, V>,
    /// What each move multiplies each view by.
    move_cubes: Vec<[State; 6]>,
    /// For each set of tight views on one side, the moves that the other cannot begin with.
    forbidden: [Moves; 8],
    layers: BatchStack<Node>,
    batch: Vec<Node>,
    children: Vec<Child>,
    /// For each child, the view that is being looked up, its corners' class, and its entry.
    states: Vec<State>,
    classes: Vec<u32>,
    entries: Vec<EntryIndex>,
    look_ups: u64,
    pass: Range<u32>,
}

impl<V: Vector> Optimal<'_, V> {
    /// Offers a solution of this length, or proves that there is none, unless the search stops first.
    /// There must be no shorter one. Counts the look-ups.
    pub fn iterate(&self, length: usize, threads: usize) -> u64 {
        let (vector, mut bounds) = (self.vector, Heuristics::default());
        for (view, state) in self.views.iter().enumerate() {
            let bound = self.table.read(self.table.locate(vector, state));
            if bound as usize > length {
                self.search.prove(bound as usize);
                return 0;
            }
            bounds = bounds.with(view, bound, length as u32);
        }
        let mut look_ups = 0;
        let is_divided = length > usize::from(self.table.params.max_depth) + PASS_LEVEL;
        let passes = if is_divided { PASSES.len() } else { 1 };
        for pass in &PASSES[..passes] {
            look_ups += self.pass(length, bounds, pass, threads);
            // A search that has stopped stays stopped, so otherwise no thread left early.
            if self.search.stopped() {
                return look_ups;
            }
        }
        self.search.prove(length + 1);
        look_ups
    }

    fn pass(&self, length: usize, bounds: Heuristics, pass: &Range<u32>, threads: usize) -> u64 {
        let mut splitter = Worker::new(self, length, pass);
        let mut tasks = vec![splitter.make_node(*self.views, Default::default(), bounds, false)];
        let mut left = length;
        while threads > 1 && left > 1 && left + TASK_DEPTH > length {
            left -= 1;
            for batch in tasks.chunks(BATCH) {
                splitter.batch = batch.to_vec();
                splitter.expand(left);
            }
            tasks = std::mem::take(splitter.layers.layer(left));
        }
        let queue = TaskQueue::new(&tasks);
        let look_ups = fork_join(0..threads.min(tasks.len()), |_| {
            let mut worker = Worker::new(self, length, pass);
            while let Some(&task) = queue.pop() {
                worker.layers.layer(left).push(task);
                if !worker.run() {
                    break;
                }
            }
            worker.look_ups
        });
        look_ups.into_iter().sum()
    }

    fn offer(&self, node: &Node) {
        let [front, back] =
            [node.inverted, !node.inverted].map(|side| node.paths[usize::from(side)]);
        let steps = front.steps().chain(back.steps().rev().map(moves::inverse));
        self.search.offer(steps.map(moves::turn).collect());
    }
}

impl<'a, V: Vector> Worker<'a, V> {
    fn new(shared: &'a Optimal<'a, V>, length: usize, pass: &Range<u32>) -> Self {
        let axes: &[Axis; 3] = &AXES;
        let move_cubes =
            |step: usize| std::array::from_fn(|view| axes[view % 3].move_cubes[step][view / 3]);
        let forbidden = |tight: usize| {
            let axes = (0..3).filter(|axis| tight >> axis & 1 == 1);
            axes.map(|axis| shared.table.params.subgroup_moves(axis))
                .fold(Moves::NONE, Moves::with)
        };
        Self {
            shared,
            move_cubes: (0..MOVES).map(move_cubes).collect(),
            forbidden: std::array::from_fn(forbidden),
            layers: BatchStack::new(length),
            batch: Vec::new(),
            children: vec![Child::default(); BATCH * MOVES],
            states: vec![State::SOLVED; BATCH * MOVES],
            classes: vec![0; BATCH * MOVES],
            entries: vec![EntryIndex::default(); BATCH * MOVES],
            look_ups: 0,
            pass: pass.clone(),
        }
    }

    /// Says whether it emptied the layers.
    fn run(&mut self) -> bool {
        let mut next_poll = self.look_ups;
        while let Some(left) = self.layers.take(&mut self.batch) {
            if left > 0 {
                self.expand(left - 1);
            } else if let Some(end) = self
                .batch
                .iter()
                .find(|node| node.views[0] == State::SOLVED)
            {
                self.shared.offer(end);
                next_poll = 0;
            }
            if self.look_ups >= next_poll {
                next_poll = self.look_ups + POLL_INTERVAL;
                if self.shared.search.stopped() {
                    return false;
                }
            }
        }
        true
    }

    /// Keeps the batch's children that may be solved in `left` moves.
    fn expand(&mut self, left: usize) {
        self.shared.vector.enter(
            #[inline(always)]
            || {
                let mut count = self.list_children(left as u32);
                // With no move left, tight bounds forbid nothing.
                for _ in 0..if left > 0 { 5 } else { 0 } {
                    count = self.prune(count, left as u32);
                }
                for index in 0..count {
                    self.keep(self.children[index], left);
                }
            },
        );
    }

    #[inline(always)]
    fn list_children(&mut self, left: u32) -> usize {
        let mut count = 0;
        for (parent, node) in self.batch.iter().enumerate() {
            let on_axis: [Child; 3] = std::array::from_fn(|axis| {
                let bounds = Heuristics::default().with(3 + axis, node.bounds.of(3 + axis), left);
                let is_loose = usize::from(bounds.tight() == 0);
                Child {
                    bounds,
                    pending: LOOK_UP_ORDERS[is_loose][node.bounds.tight() & 7][axis],
                    parent: parent as u8,
                    step: 0,
                }
            });
            for step in node.steps {
                self.children[count] = Child {
                    step: step as u8,
                    ..on_axis[moves::axis(step)]
                };
                count += 1;
            }
        }
        count
    }

    /// Looks up the next view of each child, and says how many are left. Each step has a loop of its own, in
    /// which the waits for memory overlap.
    #[inline(always)]
    fn prune(&mut self, count: usize, left: u32) -> usize {
        let (vector, table) = (self.shared.vector, self.shared.table);
        let (batch, move_cubes) = (&self.batch[..], &self.move_cubes[..]);
        let children = &mut self.children[..count];
        let (states, classes) = (&mut self.states[..count], &mut self.classes[..count]);
        for ((child, product), key) in children.iter().zip(&mut *states).zip(&mut *classes) {
            let view = usize::from(child.pending & 7);
            let state = &batch[usize::from(child.parent)].views[view];
            let move_cube = &move_cubes[usize::from(child.step)][view];
            let first = select_unpredictable(view < 3, state, move_cube);
            let second = select_unpredictable(view < 3, move_cube, state);
            *product = vector.product(first, second);
            *key = table.corner_key(product);
        }
        for class in &mut *classes {
            *class = table.class(*class);
        }
        let entries = &mut self.entries[..count];
        let bursts = states.chunks(BURST).zip(classes.chunks(BURST));
        for ((states, classes), entries) in bursts.zip(entries.chunks_mut(BURST)) {
            for ((state, &class), entry) in states.iter().zip(classes).zip(&mut *entries) {
                *entry = table.entry(vector, state, class);
            }
            for &entry in &*entries {
                table.prefetch(vector, entry);
            }
        }
        let bounds = classes;
        for (bound, &entry) in bounds.iter_mut().zip(&*entries) {
            *bound = table.read(entry);
        }
        let mut kept = 0;
        for (index, &bound) in bounds.iter().enumerate() {
            let mut child = children[index];
            let view = usize::from(child.pending & 7);
            child.bounds = child.bounds.with(view, bound, left);
            child.pending >>= 3;
            children[kept] = child;
            kept += usize::from((bound <= left) & (PRUNED >> child.bounds.tight() & 1 == 0));
        }
        self.look_ups += count as u64;
        kept
    }

    #[inline(always)]
    fn keep(&mut self, child: Child, left: usize) {
        let max_depth = self.shared.table.params.max_depth;
        if left == usize::from(max_depth) + PASS_LEVEL {
            let priority = 6 * u32::from(max_depth) - child.bounds.sum(0) - child.bounds.sum(1);
            if !self.pass.contains(&priority) {
                return;
            }
        }
        let (vector, near) = (self.shared.vector, &self.shared.near);
        let (parent, step) = (&self.batch[usize::from(child.parent)], child.step.into());
        let move_cubes: &[State; 6] = &self.move_cubes[step];
        let mut views = parent.views;
        for view in 0..3 {
            views[view] = vector.product(&views[view], &move_cubes[view]);
            views[view + 3] = vector.product(&move_cubes[view + 3], &views[view + 3]);
        }
        if left > near.radius || near.read(near.locate(vector, &views[0])) <= left {
            let paths = [parent.paths[0].then(step), parent.paths[1]];
            let node = self.make_node(views, paths, child.bounds, parent.inverted);
            self.layers.layer(left).push(node);
        }
    }

    /// Makes a node, turned to the side with fewer moves or else with higher bounds.
    #[inline(always)]
    fn make_node(
        &self,
        views: [State; 6],
        paths: [Path; 2],
        bounds: Heuristics,
        inverted: bool,
    ) -> Node {
        let own = paths[0]
            .successors()
            .without(self.forbidden[bounds.tight() >> 3 & 7]);
        let other = paths[1]
            .successors()
            .without(self.forbidden[bounds.tight() & 7]);
        let turn = other.size() * 64 + bounds.sum(0) < own.size() * 64 + bounds.sum(1);
        let side = usize::from(turn);
        let [front, back] = [3 * side, 3 - 3 * side];
        Node {
            views: [front, front + 1, front + 2, back, back + 1, back + 2].map(|view| views[view]),
            paths: [paths[side], paths[1 - side]],
            bounds: select_unpredictable(turn, bounds.swapped(), bounds),
            steps: select_unpredictable(turn, other, own),
            inverted: inverted != turn,
        }
    }
}
