//! Follows pushes over the floor, and finds the shortest walks between them.

use super::{
    board::{Problem, Push},
    grid::Grid,
};

pub(super) struct Walker {
    /// Open where there is neither wall nor crate.
    pub grid: Grid,
    pub player: usize,
    /// The direction that each square was entered by, in the walk being looked for.
    entered: Vec<Option<u8>>,
    queue: Vec<usize>,
}

impl Walker {
    pub fn new(problem: &Problem) -> Self {
        let mut grid = problem.grid.clone();
        problem.crates.iter().for_each(|&at| grid.open[at] = false);
        Self {
            entered: vec![None; grid.open.len()],
            grid,
            player: problem.player,
            queue: Vec::new(),
        }
    }

    /// The directions of a shortest walk, found by looking at about `node_limit` squares at most.
    pub fn route(&mut self, from: usize, to: usize, node_limit: usize) -> Option<Vec<u8>> {
        self.queue.drain(..).for_each(|at| self.entered[at] = None);
        self.queue.push(from);
        self.entered[from] = Some(0);
        let mut next = 0;
        while self.entered.get(to)?.is_none() {
            let square = *self.queue.get(next).filter(|_| next < node_limit)?;
            next += 1;
            for direction in 0..4 {
                let side = self.grid.beside(square, direction);
                if self.grid.is_open(side) && self.entered[side].is_none() {
                    self.entered[side] = Some(direction as u8);
                    self.queue.push(side);
                }
            }
        }
        let (mut route, mut square) = (Vec::new(), to);
        while square != from {
            let direction = self.entered[square]?;
            route.push(direction);
            square = self.grid.beside(square, usize::from(direction) + 2);
        }
        route.reverse();
        Some(route)
    }

    /// How many squares the last route looked at.
    pub fn effort(&self) -> usize {
        self.queue.len()
    }

    /// Makes a push, and gives the walk before it.
    pub fn make(&mut self, push: Push) -> Option<Vec<u8>> {
        let route = self.route(self.player, push.squares(self.grid.stride)[0], usize::MAX)?;
        self.skip(push);
        Some(route)
    }

    /// Makes a push that is known to be legal.
    pub fn skip(&mut self, push: Push) {
        let [_, from, to] = push.squares(self.grid.stride);
        self.grid.open.swap(from, to);
        self.player = from;
    }
}
