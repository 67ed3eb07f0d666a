//! The beam itself: the best-scoring boards at one depth, and the way to the next.

use std::{
    hint::select_unpredictable,
    mem::{replace, swap},
};

use super::lanes::{LANES, PADDING, Place};
use super::score::Score;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    /// Without the terms for tiles near the gap, which are summed afresh for each move.
    score: i32,
    manhattan: u16,
    gap: u8,
    /// The way that would undo the last move.
    back: u8,
}

/// A node's children, by way.
#[derive(Clone, Copy, Default)]
struct Children {
    /// The whole score, or `PRUNED`.
    ranks: [i32; 4],
    /// What the move adds to the node's score.
    changes: [i16; 4],
}

const PRUNED: i32 = i32::MAX;

/// Where a node is, or was.
#[derive(Clone, Copy)]
struct NodeRef {
    manhattan: u16,
    depth: usize,
    index: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Deeper,
    Solved,
    /// The beam has long come no nearer.
    Stalled,
    /// No board is left that could keep within the limit.
    Exhausted,
}

pub(super) struct Beam<'a> {
    score: &'a Score,
    nodes: Vec<Node>,
    /// For each node, `stride` bytes with the place of each cell's tile's home.
    boards: Vec<Place>,
    stride: usize,
    spare: (Vec<Node>, Vec<Place>),
    children: Vec<Children>,
    /// Children that made the cut: the parent's index, times four, plus the way.
    chosen: Vec<u32>,
    /// Fingerprints of boards lately met. A clash only costs the beam a board.
    seen: Vec<u32>,
    /// For each node of each earlier layer, a bit for each child that was kept. Children stay in the
    /// order of their parents, so that is enough to trace a path back.
    kept: Vec<Vec<u8>>,
    /// The node with the least Manhattan distance so far.
    nearest: NodeRef,
}

fn key(home: Place, cell: u8) -> u64 {
    let mixed =
        u64::from_le_bytes([cell, home, 1, 0, 0, 0, 0, 0]).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

impl<'a> Beam<'a> {
    /// The most bytes that each unit of width takes, down to a depth.
    pub fn bytes_per_node(cells: usize, depth: usize) -> usize {
        let layer = cells.next_multiple_of(PADDING) + size_of::<Node>();
        (2 * layer + size_of::<Children>() + 48 + depth) * 5 / 4
    }

    /// `homes` has the home of each cell's tile.
    pub fn new(score: &'a Score, homes: &[usize], usual_width: usize) -> Self {
        let grid = score.grid;
        let gap = homes.iter().position(|&home| home == grid.gap_home);
        let gap = gap.expect("a board has a gap");
        let tiles = (0..homes.len()).filter(|&cell| cell != gap);
        let manhattan = tiles.map(|cell| grid.steps(cell, homes[cell]) as u16).sum();
        let mut boards = Vec::from_iter(homes.iter().map(|&home| grid.packed(home)));
        boards.resize(homes.len().next_multiple_of(PADDING), 0);
        Self {
            score,
            nodes: vec![Node {
                hash: 0,
                score: 0,
                manhattan,
                gap: gap as u8,
                back: 4,
            }],
            stride: boards.len(),
            boards,
            spare: Default::default(),
            children: Vec::new(),
            chosen: Vec::new(),
            seen: vec![0; usual_width.max(4096).next_power_of_two()],
            kept: Vec::new(),
            nearest: NodeRef {
                manhattan,
                depth: 0,
                index: 0,
            },
        }
    }

    pub fn width(&self) -> usize {
        self.nodes.len()
    }

    pub fn depth(&self) -> usize {
        self.kept.len()
    }

    fn board(&self, index: usize) -> &[Place] {
        &self.boards[self.stride * index..][..self.stride]
    }

    /// Goes one move deeper, with about `width` boards, towards a solution of at most `limit` moves.
    pub fn advance(&mut self, width: usize, limit: usize) -> Step {
        self.expand(limit.saturating_sub(self.depth()));
        self.select(width);
        if !self.descend() {
            return Step::Exhausted;
        }
        let least = self.nodes.iter().map(|node| node.manhattan).min();
        if let Some(manhattan) = least.filter(|&least| least < self.nearest.manhattan) {
            let index = self
                .nodes
                .iter()
                .position(|node| node.manhattan == manhattan);
            self.nearest = NodeRef {
                manhattan,
                depth: self.depth(),
                index: index.unwrap_or(0),
            };
        }
        let patience = 5 * (self.score.grid.rows + self.score.grid.columns);
        match self.nearest {
            NodeRef { manhattan: 0, .. } => Step::Solved,
            NodeRef { depth, .. } if depth + patience < self.depth() => Step::Stalled,
            _ => Step::Deeper,
        }
    }

    /// Scores all children. Nodes queue by their gap's cell until they fill the lanes.
    fn expand(&mut self, moves_left: usize) {
        let mut children = std::mem::take(&mut self.children);
        children.resize(self.width(), Children::default());
        let mut queues = vec![(0, [0; LANES]); self.score.grid.cells()];
        for (index, node) in (0..).zip(&self.nodes) {
            let (count, queue) = &mut queues[usize::from(node.gap)];
            queue[*count] = index;
            *count = (*count + 1) % LANES;
            if *count == 0 {
                self.rank(queue, LANES, moves_left, &mut children);
            }
        }
        for (count, queue) in queues.iter().filter(|queue| queue.0 > 0) {
            self.rank(queue, *count, moves_left, &mut children);
        }
        self.children = children;
    }

    fn rank(&self, queue: &[u32; LANES], count: usize, moves_left: usize, all: &mut [Children]) {
        let gap = usize::from(self.nodes[queue[0] as usize].gap);
        let boards = queue.map(|index| self.board(index as usize));
        let (job, changes) = (self.score.job(gap), self.score.changes(gap));
        let sums = job.sum(&boards, count);
        let movers = job.movers.map(|cell| usize::from(cell.unwrap_or(0)));
        let allowed = job
            .movers
            .map(|cell| cell.map_or(0, |_| moves_left.min(1 << 20) as i32));
        for (lane, (&index, board)) in queue.iter().zip(boards).enumerate().take(count) {
            let (node, children) = (self.nodes[index as usize], &mut all[index as usize]);
            for way in 0..4 {
                let change = changes[way][usize::from(board[movers[way]])];
                let lasting = change.weight + sums.pair[way][lane];
                let passing = i16::from(change.near_gap) + sums.near_gap[way][lane];
                let manhattan = i32::from(node.manhattan) + i32::from(change.steps);
                let open = (manhattan < allowed[way]) & (way != usize::from(node.back));
                let rank = node.score + i32::from(lasting) + i32::from(passing);
                children.changes[way] = lasting;
                children.ranks[way] = select_unpredictable(open, rank, PRUNED);
            }
        }
    }

    /// Chooses the best children, in their order. In a wide beam, a sample finds the cut.
    fn select(&mut self, width: usize) {
        let step = 1 + width / 512;
        let sample = self.children.iter().step_by(step);
        let mut ranks = Vec::from_iter(sample.map(|children| children.ranks)).into_flattened();
        let last = ((width - 1) / step).min(ranks.len() - 1);
        let cut = (PRUNED - 1).min(*ranks.select_nth_unstable(last).1);
        self.chosen.resize(4 * self.children.len(), 0);
        let mut count = 0;
        for (index, children) in (0..).zip(&self.children) {
            for (way, rank) in (0..).zip(children.ranks) {
                self.chosen[count] = 4 * index + way;
                count += usize::from(rank <= cut);
            }
        }
        self.chosen.truncate(count.min(width + width / 4 + 1));
    }

    /// Makes a layer of the chosen children that are new, and says whether there were any.
    fn descend(&mut self) -> bool {
        let (stride, slots) = (self.stride, self.seen.len() - 1);
        let (nodes, boards) = &mut self.spare;
        nodes.resize(self.chosen.len(), self.nodes[0]);
        boards.resize(stride * self.chosen.len(), 0);
        let (mut kept, mut count) = (vec![0; self.nodes.len()], 0);
        // The nodes come first, so that the reads of `seen` below do not wait for each other.
        for (&origin, node) in self.chosen.iter().zip(&mut *nodes) {
            let (index, way) = (origin as usize / 4, origin as usize % 4);
            let parent = self.nodes[index];
            let from = self.score.movers[usize::from(parent.gap)][way].unwrap_or(0);
            let home = self.boards[stride * index + usize::from(from)];
            let steps = self.score.changes(parent.gap.into())[way][usize::from(home)].steps;
            *node = Node {
                hash: parent.hash ^ key(home, from) ^ key(home, parent.gap),
                score: parent.score + i32::from(self.children[index].changes[way]),
                manhattan: parent.manhattan.wrapping_add_signed(steps.into()),
                gap: from,
                back: way as u8 ^ 1,
            };
        }
        for at in 0..nodes.len() {
            let (node, origin) = (nodes[at], self.chosen[at]);
            let fingerprint = node.hash as u32 | 1;
            let is_new = replace(
                &mut self.seen[(node.hash >> 40) as usize & slots],
                fingerprint,
            ) != fingerprint;
            (nodes[count], self.chosen[count]) = (node, origin);
            count += usize::from(is_new);
        }
        if count == 0 {
            return false;
        }
        nodes.truncate(count);
        for ((node, &origin), board) in nodes
            .iter()
            .zip(&self.chosen)
            .zip(boards.chunks_exact_mut(stride))
        {
            let index = origin as usize / 4;
            kept[index] |= 1 << (origin % 4);
            let old = &self.boards[stride * index..][..stride];
            board.copy_from_slice(old);
            let (from, to) = (usize::from(node.gap), usize::from(self.nodes[index].gap));
            (board[from], board[to]) = (old[to], old[from]);
        }
        self.kept.push(kept);
        swap(nodes, &mut self.nodes);
        swap(boards, &mut self.boards);
        true
    }

    /// The ways from the start to the board that came nearest.
    pub fn path(&self) -> Vec<usize> {
        let (mut ways, mut index) = (Vec::new(), self.nearest.index);
        for kept in self.kept[..self.nearest.depth].iter().rev() {
            let mut parent = 0;
            for block in kept.chunks_exact(256) {
                let children: u16 = block.iter().map(|bits| bits.count_ones() as u16).sum();
                let Some(rest) = index.checked_sub(children.into()) else {
                    break;
                };
                (index, parent) = (rest, parent + block.len());
            }
            while let Some(rest) = index.checked_sub(kept[parent].count_ones() as usize) {
                (index, parent) = (rest, parent + 1);
            }
            ways.extend((0..4).filter(|way| kept[parent] >> way & 1 == 1).nth(index));
            index = parent;
        }
        ways.reverse();
        ways
    }
}

#[cfg(test)]
impl Beam<'_> {
    /// A node's homes, and the way of its last move.
    pub fn member(&self, index: usize) -> (Vec<usize>, usize) {
        let grid = self.score.grid;
        let home =
            |&place: &Place| usize::from(place / 16) * grid.columns + usize::from(place % 16);
        let homes = self.board(index)[..grid.cells()].iter().map(home);
        (homes.collect(), usize::from(self.nodes[index].back ^ 1))
    }

    /// The scores of each node's children.
    pub fn ranks(&mut self) -> Vec<[Option<i32>; 4]> {
        self.expand(usize::MAX);
        let open = |rank| (rank != PRUNED).then_some(rank);
        self.children
            .iter()
            .map(|all| all.ranks.map(open))
            .collect()
    }
}
