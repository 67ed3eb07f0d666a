//! Translates between a room and the solver's grid, which leaves out the outer walls.

use super::{
    board::{Problem, Push},
    grid::Grid,
    walk::Walker,
};
use crate::puzzles::crates::{Crates, Direction, Step};

pub(super) struct RoomMapping {
    pub problem: Problem,
    /// The room's square at the top left of the grid.
    corner: usize,
    columns: usize,
}

impl RoomMapping {
    pub fn new(position: &Crates) -> Self {
        let room = position.room();
        let columns = room.size().columns;
        let floor: Vec<usize> = room.squares().filter(|&at| room.is_floor(at)).collect();
        let left = floor.iter().map(|at| at % columns).min().unwrap_or(0);
        let right = floor.iter().map(|at| at % columns).max().unwrap_or(0);
        let (top, stride) = (floor[0] / columns, right - left + 2);
        let place = |at: usize| (at / columns - top) * stride + at % columns - left;
        let mut open = vec![false; place(floor[floor.len() - 1]) + 1];
        floor.iter().for_each(|&at| open[place(at)] = true);
        let problem = Problem {
            grid: Grid { stride, open },
            crates: position.crates().map(place).collect(),
            targets: room.targets().map(place).collect(),
            player: place(position.player()),
        };
        Self {
            problem,
            corner: top * columns + left,
            columns,
        }
    }

    /// The room's squares for some of the grid's.
    pub fn squares(&self, places: Vec<usize>) -> Vec<usize> {
        let stride = self.problem.grid.stride;
        let square = |place| self.corner + place / stride * self.columns + place % stride;
        places.into_iter().map(square).collect()
    }

    /// Joins pushes with shortest walks.
    pub fn steps(&self, pushes: &[Push]) -> Option<Vec<Step>> {
        let (mut walker, mut steps) = (Walker::new(&self.problem), Vec::new());
        let step = |direction: u8, push| Step {
            direction: Direction::ALL[usize::from(direction)],
            push,
        };
        for &push in pushes {
            steps.extend(
                walker
                    .make(push)?
                    .into_iter()
                    .map(|heading| step(heading, false)),
            );
            steps.push(step(push.direction, true));
        }
        Some(steps)
    }

    /// The pushes among legal steps, each with the steps since the last, itself included.
    pub fn pushes(&self, steps: &[Step]) -> Vec<(Push, usize)> {
        let (mut walker, mut pushes, mut walked) = (Walker::new(&self.problem), Vec::new(), 0);
        for step in steps {
            walker.player = walker.grid.beside(walker.player, step.direction as usize);
            walked += 1;
            if !walker.grid.is_open(walker.player) {
                let push = Push::new(walker.player, step.direction as usize);
                walker.skip(push);
                pushes.push((push, std::mem::take(&mut walked)));
            }
        }
        pushes
    }
}
