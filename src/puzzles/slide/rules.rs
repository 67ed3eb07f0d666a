//! The board, its one kind of move, and the test for whether it can be solved.

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use crate::puzzle::{Illegal, Malformed, Size, Unsolvable};

/// The most rows or columns.
pub(super) const MAX_SIDE: usize = 50;

/// A board of 2×2 to 50×50 cells, with a tile on all but one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    size: Size,
    /// Row by row. Tile `n` is at home on cell `n - 1`, and 0 is the gap.
    tiles: Vec<u16>,
    gap: usize,
    /// The home of the missing piece.
    gap_home: usize,
}

/// The way that a tile slides into the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// `U`: the tile below the gap moves.
    Up,
    /// `D`: the tile above the gap moves.
    Down,
    /// `L`: the tile to the right of the gap moves.
    Left,
    /// `R`: the tile to the left of the gap moves.
    Right,
}

impl Direction {
    /// Each way once.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    pub fn inverse(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(super) fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(super) fn word(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

impl Slide {
    /// The solved board with the gap last, as in the 15-puzzle.
    pub fn solved(size: Size) -> Result<Self, Malformed> {
        let size = size.within(2, MAX_SIDE)?;
        Self::solved_with_gap(size, size.rows * size.columns - 1)
    }

    /// The solved board with the gap on a cell, counted from 0 and row by row.
    pub fn solved_with_gap(size: Size, gap_home: usize) -> Result<Self, Malformed> {
        let size = size.within(2, MAX_SIDE)?;
        if gap_home >= size.rows * size.columns {
            return Err(Malformed::new(format!(
                "a {size} board has no cell {gap_home}"
            )));
        }
        let mut tiles: Vec<u16> = (1..=(size.rows * size.columns) as u16).collect();
        tiles[gap_home] = 0;
        Ok(Self::arranged(size, tiles))
    }

    /// A board from tiles that are known to be a 0 and all but one of the size's numbers.
    pub(super) fn arranged(size: Size, tiles: Vec<u16>) -> Self {
        let all: usize = (1..=tiles.len()).sum();
        let present: usize = tiles.iter().map(|&tile| usize::from(tile)).sum();
        let gap = tiles.iter().position(|&tile| tile == 0);
        Self {
            size,
            gap: gap.expect("a board has a gap"),
            gap_home: all - present - 1,
            tiles,
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row. Tile `n` is at home on cell `n - 1`, and 0 is the gap.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The cell of the gap.
    pub fn gap(&self) -> usize {
        self.gap
    }

    /// The cell on which the gap ends: the missing piece's number, less one.
    pub fn gap_home(&self) -> usize {
        self.gap_home
    }

    /// The home of the tile, or the gap, that is on a cell.
    pub(super) fn home_of(&self, cell: usize) -> usize {
        let tile = usize::from(self.tiles[cell]);
        tile.checked_sub(1).unwrap_or(self.gap_home)
    }

    /// The row and column of a cell, counted from 0.
    pub(super) fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.size.columns, cell % self.size.columns)
    }

    /// The cells whose tiles are not at home.
    pub(super) fn misplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|&cell| cell != self.gap && self.home_of(cell) != cell)
    }

    /// The cell of the tile that can slide this way, if there is one.
    pub(crate) fn mover(&self, way: Direction) -> Option<usize> {
        self.beside(self.gap, way)
    }

    /// The cell from which a tile slides this way onto `cell`, if there is one.
    pub(super) fn beside(&self, cell: usize, way: Direction) -> Option<usize> {
        let Size { rows, columns } = self.size;
        let (row, column) = self.place(cell);
        match way {
            Direction::Up => (row + 1 < rows).then(|| cell + columns),
            Direction::Down => (row > 0).then(|| cell - columns),
            Direction::Left => (column + 1 < columns).then(|| cell + 1),
            Direction::Right => (column > 0).then(|| cell - 1),
        }
    }

    pub(super) fn slide(&mut self, way: Direction) -> Result<(), Illegal> {
        let cell = self.mover(way).ok_or_else(|| {
            Illegal::new(format!("no tile can slide {} into the gap", way.word()))
        })?;
        self.tiles.swap(self.gap, cell);
        self.gap = cell;
        Ok(())
    }

    /// The way and the number of slides that push the tile on a cell, and those before it, towards
    /// the gap. `None` unless it shares a row or column with the gap.
    #[cfg(feature = "game")]
    pub(super) fn line_from(&self, cell: usize) -> Option<(Direction, usize)> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let ((row, column), (gap_row, gap_column)) = (self.place(cell), self.place(self.gap));
        let way = match (row.cmp(&gap_row), column.cmp(&gap_column)) {
            (Greater, Equal) => Direction::Up,
            (Less, Equal) => Direction::Down,
            (Equal, Greater) => Direction::Left,
            (Equal, Less) => Direction::Right,
            _ => return None,
        };
        (cell < self.tiles.len()).then(|| (way, self.distance(cell, self.gap)))
    }

    /// The steps along rows and columns between two cells.
    pub(super) fn distance(&self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The sum of the tiles' steps from their homes.
    pub(super) fn manhattan(&self) -> usize {
        let steps = |cell| self.distance(cell, self.home_of(cell));
        self.misplaced().map(steps).sum()
    }

    /// A slide is one swap and one step of the gap, so the swaps that would sort the board and the
    /// gap's steps from home stay both even or both odd. Nothing else stands in the way: the tests
    /// hold this against exhaustive search.
    pub(super) fn parities_agree(&self) -> bool {
        let mut homes: Vec<usize> = (0..self.tiles.len()).map(|c| self.home_of(c)).collect();
        let mut swaps = 0;
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        swaps % 2 == self.distance(self.gap, self.gap_home) % 2
    }

    pub(super) fn check_parity(&self) -> Result<(), Unsolvable> {
        if self.parities_agree() {
            return Ok(());
        }
        let (swaps, steps) = match self.distance(self.gap, self.gap_home) % 2 {
            0 => ("odd", "even"),
            _ => ("even", "odd"),
        };
        let cells = self.mending_swap();
        let [first, second] = cells.map(|cell| self.tiles[cell]);
        let mut reason = format!(
            "the parity is wrong: the board is an {swaps} number of swaps from solved, but the gap \
             is an {steps} number of steps from its home, and every slide changes both; swapping \
             tiles {} and {} would mend it",
            first.min(second),
            first.max(second),
        );
        for (goal, name, meaning) in Goal::NAMED {
            if goal
                .renumber(self)
                .is_ok_and(|board| board.parities_agree())
            {
                reason += &format!("; if {meaning}, it is solvable with --goal {name}");
            }
        }
        Err(Unsolvable::new(reason, cells))
    }

    /// Any two tiles would do. The likeliest slip is a pair on each other's homes.
    fn mending_swap(&self) -> [usize; 2] {
        let pairs = self.misplaced().map(|cell| [cell, self.home_of(cell)]);
        pairs
            .filter(|&[_, home]| home != self.gap)
            .min_by_key(|&[cell, home]| self.home_of(home) != cell)
            .unwrap_or(if self.gap < 2 { [2, 3] } else { [0, 1] })
    }
}
