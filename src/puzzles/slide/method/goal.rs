//! What a step of the sliding puzzle aims for.

use super::{find, line::Line};
use crate::{method::Goal, puzzles::slide::Slide};

pub struct Placing {
    /// The home of each tile in question, and the cell that it is to reach.
    pub goals: Vec<[usize; 2]>,
    pub line: Line,
    /// Whether the second tile only has to be out of its trap, on any cell.
    pub frees: bool,
}

impl Goal<Slide> for Placing {
    /// A player who has filled the whole line has no need to park its tiles.
    fn is_reached(&self, board: &Slide) -> bool {
        let holds = |tile: usize, cell: usize| usize::from(board.tiles()[cell]) == tile + 1;
        let mut line = (0..self.line.length()).map(|along| self.line.cell(along, 0));
        let goals = &self.goals[..if self.frees { 1 } else { self.goals.len() }];
        goals.iter().all(|&[tile, cell]| holds(tile, cell))
            && !(self.frees && self.line.is_trapped(board))
            || self.line.side.is_some() && line.all(|cell| holds(cell, cell))
    }

    fn is_kept(&self, board: &Slide) -> bool {
        self.line.is_kept(board)
    }

    fn pieces(&self, board: &Slide) -> Vec<usize> {
        self.goals.iter().map(|goal| find(board, goal[0])).collect()
    }

    fn destinations(&self, _: &Slide) -> Vec<usize> {
        self.goals.iter().map(|goal| goal[1]).collect()
    }
}
