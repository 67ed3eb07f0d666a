//! The greedy pass: a first solution for large, open rooms, whose thousands of crates are too many
//! to search over.
//!
//! The targets are filled from the innermost outwards, each with the nearest crate that can get there.
//! No push is taken back, so this can fail, which proves nothing.

use super::{
    board::{Problem, Push},
    grid::Grid,
    meter::WorkMeter,
    walk::Walker,
};

/// How many squares the player looks at for a way round the crate.
const DETOUR: usize = 150;

pub(super) fn greedy_pass(problem: &Problem, meter: &mut WorkMeter) -> Option<Vec<Push>> {
    let size = problem.grid.open.len();
    let mut pass = GreedyPass {
        walker: Walker::new(problem),
        astray: vec![false; size],
        seen: vec![0; size],
        queue: Vec::new(),
        pushes: Vec::new(),
    };
    problem.crates.iter().for_each(|&at| pass.astray[at] = true);
    problem
        .targets
        .iter()
        .for_each(|&at| pass.astray[at] = false);
    let mut empty = innermost_first(problem);
    empty.retain(|&target| pass.walker.grid.open[target]);
    while !empty.is_empty() {
        let before = empty.len();
        empty.retain(|&target| meter.spend(1) || pass.fill(target, meter).is_none());
        if empty.len() == before {
            return None;
        }
    }
    Some(pass.pushes)
}

/// Peels the targets in layers, each of which could be pulled clear of those within.
fn innermost_first(problem: &Problem) -> Vec<usize> {
    let (mut grid, mut inner) = (problem.grid.clone(), problem.targets.clone());
    inner.iter().for_each(|&target| grid.open[target] = false);
    let mut layers = Vec::new();
    loop {
        let clear = |at, direction| grid.is_open(at) && grid.is_open(grid.beside(at, direction));
        let outer =
            |&at: &usize| (0..4).any(|direction| clear(grid.beside(at, direction), direction));
        let (layer, rest): (Vec<usize>, _) = inner.into_iter().partition(outer);
        inner = rest;
        if layer.is_empty() {
            return inner
                .into_iter()
                .chain(layers.into_iter().rev().flatten())
                .collect();
        }
        layer.iter().for_each(|&target| grid.open[target] = true);
        layers.push(layer);
    }
}

struct GreedyPass {
    walker: Walker,
    /// The crates that are not yet on targets.
    astray: Vec<bool>,
    /// For each square, the sides that a crate on it has been pulled from.
    seen: Vec<u8>,
    /// A crate's square, the side that the player is on, and the entry that it was pulled from.
    queue: Vec<(usize, usize, usize)>,
    pushes: Vec<Push>,
}

impl GreedyPass {
    /// Pulls an imagined crate from the target until it meets a real one, then pushes that one back.
    fn fill(&mut self, target: usize, meter: &mut WorkMeter) -> Option<()> {
        self.queue
            .drain(..)
            .for_each(|(square, ..)| self.seen[square] = 0);
        self.queue.push((target, 0, 0));
        let mut next = 0;
        loop {
            let (square, side, _) = *self.queue.get(next).filter(|_| !meter.spend(2))?;
            for heading in 0..4 {
                let grid = &self.walker.grid;
                let (to, stand) = (
                    grid.beside(square, heading),
                    grid.beside(grid.beside(square, heading), heading),
                );
                let real = self.astray.get(to) == Some(&true);
                let room = grid.is_open(stand) && (real || grid.is_open(to));
                if !room || to == target || self.seen[to] >> heading & 1 == 1 {
                    continue;
                }
                if next > 0 && !self.gets_round(square, side, heading, meter) {
                    continue;
                }
                if !real {
                    self.seen[to] |= 1 << heading;
                    self.queue.push((to, heading, next));
                    continue;
                }
                let route = self.walker.route(self.walker.player, stand, usize::MAX);
                meter.spend(self.walker.effort() / 2);
                if route.is_some() {
                    self.astray[to] = false;
                    self.deliver((to, heading, next));
                    return Some(());
                }
            }
            next += 1;
        }
    }

    fn deliver(&mut self, mut entry: (usize, usize, usize)) {
        loop {
            let push = Push::new(entry.0, entry.1 + 2);
            self.walker.skip(push);
            self.pushes.push(push);
            if entry.2 == 0 {
                return;
            }
            entry = self.queue[entry.2];
        }
    }

    /// Whether the player can walk between two sides of a crate. The second may be its first square.
    fn gets_round(
        &mut self,
        square: usize,
        side: usize,
        other: usize,
        meter: &mut WorkMeter,
    ) -> bool {
        let grid = &self.walker.grid;
        if hugs(grid, square, side, other) || hugs(grid, square, other, side) {
            return true;
        }
        let (from, to) = (grid.beside(square, side), grid.beside(square, other));
        let was_open = std::mem::replace(&mut self.walker.grid.open[to], true);
        self.walker.grid.open[square] = false;
        let found = self.walker.route(from, to, DETOUR).is_some();
        (self.walker.grid.open[square], self.walker.grid.open[to]) = (true, was_open);
        meter.spend(self.walker.effort() / 2);
        found
    }
}

/// Whether the squares between two sides of a crate, going clockwise, are clear.
fn hugs(grid: &Grid, square: usize, from: usize, to: usize) -> bool {
    (from..from + (to + 4 - from) % 4).all(|side| {
        let beside = grid.beside(square, side);
        (side == from || grid.is_open(beside)) && grid.is_open(grid.beside(beside, side + 1))
    })
}
