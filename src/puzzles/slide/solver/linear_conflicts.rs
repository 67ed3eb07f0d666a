//! The heuristic that needs no table, for boards of any size: Manhattan distance and linear
//! conflicts.
//!
//! A move takes one tile one step, so the tiles' distances from home add up to a lower bound. Tiles
//! that are in their home line cannot pass each other within it. All but an increasing sequence of
//! them must therefore step out and back, which is two more moves each. Steps out of a row are
//! vertical and steps out of a column are horizontal, so no move is counted twice, and the heuristic
//! is admissible.

use super::super::{Direction, Slide, rules::MAX_SIDE};
use super::ida_star::SearchTree;
use crate::puzzle::Size;

/// A board that keeps its heuristic up to date.
#[derive(Clone)]
pub(super) struct LinearConflicts {
    size: Size,
    /// By cell, the row and column of its tile's home.
    homes: Vec<[u8; 2]>,
    gap: [u8; 2],
    /// By row and by column, the tiles that must step out.
    conflicts: [[u8; MAX_SIDE]; 2],
    heuristic: usize,
}

/// The gap is in no line.
const NOWHERE: [u8; 2] = [u8::MAX; 2];

impl LinearConflicts {
    pub fn new(board: &Slide) -> Self {
        let place = |cell| <[usize; 2]>::from(board.place(cell)).map(|line| line as u8);
        let cells = 0..board.tiles().len();
        let mut new = Self {
            size: board.size(),
            homes: cells.map(|cell| place(board.home_of(cell))).collect(),
            gap: place(board.gap()),
            conflicts: [[0; MAX_SIDE]; 2],
            heuristic: board.manhattan(),
        };
        new.homes[board.gap()] = NOWHERE;
        (0..new.size.rows).for_each(|row| new.recount(0, row));
        (0..new.size.columns).for_each(|column| new.recount(1, column));
        new
    }

    pub fn heuristic(&self) -> usize {
        self.heuristic
    }

    /// Axis 0 has the rows, and axis 1 the columns.
    fn recount(&mut self, axis: usize, line: usize) {
        let Size { rows, columns } = self.size;
        let (first, stride, length) = [(line * columns, 1, columns), (line, columns, rows)][axis];
        // Patience sorting, with a bit for the top of each pile.
        let (mut tops, mut conflicts) = (0u64, 0);
        for along in 0..length {
            let home = self.homes[first + stride * along];
            if usize::from(home[axis]) == line {
                let bit = 1 << home[1 - axis];
                let above = tops & !(bit - 1);
                conflicts += u8::from(above != 0);
                tops ^= above & above.wrapping_neg() | bit;
            }
        }
        let before = std::mem::replace(&mut self.conflicts[axis][line], conflicts);
        self.heuristic = self.heuristic + 2 * usize::from(conflicts) - 2 * usize::from(before);
    }

    /// Makes a move, if the board has it.
    fn slide(&mut self, way: Direction) -> bool {
        let (axis, step) = [(0, 1), (0, -1), (1, 1), (1, -1)][way as usize];
        let (to, mut from) = (self.gap, self.gap);
        from[axis] = to[axis].wrapping_add_signed(step);
        if usize::from(from[axis]) >= [self.size.rows, self.size.columns][axis] {
            return false;
        }
        let cell = |[row, column]: [u8; 2]| row as usize * self.size.columns + column as usize;
        let line = self.homes[cell(from)][axis];
        self.homes.swap(cell(from), cell(to));
        self.gap = from;
        self.heuristic += usize::from(line.abs_diff(to[axis]));
        self.heuristic -= usize::from(line.abs_diff(from[axis]));
        if line == to[axis] || line == from[axis] {
            self.recount(axis, line.into());
        }
        true
    }
}

impl SearchTree for LinearConflicts {
    fn depth_first(
        &self,
        prefix: &[Direction],
        limit: usize,
        keep_going: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Vec<Direction>> {
        const POLL_INTERVAL: usize = 2048;
        let (mut board, mut path) = (self.clone(), prefix.to_vec());
        for &way in prefix {
            board.slide(way);
        }
        if path.len() + board.heuristic > limit {
            return None;
        }
        let (mut untried, mut nodes) = (0, 0);
        while board.heuristic > 0 {
            let Some(&way) = Direction::ALL.get(untried) else {
                let Some(way) = path.pop().filter(|_| path.len() >= prefix.len()) else {
                    keep_going(nodes);
                    return None;
                };
                board.slide(way.inverse());
                untried = way as usize + 1;
                continue;
            };
            untried += 1;
            if path.last() == Some(&way.inverse()) || !board.slide(way) {
                continue;
            }
            if path.len() + board.heuristic < limit {
                path.push(way);
                untried = 0;
            } else {
                board.slide(way.inverse());
            }
            nodes += 1;
            if nodes == POLL_INTERVAL && !keep_going(std::mem::take(&mut nodes)) {
                return None;
            }
        }
        Some(path)
    }
}
