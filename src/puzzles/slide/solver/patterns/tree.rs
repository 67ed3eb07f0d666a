//! The depth-first search of IDA*, under the pattern databases.
//!
//! The tables are too large for the processor's caches. The search therefore takes nodes off its
//! stack in batches, and works on them in passes without branches, so that many reads are under way
//! at once. Each partition sees only the children that the partitions before it let through.

use super::super::super::{Direction, Slide};
use super::super::ida_star::SearchTree;
use super::database::{PatternDatabase, State};
use super::index::{cells_of, permutation_rank};
use super::partitions::{GROUPS, PARTITIONS, PartitionSet, Symmetry};
use crate::puzzle::Puzzle;
use crate::search::Budget;

const BATCH: usize = 64;
/// The moves that a node remembers. The rest of a solution is found again from there.
const REMEMBERED: usize = 32;

/// Where a partition looks up one tile.
#[derive(Clone, Copy)]
struct TileLookup<'a> {
    group: usize,
    symmetry: Symmetry,
    database: PatternDatabase<'a>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The home of each cell's tile, in four bits. The gap's are zero.
    homes: u64,
    path: u64,
    states: [[State; GROUPS]; PARTITIONS],
    /// By partition, how many more moves may go the wrong way.
    slack: [i8; PARTITIONS],
    depth: u8,
    gap: u8,
    /// The way that would undo the last move.
    back: u8,
}

/// A move from a node of the batch.
#[derive(Clone, Copy, Default)]
struct Child {
    parent: u8,
    way: u8,
    from: u8,
    home: u8,
    /// By partition, the state of the tile's pattern.
    states: [State; PARTITIONS],
}

pub(in super::super) struct PatternSearch<'a> {
    board: &'a Slide,
    partition_set: &'a PartitionSet,
    /// By partition and home.
    lookups: Vec<[TileLookup<'a>; 16]>,
    /// By cell and way, the cell of the tile that moves, or 16.
    movers: [[u8; 4]; 16],
    root: Node,
}

impl<'a> PatternSearch<'a> {
    pub(super) fn new(
        board: &'a Slide,
        partition_set: &'a PartitionSet,
        budget: &'a Budget<'_>,
    ) -> Option<Self> {
        let mut lookups = Vec::new();
        for partition in &partition_set.partitions {
            let mut by_home = None;
            for (group, part) in partition.iter().enumerate() {
                let lookup = TileLookup {
                    group,
                    symmetry: part.symmetry,
                    database: PatternDatabase::load(
                        part.pattern,
                        &partition_set.tables[&part.pattern],
                        budget,
                    )?,
                };
                let by_home = by_home.get_or_insert([lookup; 16]);
                cells_of(part.homes).for_each(|home| by_home[home] = lookup);
            }
            lookups.extend(by_home);
        }
        let around = |cell| Direction::ALL.map(|way| board.beside(cell, way).unwrap_or(16) as u8);
        let mut patterns = Self {
            board,
            partition_set,
            lookups,
            movers: std::array::from_fn(around),
            root: Node::default(),
        };
        patterns.root = patterns.node(board);
        Some(patterns)
    }

    /// The size of the tables.
    pub fn bytes(&self) -> u64 {
        self.partition_set.bytes()
    }

    pub fn heuristic(&self) -> usize {
        self.root.states.iter().map(total).max().unwrap_or(0)
    }

    fn node(&self, board: &Slide) -> Node {
        let cells = || (0..board.tiles().len()).filter(|&cell| cell != board.gap());
        let mut node = Node {
            homes: cells().map(|c| (board.home_of(c) as u64) << (4 * c)).sum(),
            gap: board.gap() as u8,
            back: 4,
            ..Node::default()
        };
        for (partition, groups) in self.partition_set.partitions.iter().enumerate() {
            for (state, group) in node.states[partition].iter_mut().zip(groups) {
                let symmetry = |cell: usize| usize::from(group.symmetry[cell]);
                let (mut occupied, mut homes) = (0, [0; 16]);
                for cell in cells().filter(|&cell| group.homes >> board.home_of(cell) & 1 == 1) {
                    occupied |= 1 << symmetry(cell);
                    homes[symmetry(cell)] = symmetry(board.home_of(cell));
                }
                let rank =
                    permutation_rank(&Vec::from_iter(cells_of(occupied).map(|cell| homes[cell])));
                let lookup = self.lookups[partition][group.homes.trailing_zeros() as usize];
                *state = lookup.database.state(occupied, rank, symmetry(board.gap()));
            }
        }
        node
    }

    /// Lists the moves from a batch, and counts them.
    fn branch(&self, batch: &[Node], children: &mut [Child; 4 * BATCH]) -> usize {
        let mut count = 0;
        for (parent, node) in (0..).zip(batch) {
            for (way, from) in (0..).zip(self.movers[usize::from(node.gap % 16)]) {
                let child = &mut children[count % (4 * BATCH)];
                (child.parent, child.way, child.from) = (parent, way, from);
                child.home = (node.homes >> (4 * (from % 16))) as u8 % 16;
                count += usize::from((from < 16) & (way != node.back));
            }
        }
        count
    }

    /// Keeps those of the `survivors` that a partition lets through, and counts them.
    fn prune(
        &self,
        partition: usize,
        batch: &[Node],
        children: &mut [Child; 4 * BATCH],
        survivors: &mut [u8],
    ) -> usize {
        let lookups = &self.lookups[partition];
        let mut words = [&0; 4 * BATCH];
        for (&child, word) in survivors.iter().zip(&mut words) {
            let child = &mut children[usize::from(child)];
            let (parent, lookup) = (
                &batch[usize::from(child.parent)],
                &lookups[usize::from(child.home % 16)],
            );
            let [from, to] =
                [child.from, parent.gap].map(|c| lookup.symmetry[usize::from(c % 16)].into());
            let state = lookup
                .database
                .moved(parent.states[partition][lookup.group], from, to);
            child.states[partition] = state;
            *word = lookup.database.word(state, from);
        }
        let mut read = [0; 4 * BATCH];
        (read.iter_mut().zip(&words[..survivors.len()])).for_each(|(read, &&word)| *read = word);
        let mut count = 0;
        for (at, word) in (0..survivors.len()).zip(read) {
            let child = &mut children[usize::from(survivors[at])];
            let state = &mut child.states[partition];
            let rises = state.rises_to(word >> (state.rank % 64) & 1 == 1);
            state.moves = state.moves + 2 * u8::from(rises) - 1;
            survivors[count] = survivors[at];
            count +=
                usize::from(batch[usize::from(child.parent)].slack[partition] >= i8::from(rises));
        }
        count
    }

    /// Turns a copy of a child's parent into the child.
    fn apply(&self, node: &mut Node, child: &Child) {
        let home = u64::from(child.home);
        node.homes ^= home << (4 * child.from) ^ home << (4 * node.gap);
        node.path |= u64::from(child.way).unbounded_shl(2 * u32::from(node.depth));
        (node.gap, node.back, node.depth) = (child.from, child.way ^ 1, node.depth + 1);
        for (partition, lookups) in self.lookups.iter().enumerate().take(PARTITIONS) {
            let state = &mut node.states[partition][lookups[usize::from(child.home % 16)].group];
            node.slack[partition] -= i8::from(child.states[partition].moves > state.moves);
            *state = child.states[partition];
        }
    }
}

fn total(states: &[State; GROUPS]) -> usize {
    states.iter().map(|state| usize::from(state.moves)).sum()
}

impl SearchTree for PatternSearch<'_> {
    fn depth_first(
        &self,
        prefix: &[Direction],
        limit: usize,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Vec<Direction>> {
        const POLL_INTERVAL: usize = 8192;
        let mut root = self.root;
        if let Some(&last) = prefix.last() {
            let mut board = self.board.clone();
            board.apply_all(prefix).ok()?;
            root = self.node(&board);
            root.back = last.inverse() as u8;
        }
        let left = limit.checked_sub(prefix.len())?;
        for (slack, states) in root.slack.iter_mut().zip(&root.states) {
            *slack = (left.checked_sub(total(states))? / 2) as i8;
        }
        if total(&root.states[0]) == 0 {
            return Some(prefix.to_vec());
        }
        let (mut stack, mut batch, mut nodes) = (vec![root], Vec::new(), 0);
        let mut children = [Child::default(); 4 * BATCH];
        while !stack.is_empty() {
            batch.clear();
            batch.extend(stack.drain(stack.len().saturating_sub(BATCH)..));
            let mut survivors: [u8; 4 * BATCH] = std::array::from_fn(|child| child as u8);
            let mut count = self.branch(&batch, &mut children);
            nodes += count;
            for partition in 0..self.lookups.len() {
                count = self.prune(partition, &batch, &mut children, &mut survivors[..count]);
            }
            for child in survivors[..count]
                .iter()
                .map(|&at| &children[usize::from(at)])
            {
                let node = stack.push_mut(batch[usize::from(child.parent)]);
                self.apply(node, child);
                // No heuristic value is negative, so only the goal is left at the limit.
                if usize::from(node.depth) == left {
                    let way = |at: usize| Direction::ALL[(node.path >> (2 * at) & 3) as usize];
                    let known = (0..left.min(REMEMBERED)).map(way);
                    let prefix = Vec::from_iter(prefix.iter().copied().chain(known));
                    return self.depth_first(&prefix, limit, keep_going);
                }
            }
            if nodes >= POLL_INTERVAL && !keep_going(std::mem::take(&mut nodes)) {
                return None;
            }
        }
        keep_going(nodes);
        None
    }
}
