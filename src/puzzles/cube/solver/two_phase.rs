//! Herbert Kociemba's two-phase search, which finds short solutions and proves nothing.
//!
//! The first phase lists the ways to orient all cubies and bring the UD-slice edges into their
//! slice. The second tries to finish each with U, D and half turns. Longer first phases leave room for
//! shorter totals. The cube and its inverse on three axes give six searches, which advance in step.
//!
//! The second phase need not come last. *Premoves*, as in Chen Shuang's min2phase, are the last moves of a
//! solution, made before the scramble. With them, any stretch of a solution can be its second phase.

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
/// A first phase after premoves has at least so many moves. Few premoves lead to a shorter one.
const AFTER_PREMOVES: usize = 7;
/// The premove next to the second phase is one of R, L, F and B. Its inverse has the same first phases.
const LAST_PREMOVES: Moves = Moves::of_bits(0o110_110);
/// How many sequences of premoves are looked up together.
const ROOTS: usize = 1024;

pub(super) struct TwoPhase<'a, V> {
    pub vector: V,
    pub search: &'a Search<'a, Cube>,
    pub views: &'a [State; 6],
    pub first: PruningTable<'a>,
    /// The smaller stays in the processor's cache, so it serves wherever it reaches.
    pub move_masks: [MoveMaskTable<'a>; 2],
    pub second: DistanceTable<'a>,
    pub with_premoves: bool,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    path: Path,
    /// The moves to try next.
    steps: Moves,
    view: u8,
    /// From the solution's end backwards.
    premoves: Path,
}

impl Node {
    #[inline(always)]
    fn child(&self, vector: impl Vector, move_cubes: &[State; MOVES], step: usize) -> Self {
        Self {
            state: vector.product(&self.state, &move_cubes[step]),
            path: self.path.then(step),
            steps: Moves::after(step),
            ..*self
        }
    }

    #[inline(always)]
    fn after_premove(&self, vector: impl Vector, step: usize) -> Self {
        Self {
            state: vector.product(&MOVE_CUBES[step], &self.state),
            premoves: self.premoves.then(step),
            ..*self
        }
    }

    /// The same with the last premove the other way round, if there is one.
    #[inline(always)]
    fn twin(&self, vector: impl Vector) -> Option<Self> {
        let last = self.premoves.last()?;
        Some(Self {
            state: vector.product(&MOVE_CUBES[last + 1], &self.state),
            premoves: self.premoves.without_last().then(moves::inverse(last)),
            ..*self
        })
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
    /// Cubes after all their premoves, with their entries.
    roots: Vec<(EntryIndex, Node)>,
    /// The second phase's last layer, its next, and the children between them.
    second_layers: [Vec<Node>; 2],
    hashed: Vec<(Hash, u32, u8)>,
    look_ups: u64,
}

impl<V: Vector> TwoPhase<'_, V> {
    /// Tries every first phase of this length, premoves included, until `enough`, and counts the look-ups.
    pub fn iterate(&self, length: usize, threads: usize, enough: impl Fn() -> bool + Sync) -> u64 {
        let roots = (0..).zip(self.views).map(|(view, &state)| Node {
            state,
            path: Path::default(),
            steps: Moves::ALL,
            view,
            premoves: Path::default(),
        });
        let starts: Vec<Node> = roots.collect();
        let mut roots = starts.clone();
        let mut left = length;
        if threads > 1 && length > 1 {
            let children = |root: Node| {
                root.steps
                    .map(move |step| root.child(self.vector, &MOVE_CUBES, step))
            };
            (roots, left) = (roots.into_iter().flat_map(children).collect(), left - 1);
        }
        let plain = roots.chunks(if threads > 1 { 1 } else { 6 });
        let mut tasks: Vec<_> = plain.map(|nodes| (nodes, 0)).collect();
        // With more premoves than other moves, the inverse's view finds the same solutions.
        let most = length
            .saturating_sub(AFTER_PREMOVES)
            .min(length.saturating_sub(1) / 2);
        for premoves in (1..=most).filter(|_| self.with_premoves) {
            tasks.extend(starts.chunks(1).map(|start| (start, premoves)));
        }
        let queue = TaskQueue::new(&tasks);
        let look_ups = fork_join(0..threads.min(tasks.len()), |_| {
            let mut worker = Worker {
                shared: self,
                length,
                layers: BatchStack::new(length),
                batch: Vec::new(),
                children: Vec::with_capacity(BATCH * MOVES),
                keys: Vec::with_capacity(BATCH),
                roots: Vec::new(),
                second_layers: Default::default(),
                hashed: Vec::new(),
                look_ups: 0,
            };
            while let Some(&(nodes, premoves)) = queue.pop() {
                let finished = if premoves == 0 {
                    worker.layers.layer(left).extend_from_slice(nodes);
                    worker.run(&enough)
                } else {
                    worker.run_after_premoves(nodes[0], premoves, &enough)
                };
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

    fn offer(&self, first: &Node, second: Path) {
        let (view, premoves) = (usize::from(first.view), first.premoves.steps().rev());
        let steps = first.path.steps().chain(second.steps()).chain(premoves);
        let turns = steps.map(|step| moves::turn(AXES[view % 3].originals[step]));
        self.search.offer(match view / 3 {
            0 => turns.collect(),
            _ => turns.rev().map(|turn| turn.inverse()).collect(),
        });
    }
}

impl<V: Vector> Worker<'_, V> {
    /// As [`Worker::run`], from every sequence of so many premoves.
    fn run_after_premoves(&mut self, start: Node, count: usize, enough: &dyn Fn() -> bool) -> bool {
        let (vector, table, left) = (self.shared.vector, self.shared.first, self.length - count);
        let mut stack = vec![(start, count)];
        while !stack.is_empty() {
            vector.enter(
                #[inline(always)]
                || {
                    while self.roots.len() < ROOTS
                        && let Some((node, count)) = stack.pop()
                    {
                        let steps = node.premoves.successors();
                        if count > 1 {
                            for step in steps {
                                stack.push((node.after_premove(vector, step), count - 1));
                            }
                            continue;
                        }
                        for step in steps.among(LAST_PREMOVES) {
                            let root = node.after_premove(vector, step);
                            self.roots.push((table.locate(vector, &root.state), root));
                        }
                    }
                },
            );
            self.look_ups += self.roots.len() as u64;
            let near = (self.roots.drain(..)).filter(|root| table.read(root.0) as usize <= left);
            self.layers.layer(left).extend(near.map(|root| root.1));
            let is_due = stack.is_empty() || self.layers.layer(left).len() >= ROOTS;
            if is_due && !self.run(enough) {
                return false;
            }
        }
        true
    }

    /// Says whether it emptied the layers.
    fn run(&mut self, enough: &dyn Fn() -> bool) -> bool {
        self.shared.vector.enter(
            #[inline(always)]
            || self.empty_layers(enough),
        )
    }

    #[inline(always)]
    fn empty_layers(&mut self, enough: &dyn Fn() -> bool) -> bool {
        let mut next_poll = self.look_ups;
        while let Some(left) = self.layers.take(&mut self.batch) {
            if left > 0 {
                self.expand(left - 1);
            } else {
                for index in 0..self.batch.len() {
                    let twin = self.batch[index].twin(self.shared.vector);
                    self.batch.extend(twin);
                }
                // Their words are then on the way together.
                for node in &self.batch {
                    self.shared.second.locate(self.shared.vector, &node.state);
                }
                // Where a second phase ends on its premove's face, the twin is a move shorter, so it must have its turn.
                let mut found = false;
                for index in 0..self.batch.len() {
                    let node = self.batch[index];
                    found |= self.finish(node);
                    if found && node.premoves.last().is_none() && enough() {
                        return false;
                    }
                }
                if found && enough() {
                    return false;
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
                self.shared.offer(&start, end.path);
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
