//! The board, its one kind of move, and the test for whether it can be opened.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Illegal, Malformed, Size, Unsolvable};

/// The most rows or columns.
pub(super) const MAX_SIDE: usize = 20;

/// A lock of 2×2 to 20×20 keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    size: Size,
    /// A set bit for each horizontal key, with the first column lowest.
    bits: [u32; MAX_SIDE],
}

/// The move that turns one key, and with it its row and column. It prints as `r3c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key {
    /// Counted from 0.
    pub(crate) row: u8,
    /// Counted from 0.
    pub(crate) column: u8,
}

impl Key {
    /// The key in a row and a column, both counted from 0. A lock that lacks it refuses the move.
    pub fn new(row: usize, column: usize) -> Self {
        let [row, column] = [row, column].map(|line| line.try_into().unwrap_or(u8::MAX));
        Self { row, column }
    }

    /// Counted from 0.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// Counted from 0.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The move that takes this one back, which is the same move.
    pub fn inverse(self) -> Self {
        self
    }
}

impl Lock {
    /// A lock whose keys are all vertical.
    pub fn solved(size: Size) -> Result<Self, Malformed> {
        Ok(Self {
            size: size.within(2, MAX_SIDE)?,
            bits: [0; MAX_SIDE],
        })
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// One mask for each row, with a set bit for each horizontal key.
    pub(super) fn rows(&self) -> &[u32] {
        &self.bits[..self.size.rows]
    }

    /// Every key, row by row.
    pub fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        let Size { rows, columns } = self.size;
        (0..rows * columns).map(move |cell| Key::new(cell / columns, cell % columns))
    }

    /// Whether a key lies flat. One that this lock lacks does not.
    pub fn is_horizontal(&self, key: Key) -> bool {
        let row = self.rows().get(key.row()).copied().unwrap_or(0);
        row.unbounded_shr(key.column.into()) & 1 == 1
    }

    pub(super) fn horizontal_keys(&self) -> u32 {
        self.rows().iter().map(|row| row.count_ones()).sum()
    }

    /// Turns one key alone, which no move does.
    pub(super) fn flip(&mut self, key: Key) {
        self.bits[usize::from(key.row)] ^= 1 << key.column;
    }

    pub(super) fn turn(&mut self, key: Key) -> Result<(), Illegal> {
        let Size { rows, columns } = self.size;
        if usize::from(key.row) >= rows || usize::from(key.column) >= columns {
            let reason = format!("a {} lock has no such key", self.size);
            return Err(Illegal::new(reason));
        }
        for row in &mut self.bits[..rows] {
            *row ^= 1 << key.column;
        }
        self.bits[usize::from(key.row)] ^= ((1 << columns) - 1) ^ (1 << key.column);
        Ok(())
    }

    /// A bit for each row with an odd count of horizontal keys.
    pub(super) fn odd_rows(&self) -> u32 {
        let parities = self.rows().iter().map(|row| row.count_ones() & 1);
        parities.rev().fold(0, |mask, odd| mask << 1 | odd)
    }

    /// A bit for each column with an odd count of horizontal keys.
    pub(super) fn odd_columns(&self) -> u32 {
        self.rows().iter().fold(0, |mask, row| mask ^ row)
    }

    /// When rows have an odd length, a move turns an odd number of keys in every row. So rows that
    /// differ in parity always will, and are never all open. The same goes for columns. Nothing
    /// else stands in the way: the tests hold this against exhaustive search.
    pub(super) fn check_parity(&self) -> Result<(), Unsolvable> {
        let Size { rows, columns } = self.size;
        if let Some(row) = odd_one_out(self.odd_rows(), rows).filter(|_| columns % 2 == 1) {
            let cells = (0..columns).map(|column| row.0 * columns + column);
            return Err(Unsolvable::new(mismatch("row", row), cells));
        }
        if let Some(column) = odd_one_out(self.odd_columns(), columns).filter(|_| rows % 2 == 1) {
            let cells = (0..rows).map(|row| row * columns + column.0);
            return Err(Unsolvable::new(mismatch("column", column), cells));
        }
        Ok(())
    }
}

/// A line of the rarer parity and a line of the other, unless all `count` lines agree.
fn odd_one_out(odd: u32, count: usize) -> Option<(usize, usize)> {
    let even = !odd & ((1 << count) - 1);
    let (few, many) = match odd.count_ones() <= even.count_ones() {
        true => (odd, even),
        false => (even, odd),
    };
    (few != 0).then(|| {
        (
            few.trailing_zeros() as usize,
            many.trailing_zeros() as usize,
        )
    })
}

fn mismatch(line: &str, (first, second): (usize, usize)) -> String {
    format!(
        "of {line}s {} and {}, one has an odd number of horizontal keys and the other an even \
         number; every move turns an odd number of keys in both, so they are never open together",
        first.min(second) + 1,
        first.max(second) + 1,
    )
}
