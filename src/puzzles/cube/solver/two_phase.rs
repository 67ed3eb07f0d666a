//! Herbert Kociemba's two-phase search, which finds short solutions and proves nothing.
//!
//! The first phase lists the ways to orient all cubies and bring the UD-slice edges into their
//! slice. The second tries to finish each with U, D and half turns. Longer first phases leave room for
//! shorter totals. The cube and its inverse on three axes give six searches, which advance in step.

use super::{
    batches::{BATCH, BatchStack, POLL_INTERVAL, TaskQueue},
    distances::{DistanceTable, Hash},
    move_masks::{Key, MoveMaskTable},
    moves::{self, MOVE_CUBES, MOVES, Moves, Path},
    pruning::{EntryIndex, PruningTable, is_in_g1},
    state::State,
    symmetry::AXES,
    vector::Vector,
};
use crate::{
    puzzles::cube::Cube,
    search::{Search, fork_join},
};

/// How many moves of a second phase may lie beyond the distance table's radius. Each costs about
/// seven times the last.
const BEYOND_RADIUS: usize = 4;

pub(super) struct TwoPhase<'a, V> {
    pub vector: V,
    pub search: &'a Search<'a, Cube>,
    pub views: &'a [State; 6],
    pub first: PruningTable<'a>,
    /// The smaller stays in the processor's cache, so it serves wherever it reaches.
    pub move_masks: [MoveMaskTable<'a>; 2],
    pub second: DistanceTable<'a>,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    path: Path,
    /// The moves to try next.
    steps: Moves,
    view: usize,
}

impl Node {
    #[inline(always)]
    fn child(&self, vector: impl Vector, move_cubes: &[State; MOVES], step: usize) -> Self {
        Self {
            state: vector.product(&self.state, &move_cubes[step]),
            path: self.path.then(step),
            steps: Moves::after(step),
            view: self.view,
        }
    }
}

/// One thread's working space.
struct Worker<'a, V> {
    shared: &'a TwoPhase<'a, V>,
    length: usize,
    layers: BatchStack<Node>,
    batch: Vec<Node>,
    /// Children in the first phase, as their entries, parents and moves.
    children: Vec<(EntryIndex, u8, u8)>,
    keys: Vec<Key>,
    /// The second phase's last layer, its next, and the children between them.
    second_layers: [Vec<Node>; 2],
    hashed: Vec<(Hash, u32, u8)>,
    look_ups: u64,
}

impl<V: Vector> TwoPhase<'_, V> {
    /// Tries every first phase of this length until `enough`, and counts the look-ups.
    pub fn iterate(&self, length: usize, threads: usize, enough: impl Fn() -> bool + Sync) -> u64 {
        let roots = self.views.iter().enumerate().map(|(view, &state)| Node {
            state,
            path: Path::default(),
            steps: Moves::ALL,
            view,
        });
        let mut roots: Vec<Node> = roots.collect();
        let mut left = length;
        if threads > 1 && length > 1 {
            let children = |root: Node| {
                root.steps
                    .map(move |step| root.child(self.vector, &MOVE_CUBES, step))
            };
            (roots, left) = (roots.into_iter().flat_map(children).collect(), left - 1);
        }
        let tasks: Vec<_> = roots.chunks(if threads > 1 { 1 } else { 6 }).collect();
        let queue = TaskQueue::new(&tasks);
        let look_ups = fork_join(0..threads.min(tasks.len()), |_| {
            let mut worker = Worker {
                shared: self,
                length,
                layers: BatchStack::new(length),
                batch: Vec::new(),
                children: Vec::with_capacity(BATCH * MOVES),
                keys: Vec::with_capacity(BATCH),
                second_layers: Default::default(),
                hashed: Vec::new(),
                look_ups: 0,
            };
            while let Some(&task) = queue.pop() {
                worker.layers.layer(left).extend_from_slice(task);
                let finished = self.vector.enter(
                    #[inline(always)]
                    || worker.run(&enough),
                );
                if !finished {
                    break;
                }
            }
            worker.look_ups
        });
        look_ups.into_iter().sum()
    }

    /// The most moves that a solution may have and be of use.
    pub fn max_length(&self) -> usize {
        let shorter = self.search.best().map_or(usize::MAX, |best| best - 1);
        shorter.min(self.search.limit().unwrap_or(usize::MAX))
    }

    fn offer(&self, view: usize, first: Path, second: Path) {
        let steps = first.steps().chain(second.steps());
        let turns = steps.map(|step| moves::turn(AXES[view % 3].originals[step]));
        self.search.offer(match view / 3 {
            0 => turns.collect(),
            _ => turns.rev().map(|turn| turn.inverse()).collect(),
        });
    }
}

impl<V: Vector> Worker<'_, V> {
    /// Says whether it emptied the layers.
    #[inline(always)]
    fn run(&mut self, enough: &dyn Fn() -> bool) -> bool {
        let mut next_poll = self.look_ups;
        while let Some(left) = self.layers.take(&mut self.batch) {
            if left > 0 {
                self.expand(left - 1);
            } else {
                // Their words are then on the way together.
                for node in &self.batch {
                    self.shared.second.locate(self.shared.vector, &node.state);
                }
                for index in 0..self.batch.len() {
                    if self.finish(self.batch[index]) && enough() {
                        return false;
                    }
                }
            }
            if self.look_ups >= next_poll {
                next_poll = self.look_ups + POLL_INTERVAL;
                if enough() {
                    return false;
                }
            }
        }
        true
    }

    /// Keeps the batch's children that may end the first phase in `left` more moves.
    #[inline(always)]
    fn expand(&mut self, left: usize) {
        let (vector, table, move_cubes) = (self.shared.vector, self.shared.first, &*MOVE_CUBES);
        let layer = self.layers.layer(left);
        if let Some(move_masks) = self.shared.move_masks.iter().find(|it| left < it.radius) {
            // A first phase that ends in a move of the second was tried when it was shorter.
            let redundant = if left == 0 {
                Moves::SECOND_PHASE
            } else {
                Moves::NONE
            };
            self.keys.clear();
            for node in &self.batch {
                self.keys.push(move_masks.locate(vector, &node.state));
            }
            for (node, &key) in self.batch.iter().zip(&self.keys) {
                for step in node
                    .steps
                    .without(redundant)
                    .among(move_masks.read(key, left + 1))
                {
                    layer.push(node.child(vector, move_cubes, step));
                }
            }
            self.look_ups += 2 * self.batch.len() as u64;
            return;
        }
        self.children.clear();
        for (parent, node) in self.batch.iter().enumerate() {
            for step in node.steps {
                let entry = table.locate(vector, &vector.product(&node.state, &move_cubes[step]));
                self.children.push((entry, parent as u8, step as u8));
            }
        }
        self.look_ups += self.children.len() as u64;
        let mut kept = 0;
        for index in 0..self.children.len() {
            let child = self.children[index];
            self.children[kept] = child;
            kept += usize::from(table.read(child.0) as usize <= left);
        }
        for &(_, parent, step) in &self.children[..kept] {
            layer.push(self.batch[usize::from(parent)].child(vector, move_cubes, step.into()));
        }
    }

    /// Offers the shortest second phase, if there is one short enough, and says whether there was.
    #[inline(always)]
    fn finish(&mut self, start: Node) -> bool {
        let (vector, distances, move_cubes) =
            (self.shared.vector, self.shared.second, &*MOVE_CUBES);
        let Some(room) = self.shared.max_length().checked_sub(self.length) else {
            return false;
        };
        let room = room.min(distances.radius + BEYOND_RADIUS);
        self.look_ups += 1;
        if !is_in_g1(vector, &start.state)
            || distances.read(distances.locate(vector, &start.state)) > room
        {
            return false;
        }
        let [layer, next] = &mut self.second_layers;
        layer.clear();
        layer.push(Node {
            path: Path::default(),
            steps: Moves::ALL.without(start.path.last().map_or(Moves::NONE, Moves::of_face)),
            ..start
        });
        for left in (0..=room).rev() {
            if let Some(end) = layer.iter().find(|node| node.state == State::SOLVED) {
                self.shared.offer(start.view, start.path, end.path);
                return true;
            }
            if left == 0 || layer.is_empty() {
                break;
            }
            self.hashed.clear();
            for (parent, node) in layer.iter().enumerate() {
                for step in node.steps.among(Moves::SECOND_PHASE) {
                    let hash = match left - 1 > distances.radius {
                        true => Hash::default(),
                        false => distances
                            .locate(vector, &vector.product(&node.state, &move_cubes[step])),
                    };
                    self.hashed.push((hash, parent as u32, step as u8));
                }
            }
            self.look_ups += self.hashed.len() as u64;
            next.clear();
            for &(hash, parent, step) in &self.hashed {
                if distances.read(hash) < left {
                    next.push(layer[parent as usize].child(vector, move_cubes, step.into()));
                }
            }
            std::mem::swap(layer, next);
        }
        false
    }
}
