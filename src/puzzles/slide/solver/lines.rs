//! The method that always finishes: put one outer line in order, and never touch it again.
//!
//! Of two opposite lines, at most one holds the gap's home, so the open part can shrink around any
//! home. While it is three lines deep, and two cells of the line are open, no single tile cuts it in
//! two, so the gap can always get round a tile to pull it on. The last two tiles of a line go in
//! together, by a search of their corner. What is left at the end is 2×2, which only turns.

use std::{collections::VecDeque, ops::Range};

use rustc_hash::FxHashSet;

use super::super::{Direction, Slide};
use crate::puzzle::{Puzzle, Size};

/// Some solution of a solvable board.
pub(super) fn solve(board: &Slide) -> Vec<Direction> {
    let (mut moves, square) = shrink(board, |open| open == Size::new(2, 2));
    let turn = |first: Direction| {
        let (mut square, mut made) = (square.clone(), Vec::new());
        for way in Direction::ALL
            .into_iter()
            .cycle()
            .skip(first as usize)
            .take(4 * 12)
        {
            let undoes = made.last() == Some(&way.inverse());
            if !square.is_solved() && !undoes && square.slide(way).is_ok() {
                made.push(way);
            }
        }
        made
    };
    let turns = Direction::ALL.map(turn);
    let shorter = turns.into_iter().min_by_key(Vec::len);
    moves.extend(shorter.unwrap_or_default());
    joined(&[], &moves)
}

/// Orders lines until the open part is small enough. Gives the moves, and that part as a board.
pub(super) fn shrink(board: &Slide, small: impl Fn(Size) -> bool) -> (Vec<Direction>, Slide) {
    let Size { rows, columns } = board.size();
    let (home_row, home_column) = board.place(board.gap_home());
    let (mut open_rows, mut open_columns) = (0..rows, 0..columns);
    let mut work = WorkingBoard::new(board);
    while !small(Size::new(open_rows.len(), open_columns.len())) {
        if open_rows.len() >= open_columns.len() {
            let depths = peel(&mut open_rows, home_row);
            work.order_line(&open_columns, depths.map(|row| row * columns), 1);
        } else {
            let depths = peel(&mut open_columns, home_column);
            work.order_line(&open_rows, depths, columns);
        }
    }
    let size = Size::new(open_rows.len(), open_columns.len());
    let mut tiles = Vec::new();
    for row in open_rows.clone() {
        for cell in open_columns.clone().map(|column| row * columns + column) {
            let (row, column) = board.place(work.board.home_of(cell));
            let home = (row - open_rows.start) * size.columns + column - open_columns.start;
            tiles.push(u16::from(cell != work.board.gap()) * (home as u16 + 1));
        }
    }
    (work.moves, Slide::arranged(size, tiles))
}

/// One run of moves after another, without those that undo each other.
pub(super) fn joined(first: &[Direction], second: &[Direction]) -> Vec<Direction> {
    let mut moves = Vec::with_capacity(first.len() + second.len());
    for &way in first.iter().chain(second) {
        if moves.pop_if(|last| *last == way.inverse()).is_none() {
            moves.push(way);
        }
    }
    moves
}

/// Takes off the outer line that is further from the gap's home. Gives it and the two behind it.
fn peel(open: &mut Range<usize>, home: usize) -> [usize; 3] {
    if home - open.start >= open.end - 1 - home {
        open.start += 1;
        [open.start - 1, open.start, open.start + 1]
    } else {
        open.end -= 1;
        [open.end, open.end - 1, open.end - 2]
    }
}

struct WorkingBoard {
    board: Slide,
    moves: Vec<Direction>,
    /// By a tile's home, its cell.
    cells: Vec<usize>,
    /// By cell, where each way of sliding takes the gap. The rim leads back to the cell.
    neighbours: Vec<[usize; 4]>,
    places: Vec<(usize, usize)>,
    fixed: Vec<bool>,
    /// By cell, the way on to the gap's target. Empty between routes.
    signposts: Vec<Option<Direction>>,
    queue: Vec<usize>,
}

impl WorkingBoard {
    fn new(board: &Slide) -> Self {
        let all = 0..board.tiles().len();
        let mut cells = vec![0; all.len()];
        all.clone().for_each(|c| cells[board.home_of(c)] = c);
        let around = |cell| Direction::ALL.map(|way| board.beside(cell, way).unwrap_or(cell));
        Self {
            board: board.clone(),
            moves: Vec::new(),
            cells,
            neighbours: all.clone().map(around).collect(),
            places: all.clone().map(|cell| board.place(cell)).collect(),
            fixed: vec![false; all.len()],
            signposts: vec![None; all.len()],
            queue: Vec::new(),
        }
    }

    /// The line's cells are `depths[0] + stride * along`.
    fn order_line(&mut self, along: &Range<usize>, depths: [usize; 3], stride: usize) {
        let at = |depth: usize, along: usize| depths[depth] + stride * along;
        let last = along.end - 1;
        for home in (along.start..last).map(|along| at(0, along)) {
            self.bring(home, &[home]);
            self.fixed[home] = true;
        }
        let corner = [2, 1, 0].map(|depth| [at(depth, last), at(depth, last - 1)]);
        let (corner, pair) = (corner.as_flattened(), corner[2]);
        self.bring(pair[0], corner);
        if self.cells[pair[0]] != pair[0] {
            if !corner.contains(&self.board.gap()) {
                let tile = self.cells[pair[0]];
                self.lead_gap(corner[usize::from(tile == corner[0])], tile);
            }
            self.settle(pair, corner);
        }
        self.fixed[pair[0]] = true;
    }

    fn distance(&self, from: usize, to: usize) -> usize {
        let (from, to) = (self.places[from], self.places[to]);
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// Pulls a tile towards the first of some cells, until it is on any of them. It zigzags where
    /// it can, which takes three moves a step where a straight line takes five.
    fn bring(&mut self, home: usize, targets: &[usize]) {
        while !targets.contains(&self.cells[home]) {
            let cell = self.cells[home];
            let left = self.distance(cell, targets[0]);
            let next = (self.neighbours[cell].into_iter())
                .filter(|&next| !self.fixed[next] && self.distance(next, targets[0]) < left)
                .min_by_key(|&next| {
                    let straight_on = next + self.board.gap() == 2 * cell;
                    (self.distance(next, self.board.gap()), straight_on)
                })
                .expect("fixed cells never lie between a tile and its target");
            self.lead_gap(next, cell);
            let pull = |&way: &Direction| self.neighbours[next][way as usize] == cell;
            let way = Direction::ALL.into_iter().find(pull);
            self.slide(way.expect("the cells are neighbours"));
        }
    }

    /// Takes the gap to a cell, round the fixed ones and `spared`.
    fn lead_gap(&mut self, target: usize, spared: usize) {
        // Heading straight there keeps the search below to a few cells.
        while let Some(way) = Direction::ALL.into_iter().find(|&way| {
            let gap = self.board.gap();
            let next = self.neighbours[gap][way as usize];
            let nearer = self.distance(next, target) < self.distance(gap, target);
            nearer && !self.fixed[next] && next != spared
        }) {
            self.slide(way);
        }
        self.queue.push(target);
        let mut done = 0;
        while self.board.gap() != target && self.signposts[self.board.gap()].is_none() {
            for way in Direction::ALL {
                let next = self.neighbours[self.queue[done]][way as usize];
                let barred = self.fixed[next] || next == spared || next == target;
                if !barred && self.signposts[next].is_none() {
                    self.signposts[next] = Some(way.inverse());
                    self.queue.push(next);
                }
            }
            done += 1;
        }
        while let Some(way) = self.signposts[self.board.gap()] {
            self.slide(way);
        }
        for cell in self.queue.drain(..) {
            self.signposts[cell] = None;
        }
    }

    /// Takes two tiles home by breadth-first search of the corner that holds them and the gap.
    fn settle(&mut self, homes: [usize; 2], corner: &[usize]) {
        let start = (self.board.gap(), homes.map(|home| self.cells[home]));
        let mut seen = FxHashSet::from_iter([start]);
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while let Some(((gap, pair), moves)) = queue.pop_front() {
            if pair == homes {
                return moves.into_iter().for_each(|way| self.slide(way));
            }
            for way in Direction::ALL {
                let from = self.neighbours[gap][way as usize];
                let next = (from, pair.map(|cell| if cell == from { gap } else { cell }));
                if corner.contains(&from) && seen.insert(next) {
                    queue.push_back((next, [&moves[..], &[way]].concat()));
                }
            }
        }
    }

    fn slide(&mut self, way: Direction) {
        let cell = self.board.gap();
        self.board.slide(way).expect("the gap stays on the board");
        self.cells[self.board.home_of(cell)] = cell;
        self.moves.push(way);
    }
}
