//! The exhaustive search for a solution of an exact length, which proves bounds.
//!
//! A cube is as far from solved as its inverse, on whichever axis it stands. So one table gives six
//! lower bounds, and a node falls to the first that exceeds the moves left.
//!
//! A solution's first move, undone, is the last move of the inverse's solution. If that move keeps the
//! table's part right, the inverse has that part right a move early. So where the inverse's bound on
//! an axis is *tight*, equal to the moves left, no such move comes first. Three tight bounds leave no
//! move at all. A solution may grow from either end, and each node takes the end with fewer moves.
//!
//! Nodes on the way to a solution tend to have low bounds. So a long sweep goes in passes, which
//! divide the nodes of one level by their *promise*, and the most promising come first.

use std::{hint::select_unpredictable, ops::Range};

use super::{
    ball::Ball,
    cosets::{Cosets, Spot},
    layers::{BATCH, GLANCE, Layers, share},
    moves::{self, MOVES, Moves, Path},
    state::State,
    symmetry::{AXES, Axis},
    vector::Vector,
};
use crate::{puzzles::cube::Cube, search::Search};

/// How many look-ups are begun before the first of them is read.
const LEAD: usize = 32;
/// Threads share out the nodes at this depth.
const TASK_DEPTH: usize = 3;
/// A bit for each set of tight views that has all three of one side.
const HOPELESS: u64 = 0xff80_8080_8080_8080;
/// The promise of the nodes in each pass: how far their six bounds are below the horizon, in all.
const PASSES: [Range<u32>; 7] = [8..u32::MAX, 6..8, 5..6, 4..5, 3..4, 2..3, 0..2];
/// Passes divide the level with so many more moves left than the horizon. Each repeats the work above
/// it, which is 0.5% of a sweep. A level lower would tell promise better, but repeat 7%.
const PASS_LEVEL: usize = 2;

pub(super) struct Optimal<'a, V> {
    pub vector: V,
    pub search: &'a Search<'a, Cube>,
    pub views: &'a [State; 6],
    pub table: Cosets<'a>,
    /// Catches cubes that are wrong only in what the table does not know.
    pub near: Ball<'a>,
}

/// The side that is to move comes first in each field.
#[derive(Clone, Copy)]
struct Node {
    views: [State; 6],
    paths: [Path; 2],
    bounds: Bounds,
    steps: Moves,
    /// Whether the side to move is the inverse.
    inverted: bool,
}

/// Four bits for the bound of each view, and above them a bit for each that is tight.
#[derive(Clone, Copy, Default)]
struct Bounds(u32);

impl Bounds {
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

/// A child that has not fallen yet. Few last long enough to be worth a [`Node`].
#[derive(Clone, Copy, Default)]
struct Child {
    bounds: Bounds,
    /// The views still to look up, at three bits each.
    agenda: u16,
    parent: u8,
    step: u8,
}

/// For each set of tight views on the side to move, and each axis of a move, the order of look-ups.
/// A move seldom lowers a bound, so tight views come first and the side's others last. The other
/// side's bound on the move's own axis cannot change, and is left out.
const AGENDAS: [[u16; 3]; 8] = {
    let (mut agendas, mut case) = ([[0; 3]; 8], 0);
    while case < 24 {
        let (tight, axis, mut place) = (case / 3, case % 3, 9);
        while place > 0 {
            place -= 1;
            let (group, view) = (place / 3, place % 3);
            let wanted = match group {
                0 => tight >> view & 1 == 1,
                1 => view != axis,
                _ => tight >> view & 1 == 0,
            };
            if wanted {
                agendas[tight][axis] = agendas[tight][axis] << 3 | (view + group % 2 * 3) as u16;
            }
        }
        case += 1;
    }
    agendas
};

/// One thread's working space.
struct Worker<'a, V> {
    shared: &'a Optimal<'a, V>,
    /// What each move multiplies each view by.
    effects: Vec<[State; 6]>,
    /// For each set of tight views on one side, the moves that the other cannot begin with.
    barred: [Moves; 8],
    layers: Layers<Node>,
    batch: Vec<Node>,
    children: Vec<Child>,
    look_ups: u64,
    pass: Range<u32>,
}

impl<V: Vector> Optimal<'_, V> {
    /// Offers a solution of this length, or proves that there is none, unless the search stops first.
    /// There must be no shorter one. Counts the look-ups.
    pub fn sweep(&self, length: usize, threads: usize) -> u64 {
        let (vector, mut bounds) = (self.vector, Bounds::default());
        for (view, state) in self.views.iter().enumerate() {
            let bound = self.table.read(self.table.locate(vector, state));
            if bound as usize > length {
                self.search.prove(bound as usize);
                return 0;
            }
            bounds = bounds.with(view, bound, length as u32);
        }
        let mut look_ups = 0;
        let is_divided = length > usize::from(self.table.shape.horizon) + PASS_LEVEL;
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

    fn pass(&self, length: usize, bounds: Bounds, pass: &Range<u32>, threads: usize) -> u64 {
        let mut scout = Worker::new(self, length, pass);
        let mut tasks = vec![scout.facing(*self.views, Default::default(), bounds, false)];
        let mut left = length;
        while threads > 1 && left > 1 && left + TASK_DEPTH > length {
            left -= 1;
            for batch in tasks.chunks(BATCH) {
                scout.batch = batch.to_vec();
                scout.expand(left);
            }
            tasks = std::mem::take(scout.layers.layer(left));
        }
        share(threads, &tasks, |tasks| {
            let mut worker = Worker::new(self, length, pass);
            for &task in tasks {
                worker.layers.layer(left).push(task);
                if !worker.run() {
                    break;
                }
            }
            worker.look_ups
        })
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
        let effects =
            |step: usize| std::array::from_fn(|view| axes[view % 3].effects[step][view / 3]);
        let barred = |tight: usize| {
            let axes = (0..3).filter(|axis| tight >> axis & 1 == 1);
            axes.map(|axis| shared.table.shape.idle_moves(axis))
                .fold(Moves::NONE, Moves::with)
        };
        Self {
            shared,
            effects: (0..MOVES).map(effects).collect(),
            barred: std::array::from_fn(barred),
            layers: Layers::new(length),
            batch: Vec::new(),
            children: vec![Child::default(); BATCH * MOVES],
            look_ups: 0,
            pass: pass.clone(),
        }
    }

    /// Says whether it emptied the layers.
    fn run(&mut self) -> bool {
        let mut glance = self.look_ups;
        while let Some(left) = self.layers.take(&mut self.batch) {
            if left > 0 {
                self.expand(left - 1);
            } else if let Some(end) = self
                .batch
                .iter()
                .find(|node| node.views[0] == State::SOLVED)
            {
                self.shared.offer(end);
                glance = 0;
            }
            if self.look_ups >= glance {
                glance = self.look_ups + GLANCE;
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
                // With no move left, tight bounds bar nothing.
                for _ in 0..if left > 0 { 5 } else { 0 } {
                    count = self.sift(count, left as u32);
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
            let agendas = &AGENDAS[node.bounds.tight() & 7];
            for step in node.steps {
                let axis = moves::axis(step);
                self.children[count] = Child {
                    bounds: Bounds::default().with(3 + axis, node.bounds.of(3 + axis), left),
                    agenda: agendas[axis],
                    parent: parent as u8,
                    step: step as u8,
                };
                count += 1;
            }
        }
        count
    }

    /// Looks up the next view of each child, and says how many are left.
    #[inline(always)]
    fn sift(&mut self, count: usize, left: u32) -> usize {
        let (vector, table) = (self.shared.vector, self.shared.table);
        let (batch, effects) = (&self.batch[..], &self.effects[..]);
        let children = &mut self.children[..count];
        let (mut spots, mut kept) = ([Spot::default(); LEAD], 0);
        let lead = LEAD.min(count);
        for index in 0..count + lead {
            if index >= lead {
                let mut child = children[index - lead];
                let bound = table.read(spots[(index - lead) % LEAD]);
                child.bounds = child
                    .bounds
                    .with(usize::from(child.agenda & 7), bound, left);
                child.agenda >>= 3;
                children[kept] = child;
                kept += usize::from((bound <= left) & (HOPELESS >> child.bounds.tight() & 1 == 0));
            }
            if let Some(child) = children.get(index) {
                let view = usize::from(child.agenda & 7);
                let state = &batch[usize::from(child.parent)].views[view];
                let effect = &effects[usize::from(child.step)][view];
                let first = select_unpredictable(view < 3, state, effect);
                let second = select_unpredictable(view < 3, effect, state);
                spots[index % LEAD] = table.locate(vector, &vector.product(first, second));
            }
        }
        self.look_ups += count as u64;
        kept
    }

    #[inline(always)]
    fn keep(&mut self, child: Child, left: usize) {
        let horizon = self.shared.table.shape.horizon;
        if left == usize::from(horizon) + PASS_LEVEL {
            let promise = 6 * u32::from(horizon) - child.bounds.sum(0) - child.bounds.sum(1);
            if !self.pass.contains(&promise) {
                return;
            }
        }
        let (vector, near) = (self.shared.vector, &self.shared.near);
        let (parent, step) = (&self.batch[usize::from(child.parent)], child.step.into());
        let effects: &[State; 6] = &self.effects[step];
        let mut views = parent.views;
        for view in 0..3 {
            views[view] = vector.product(&views[view], &effects[view]);
            views[view + 3] = vector.product(&effects[view + 3], &views[view + 3]);
        }
        if left > near.radius || near.read(near.locate(vector, &views[0])) <= left {
            let paths = [parent.paths[0].then(step), parent.paths[1]];
            let node = self.facing(views, paths, child.bounds, parent.inverted);
            self.layers.layer(left).push(node);
        }
    }

    /// Makes a node, turned to the side with fewer moves or else with higher bounds.
    #[inline(always)]
    fn facing(&self, views: [State; 6], paths: [Path; 2], bounds: Bounds, inverted: bool) -> Node {
        let own = paths[0]
            .sequels()
            .without(self.barred[bounds.tight() >> 3 & 7]);
        let other = paths[1].sequels().without(self.barred[bounds.tight() & 7]);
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
