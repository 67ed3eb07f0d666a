//! The squares, their blocks of colour, and the one kind of move.
//!
//! A *place* is a row and a column, numbered row by row. Every square has one block at each place,
//! and no move takes a block to another place.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Illegal, Malformed, Size};

pub(super) const MIN_SQUARES: usize = 3;
pub(super) const MAX_SQUARES: usize = 6;
pub(super) const MIN_SIDE: usize = 2;
pub(super) const MAX_SIDE: usize = 5;

/// The colour of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// `K` in the notation.
    Black,
    /// `W` in the notation.
    White,
    /// `R` in the notation.
    Red,
    /// `C` in the notation.
    Cyan,
    /// `B` in the notation.
    Blue,
    /// `Y` in the notation.
    Yellow,
}

impl Colour {
    /// In the order of the VIC-20's codes.
    pub const ALL: [Self; MAX_SQUARES] = [
        Self::Black,
        Self::White,
        Self::Red,
        Self::Cyan,
        Self::Blue,
        Self::Yellow,
    ];

    /// Its letter in the notation.
    pub fn letter(self) -> char {
        ['K', 'W', 'R', 'C', 'B', 'Y'][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["black", "white", "red", "cyan", "blue", "yellow"][self as usize]
    }

    /// How many different colours there are among some blocks.
    pub(super) fn variety(blocks: impl IntoIterator<Item = Self>) -> usize {
        let seen = blocks.into_iter().fold(0u8, |seen, c| seen | 1 << c as u8);
        seen.count_ones() as usize
    }
}

/// The way that a strip of blocks runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    /// From left to right.
    Row,
    /// From top to bottom.
    Column,
}

impl fmt::Display for Axis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

/// The move that swaps one row or column between two squares. It prints as `25r3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swap {
    /// Counted from 0, the lower first.
    pub squares: [u8; 2],
    pub(crate) axis: Axis,
    /// Which row or column, counted from 0.
    pub(crate) line: u8,
}

impl Swap {
    /// All count from 0, and the squares may come in either order. A board that lacks one of them
    /// refuses the move.
    pub fn new(one: usize, other: usize, axis: Axis, line: usize) -> Self {
        let [one, other, line] = [one, other, line].map(|it| it.try_into().unwrap_or(u8::MAX));
        let squares = [one, other];
        Self {
            squares,
            axis,
            line,
        }
        .ordered()
    }

    /// The two squares, counted from 0.
    pub fn squares(self) -> [usize; 2] {
        self.squares.map(usize::from)
    }

    /// Whether it swaps a row or a column.
    pub fn axis(self) -> Axis {
        self.axis
    }

    /// Which row or column, counted from 0.
    pub fn line(self) -> usize {
        self.line.into()
    }

    /// The move that takes this one back, which is the same move.
    pub fn inverse(self) -> Self {
        self
    }

    pub(super) fn ordered(mut self) -> Self {
        self.squares.sort_unstable();
        self
    }

    /// The places of the blocks that change squares.
    pub(crate) fn places(self, side: usize) -> impl Iterator<Item = usize> {
        let line = usize::from(self.line);
        (0..side).map(move |along| match self.axis {
            Axis::Row => line * side + along,
            Axis::Column => along * side + line,
        })
    }
}

/// A board of 3 to 6 squares, each of 2×2 to 5×5 coloured blocks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warp {
    side: usize,
    /// Square by square, and row by row in each.
    blocks: Vec<Colour>,
}

impl Warp {
    /// Takes the blocks of whole squares, in the order of the notation.
    pub(super) fn new(side: usize, blocks: Vec<Colour>) -> Result<Self, Malformed> {
        Size::new(side, side).within(MIN_SIDE, MAX_SIDE)?;
        check_count(blocks.len() / (side * side))?;
        Ok(Self { side, blocks })
    }

    /// So many solid squares in the first colours, each with `side` rows and columns.
    pub fn solved(squares: usize, side: usize) -> Result<Self, Malformed> {
        Size::new(side, side).within(MIN_SIDE, MAX_SIDE)?;
        check_count(squares)?;
        let colours = Colour::ALL[..squares].iter();
        let blocks = colours.flat_map(|&colour| std::iter::repeat_n(colour, side * side));
        Self::new(side, blocks.collect())
    }

    /// How many rows a square has, and how many columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// How many blocks a square has.
    pub(crate) fn places(&self) -> usize {
        self.side * self.side
    }

    /// How many squares there are.
    pub(crate) fn squares(&self) -> usize {
        self.blocks.len() / self.places()
    }

    /// Every block, square by square and row by row in each.
    pub fn blocks(&self) -> &[Colour] {
        &self.blocks
    }

    /// The blocks of one square, row by row.
    pub(crate) fn square(&self, square: usize) -> &[Colour] {
        &self.blocks[square * self.places()..][..self.places()]
    }

    /// The blocks at one place, square by square. On a solvable board, every place has the same
    /// colours, once each. With fewer than six squares, they need not be the first colours.
    pub(crate) fn stack(&self, place: usize) -> impl Iterator<Item = Colour> + Clone {
        self.blocks[place..].iter().copied().step_by(self.places())
    }

    /// How many different colours the board has.
    pub(super) fn colours(&self) -> usize {
        Colour::variety(self.blocks.iter().copied())
    }

    pub(crate) fn is_solid(&self, square: usize) -> bool {
        Colour::variety(self.square(square).iter().copied()) == 1
    }

    pub(crate) fn solid_squares(&self) -> usize {
        let squares = 0..self.squares();
        squares.filter(|&square| self.is_solid(square)).count()
    }

    /// Every legal move.
    pub(crate) fn swaps(&self) -> Vec<Swap> {
        let mut swaps = Vec::new();
        for axis in [Axis::Row, Axis::Column] {
            for line in 0..self.side {
                for other in 1..self.squares() {
                    swaps.extend((0..other).map(|one| Swap::new(one, other, axis, line)));
                }
            }
        }
        swaps
    }

    /// Exchanges the blocks of two squares at one place alone, which no move does.
    pub(super) fn exchange(&mut self, place: usize, one: usize, other: usize) {
        let places = self.places();
        self.blocks
            .swap(one * places + place, other * places + place);
    }

    pub(super) fn swap(&mut self, swap: Swap) -> Result<(), Illegal> {
        let [one, other] = swap.squares.map(usize::from);
        if one.max(other) >= self.squares() {
            let reason = format!("there are only {} squares", self.squares());
            return Err(Illegal::new(reason));
        }
        if one == other {
            return Err(Illegal::new("a swap needs two different squares"));
        }
        if usize::from(swap.line) >= self.side {
            let reason = format!("a square has only {} {}s", self.side, swap.axis);
            return Err(Illegal::new(reason));
        }
        for place in swap.places(self.side) {
            self.exchange(place, one, other);
        }
        Ok(())
    }
}

fn check_count(squares: usize) -> Result<(), Malformed> {
    if (MIN_SQUARES..=MAX_SQUARES).contains(&squares) {
        return Ok(());
    }
    Err(Malformed::new(format!(
        "a board has {MIN_SQUARES} to {MAX_SQUARES} squares, not {squares}"
    )))
}
