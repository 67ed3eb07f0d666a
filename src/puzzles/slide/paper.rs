//! The board on a worksheet and in a prompt.

use super::Slide;
use crate::paper::{Figure, Paper};

impl Paper for Slide {
    const RULES: &'static str = "A sliding puzzle has numbered tiles and one gap. A move slides a \
        tile that is next to the gap into the gap. Bring each tile to its own cell: the cells are \
        numbered from 1, left to right and top to bottom. One number has no tile, and the gap ends \
        in that cell.";
    const NOTATION: &'static str = "Write each move as the way that the tile slides: U (up), \
        D (down), L (left) or R (right). So L moves the tile on the right of the gap to the left, \
        and LUR is three moves.";
    const LEGEND: &'static str = "The gap is shaded.";

    fn figure(&self) -> Figure {
        let class = if self.tiles().len() < 100 { "" } else { "long" };
        Figure::of_grid(self.size(), 10.0, &|figure, cell, corner| {
            match self.tiles()[cell] {
                0 => figure.cell(corner, "#999"),
                tile => figure.marked(corner, "#fff", class, &tile),
            };
        })
    }

    fn remark(&self) -> Option<String> {
        let (row, column) = self.place(self.gap_home());
        let (row, column) = (row + 1, column + 1);
        Some(format!("The gap ends in row {row}, column {column}."))
    }

    fn answer_length(&self) -> usize {
        3 * self.manhattan()
    }

    #[cfg(feature = "app")]
    fn in_words(&self) -> String {
        let goal = Self::solved_with_gap(self.size(), self.gap_home());
        let goal = goal.expect("the size is this board's");
        let [board, goal] = [self, &goal].map(super::view::diagram);
        format!(
            "This is the board, with a dot for the gap:\n\n{board}\nThis is the goal:\n\n{goal}"
        )
    }
}
