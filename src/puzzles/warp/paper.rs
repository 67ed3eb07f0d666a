//! The board on a worksheet and in a prompt.

use super::{Colour, Warp, view};
use crate::{
    paper::{CELL, Figure, Paper},
    puzzle::Size,
};

/// In the order of the colours.
const TINTS: [&str; 6] = ["#222", "#fff", "#f59a94", "#c5f3f5", "#9fb0fa", "#fdf0a0"];

impl Paper for Warp {
    const RULES: &'static str = "Brain Warp has numbered squares of coloured blocks. A move swaps \
        one row of a square with the same row of another square, or one column with the same \
        column. Make every square one solid colour. Any square may end in any colour.";
    const NOTATION: &'static str = "Write each move as the two squares, then r for a row or c for \
        a column, then its number, with spaces between moves: 13r2 swaps row 2 between squares 1 \
        and 3, and 23c1 swaps column 1 between squares 2 and 3. Rows count from 1 at the top, and \
        columns from 1 at the left.";
    const LEGEND: &'static str = "K is black, W white, R red, C cyan, B blue and Y yellow.";

    fn figure(&self) -> Figure {
        const HEADING: usize = 26;
        const BETWEEN: usize = 12;
        let (side, across) = (self.side(), view::across(self));
        let grid = Figure::MARGIN + side * CELL;
        let (width, height) = (grid + BETWEEN, HEADING + grid + BETWEEN / 2);
        let down = self.squares().div_ceil(across);
        let mut figure = Figure::new(across * width - BETWEEN, down * height, 6.5);
        for square in 0..self.squares() {
            let (left, top) = (square % across * width, square / across * height);
            let middle = left + Figure::MARGIN + side * CELL / 2;
            let heading = format!("Square {}", square + 1);
            figure.text((middle, top + HEADING / 2), "", &heading);
            let size = Size::new(side, side);
            figure.grid((left, top + HEADING), size, &|figure, place, corner| {
                let block = self.square(square)[place];
                let class = if block == Colour::Black { "pale" } else { "" };
                figure.marked(corner, TINTS[block as usize], class, &block.letter());
            });
        }
        figure
    }

    fn answer_length(&self) -> usize {
        self.blocks().len() * 3 / 2
    }

    #[cfg(feature = "app")]
    fn in_words(&self) -> String {
        let mut text = format!("These are the squares. {}\n", Self::LEGEND);
        for square in 0..self.squares() {
            text += &format!("\nSquare {}:\n", square + 1);
            for row in self.square(square).chunks(self.side()) {
                let letters: Vec<char> = row.iter().map(|block| block.letter()).collect();
                text += &(crate::puzzle::spaced(&letters) + "\n");
            }
        }
        text
    }
}
