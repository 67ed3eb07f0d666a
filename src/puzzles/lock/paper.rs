//! The lock on a worksheet and in a prompt.

use super::{Key, Lock};
use crate::paper::{Figure, Paper};

impl Paper for Lock {
    const RULES: &'static str = "A lock has a grid of keys, each vertical or horizontal. A move \
        turns one key, and with it every other key in its row and in its column: vertical keys \
        become horizontal, and horizontal keys vertical. Make all the keys vertical.";
    const NOTATION: &'static str = "Write each move as the row and the column of its key, with \
        spaces between moves: r3c2 turns the key in row 3, column 2. Rows count from 1 at the top, \
        and columns from 1 at the left.";
    const LEGEND: &'static str = "Horizontal keys are drawn in black.";

    fn figure(&self) -> Figure {
        let columns = self.size().columns;
        Figure::of_grid(self.size(), 9.0, &|figure, cell, corner| {
            figure.cell(corner, "#fff");
            match self.is_horizontal(Key::new(cell / columns, cell % columns)) {
                true => figure.shape(corner, "M6 13h20v6H6z", "#000"),
                false => figure.shape(corner, "M13 6h6v20h-6z", "#fff"),
            }
        })
    }

    fn answer_length(&self) -> usize {
        5 * self.keys().count() / 2
    }

    #[cfg(feature = "app")]
    fn in_words(&self) -> String {
        let spaced = |row: &str| crate::puzzle::spaced(&Vec::from_iter(row.chars())) + "\n";
        let grid: String = self.to_string().split('/').map(spaced).collect();
        format!("This is the lock, with V for a vertical key and H for a horizontal one:\n\n{grid}")
    }
}
