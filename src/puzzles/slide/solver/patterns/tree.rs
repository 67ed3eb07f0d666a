//! Depth-first search under the pattern databases.
//!
//! The tables are too large for the processor's caches. The search therefore takes nodes off its
//! stack in batches, and works on them in passes without branches, so that many reads are under way
//! at once. Each view sees only the children that the views before it let through.

use super::super::super::{Direction, Slide};
use super::super::deepen::Tree;
use super::database::{Database, State};
use super::index::{each, order_of};
use super::plan::{GROUPS, Plan, Turn, VIEWS};
use crate::puzzle::Puzzle;
use crate::search::Budget;

const BATCH: usize = 64;
/// The moves that a node remembers. The rest of a solution is found again from there.
const REMEMBERED: usize = 32;

/// What a view does with one tile.
#[derive(Clone, Copy)]
struct Member<'a> {
    group: usize,
    turn: Turn,
    database: Database<'a>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The home of each cell's tile, in four bits. The gap's are zero.
    homes: u64,
    path: u64,
    states: [[State; GROUPS]; VIEWS],
    /// By view, how many more moves may go the wrong way.
    slack: [i8; VIEWS],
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
    /// By view, the state of the tile's pattern.
    states: [State; VIEWS],
}

pub(in super::super) struct Patterns<'a> {
    board: &'a Slide,
    plan: &'a Plan,
    /// By view and home.
    members: Vec<[Member<'a>; 16]>,
    /// By cell and way, the cell of the tile that moves, or 16.
    movers: [[u8; 4]; 16],
    root: Node,
}

impl<'a> Patterns<'a> {
    pub(super) fn new(board: &'a Slide, plan: &'a Plan, budget: &'a Budget<'_>) -> Option<Self> {
        let mut members = Vec::new();
        for view in &plan.views {
            let mut by_home = None;
            for (group, part) in view.iter().enumerate() {
                let member = Member {
                    group,
                    turn: part.turn,
                    database: Database::load(part.pattern, &plan.tables[&part.pattern], budget)?,
                };
                let by_home = by_home.get_or_insert([member; 16]);
                each(part.homes).for_each(|home| by_home[home] = member);
            }
            members.extend(by_home);
        }
        let around = |cell| Direction::ALL.map(|way| board.beside(cell, way).unwrap_or(16) as u8);
        let mut patterns = Self {
            board,
            plan,
            members,
            movers: std::array::from_fn(around),
            root: Node::default(),
        };
        patterns.root = patterns.node(board);
        Some(patterns)
    }

    /// The size of the tables.
    pub fn bytes(&self) -> u64 {
        self.plan.bytes()
    }

    pub fn bound(&self) -> usize {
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
        for (view, groups) in self.plan.views.iter().enumerate() {
            for (state, group) in node.states[view].iter_mut().zip(groups) {
                let turn = |cell: usize| usize::from(group.turn[cell]);
                let (mut taken, mut homes) = (0, [0; 16]);
                for cell in cells().filter(|&cell| group.homes >> board.home_of(cell) & 1 == 1) {
                    taken |= 1 << turn(cell);
                    homes[turn(cell)] = turn(board.home_of(cell));
                }
                let order = order_of(&Vec::from_iter(each(taken).map(|cell| homes[cell])));
                let member = self.members[view][group.homes.trailing_zeros() as usize];
                *state = member.database.state(taken, order, turn(board.gap()));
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

    /// Keeps those of the `living` children that a view lets through, and counts them.
    fn sift(
        &self,
        view: usize,
        batch: &[Node],
        children: &mut [Child; 4 * BATCH],
        living: &mut [u8],
    ) -> usize {
        let members = &self.members[view];
        let mut words = [&0; 4 * BATCH];
        for (&child, word) in living.iter().zip(&mut words) {
            let child = &mut children[usize::from(child)];
            let (parent, member) = (
                &batch[usize::from(child.parent)],
                &members[usize::from(child.home % 16)],
            );
            let [from, to] =
                [child.from, parent.gap].map(|c| member.turn[usize::from(c % 16)].into());
            let state = member
                .database
                .moved(parent.states[view][member.group], from, to);
            child.states[view] = state;
            *word = member.database.word(state, from);
        }
        let mut read = [0; 4 * BATCH];
        (read.iter_mut().zip(&words[..living.len()])).for_each(|(read, &&word)| *read = word);
        let mut count = 0;
        for (at, word) in (0..living.len()).zip(read) {
            let child = &mut children[usize::from(living[at])];
            let state = &mut child.states[view];
            let rises = state.rises_to(word >> (state.order % 64) & 1 == 1);
            state.moves = state.moves + 2 * u8::from(rises) - 1;
            living[count] = living[at];
            count += usize::from(batch[usize::from(child.parent)].slack[view] >= i8::from(rises));
        }
        count
    }

    /// Turns a copy of a child's parent into the child.
    fn grow(&self, node: &mut Node, child: &Child) {
        let home = u64::from(child.home);
        node.homes ^= home << (4 * child.from) ^ home << (4 * node.gap);
        node.path |= u64::from(child.way).unbounded_shl(2 * u32::from(node.depth));
        (node.gap, node.back, node.depth) = (child.from, child.way ^ 1, node.depth + 1);
        for (view, members) in self.members.iter().enumerate().take(VIEWS) {
            let state = &mut node.states[view][members[usize::from(child.home % 16)].group];
            node.slack[view] -= i8::from(child.states[view].moves > state.moves);
            *state = child.states[view];
        }
    }
}

fn total(states: &[State; GROUPS]) -> usize {
    states.iter().map(|state| usize::from(state.moves)).sum()
}

impl Tree for Patterns<'_> {
    fn explore(
        &self,
        opening: &[Direction],
        limit: usize,
        carry_on: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Vec<Direction>> {
        const STRETCH: usize = 8192;
        let mut root = self.root;
        if let Some(&last) = opening.last() {
            let mut board = self.board.clone();
            board.apply_all(opening).ok()?;
            root = self.node(&board);
            root.back = last.inverse() as u8;
        }
        let left = limit.checked_sub(opening.len())?;
        for (slack, states) in root.slack.iter_mut().zip(&root.states) {
            *slack = (left.checked_sub(total(states))? / 2) as i8;
        }
        if total(&root.states[0]) == 0 {
            return Some(opening.to_vec());
        }
        let (mut stack, mut batch, mut nodes) = (vec![root], Vec::new(), 0);
        let mut children = [Child::default(); 4 * BATCH];
        while !stack.is_empty() {
            batch.clear();
            batch.extend(stack.drain(stack.len().saturating_sub(BATCH)..));
            let mut living: [u8; 4 * BATCH] = std::array::from_fn(|child| child as u8);
            let mut count = self.branch(&batch, &mut children);
            nodes += count;
            for view in 0..self.members.len() {
                count = self.sift(view, &batch, &mut children, &mut living[..count]);
            }
            for child in living[..count].iter().map(|&at| &children[usize::from(at)]) {
                let node = stack.push_mut(batch[usize::from(child.parent)]);
                self.grow(node, child);
                // No bound is negative, so only the goal is left at the limit.
                if usize::from(node.depth) == left {
                    let way = |at: usize| Direction::ALL[(node.path >> (2 * at) & 3) as usize];
                    let known = (0..left.min(REMEMBERED)).map(way);
                    let opening = Vec::from_iter(opening.iter().copied().chain(known));
                    return self.explore(&opening, limit, carry_on);
                }
            }
            if nodes >= STRETCH && !carry_on(std::mem::take(&mut nodes)) {
                return None;
            }
        }
        carry_on(nodes);
        None
    }
}
