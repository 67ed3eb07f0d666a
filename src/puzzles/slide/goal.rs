//! Goals other than tiles in order with the gap last. A board is read for one by renumbering each
//! tile after its cell in the goal. No tile changes its cell, so the same moves solve both boards.

use super::Slide;
use crate::puzzle::{Malformed, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// `0 1 2/3 4 5/6 7 8`.
    GapFirst,
    /// `1 2 3/8 0 4/7 6 5`: a clockwise spiral, with the gap at its end.
    Snail,
    Board(Slide),
}

impl Goal {
    /// The goals that have names, each with a clause on what it is.
    pub const NAMED: [(Self, &str, &str); 2] = [
        (Self::GapFirst, "gap-first", "the gap is meant to end first"),
        (
            Self::Snail,
            "snail",
            "the tiles are meant to end in a spiral",
        ),
    ];

    fn tiles(&self, size: Size) -> Vec<u16> {
        match self {
            Self::GapFirst => (0..(size.rows * size.columns) as u16).collect(),
            Self::Snail => snail(size),
            Self::Board(board) => board.tiles().to_vec(),
        }
    }

    /// The board whose usual goal is reached by the moves that take `board` to this one.
    pub fn renumber(&self, board: &Slide) -> Result<Slide, Malformed> {
        let size = board.size();
        if let Self::Board(goal) = self
            && goal.size() != size
        {
            let reason = format!("the board is {size}, but the goal is {}", goal.size());
            return Err(Malformed::new(reason));
        }
        let mut numbers = vec![None; board.tiles().len() + 1];
        for (number, tile) in (1..).zip(self.tiles(size)) {
            numbers[usize::from(tile)] = Some(if tile == 0 { 0 } else { number });
        }
        let renumbered = |(cell, &tile): (usize, &u16)| {
            let absent = || Malformed::new(format!("the goal has no tile {tile}")).blaming([cell]);
            numbers[usize::from(tile)].ok_or_else(absent)
        };
        let tiles = board.tiles().iter().enumerate().map(renumbered);
        Ok(Slide::arranged(size, tiles.collect::<Result<_, _>>()?))
    }
}

fn snail(Size { rows, columns }: Size) -> Vec<u16> {
    let mut tiles = vec![0; rows * columns];
    let (mut row, mut column, mut heading) = (0usize, 0usize, (0, 1));
    for tile in 1..tiles.len() as u16 {
        tiles[row * columns + column] = tile;
        let ahead = |(down, right)| {
            (
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(right),
            )
        };
        let (next_row, next_column) = ahead(heading);
        if next_row >= rows
            || next_column >= columns
            || tiles[next_row * columns + next_column] != 0
        {
            heading = (heading.1, -heading.0);
        }
        (row, column) = ahead(heading);
    }
    tiles
}
