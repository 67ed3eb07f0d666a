//! The part of the board that is left, and the line of it that is filled next.

use std::ops::Range;

use crate::{puzzle::Size, puzzles::slide::Slide};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// One side of the rectangle that is left.
#[derive(Clone)]
pub struct Line {
    size: Size,
    rows: Range<usize>,
    columns: Range<usize>,
    /// `None` once only four cells are left.
    pub side: Option<Side>,
    /// How many of its tiles are finished. The last two never count.
    pub done: usize,
}

impl Line {
    /// A line that is whole already is passed over, whichever side it is on.
    pub fn first_unfinished(board: &Slide) -> Self {
        let mut line = Self::whole(board.size());
        loop {
            let sides = line.sides(board);
            let is_whole = |&side: &Side| {
                line.side = Some(side);
                line.count_home(board) == line.length()
            };
            line.side = sides.iter().copied().find(is_whole);
            if line.side.is_none() {
                line.side = sides.first().copied();
                line.done = line.count_home(board).min(line.length() - 2);
                return line;
            }
            line.finish();
        }
    }

    /// The first line of a stage on a board of this shape, or of a later one if it has none.
    pub fn start_of(board: &Slide, stage: usize) -> Option<Self> {
        let mut line = Self::whole(board.size());
        loop {
            line.side = line.sides(board).first().copied();
            if line.stage() >= stage {
                return Some(line);
            }
            line.side?;
            line.finish();
        }
    }

    fn whole(size: Size) -> Self {
        Self {
            size,
            rows: 0..size.rows,
            columns: 0..size.columns,
            side: None,
            done: 0,
        }
    }

    /// Those that may come next: never the one with the gap's home.
    fn sides(&self, board: &Slide) -> Vec<Side> {
        let (row, column) = board.place(board.gap_home());
        let (span, gap, [near, far]) = match self.rows.len() {
            2 => (&self.columns, column, [Side::Left, Side::Right]),
            _ => (&self.rows, row, [Side::Top, Side::Bottom]),
        };
        let sides = [(near, span.start), (far, span.end - 1)].into_iter();
        let free = sides.filter(|&(_, at)| at != gap && span.len() > 2);
        free.map(|(side, _)| side).collect()
    }

    fn finish(&mut self) {
        match self.side {
            Some(Side::Top) => self.rows.start += 1,
            Some(Side::Bottom) => self.rows.end -= 1,
            Some(Side::Left) => self.columns.start += 1,
            Some(Side::Right) => self.columns.end -= 1,
            None => {}
        }
    }

    fn count_home(&self, board: &Slide) -> usize {
        let cells = (0..self.length()).map(|along| self.cell(along, 0));
        cells
            .take_while(|&cell| board.home_of(cell) == cell)
            .count()
    }

    /// Its number among the method's stages.
    pub fn stage(&self) -> usize {
        match self.side {
            Some(Side::Top | Side::Bottom) => usize::from(self.rows.len() < self.size.rows),
            Some(Side::Left | Side::Right) => 2,
            None => 3,
        }
    }

    pub fn length(&self) -> usize {
        if self.rows.len() > 2 {
            self.columns.len()
        } else {
            2
        }
    }

    /// The cell so far along the line, and so far in from it.
    pub fn cell(&self, along: usize, inward: usize) -> usize {
        let (rows, columns) = (&self.rows, &self.columns);
        let (row, column) = match self.side {
            Some(Side::Top) | None => (rows.start + inward, columns.start + along),
            Some(Side::Bottom) => (rows.end - 1 - inward, columns.start + along),
            Some(Side::Left) => (rows.start + along, columns.start + inward),
            Some(Side::Right) => (rows.start + along, columns.end - 1 - inward),
        };
        row * self.size.columns + column
    }

    /// Whether a cell is yet to be finished.
    pub fn is_open(&self, cell: usize) -> bool {
        let start = self.cell(0, 0);
        self.rows.contains(&(cell / self.size.columns))
            && self.columns.contains(&(cell % self.size.columns))
            && !(start..start + self.done).contains(&cell)
    }

    /// Whether every cell that is not open has its own tile.
    pub fn is_kept(&self, board: &Slide) -> bool {
        let width = self.size.columns;
        let (top, start) = (self.rows.start * width, self.cell(0, 0));
        let mut finished = vec![0..top, self.rows.end * width..board.tiles().len()];
        finished.push(start..start + self.done);
        if self.rows.len() == 2 {
            for row in [top, top + width] {
                finished.extend([
                    row..row + self.columns.start,
                    row + self.columns.end..row + width,
                ]);
            }
        }
        let is_home = |cell: usize| usize::from(board.tiles()[cell]) == cell + 1;
        finished.into_iter().all(|mut cells| cells.all(is_home))
    }

    /// Whether the last tile but one is parked, and the last is in the dead end that this leaves, or
    /// could only slide into it.
    pub fn is_trapped(&self, board: &Slide) -> bool {
        let [pocket, corner] = [2, 1].map(|back| self.cell(self.length() - back, 0));
        let mouth = self.cell(self.length() - 2, 1);
        let inside = if board.gap() == pocket { mouth } else { pocket };
        self.side.is_some()
            && self.done + 2 == self.length()
            && [corner, inside].map(|cell| board.home_of(cell)) == [pocket, corner]
    }

    /// Where the next cell inward lies; the ways back along the line and out to it; and what it is.
    pub fn words(&self) -> Option<(&'static str, [&'static str; 2], &'static str)> {
        Some(match self.side? {
            Side::Top => ("below", ["left", "up"], "row"),
            Side::Bottom => ("above", ["left", "down"], "row"),
            Side::Left => ("to the right of", ["up", "left"], "column"),
            Side::Right => ("to the left of", ["up", "right"], "column"),
        })
    }
}
