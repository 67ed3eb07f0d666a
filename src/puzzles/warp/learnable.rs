//! What the puzzle offers to Learn.

use super::{Axis, Swap, Warp};
use crate::puzzles::learnable::{Learnable, Lesson, Page, in_lines, marked};

const PAGES: &[Page] = &[
    Page {
        heading: "Swap a row",
        words: "Each square must end in one colour. A move trades a row between two squares. Swap \
                row 1 between squares 1 and 2.",
        pieces: &[&[0, 1, 2, 9, 10, 11]],
        destinations: &[],
        moves: "12r1",
    },
    Page {
        heading: "Swap a column",
        words: "Now swap column 1 between squares 2 and 3. Every \
                square's first row and column are then right.",
        pieces: &[&[9, 12, 15, 18, 21, 24]],
        destinations: &[],
        moves: "23c1",
    },
    Page {
        heading: "Fixed places",
        words: "A block only ever changes square, never its place within one. So these three must \
                trade among themselves.",
        pieces: &[&[4, 13, 22]],
        destinations: &[],
        moves: "",
    },
    Page {
        heading: "The cycle",
        words: "Swap their row, then their column, then the same row and column again. All else \
                comes back, and only these three move on.",
        pieces: &[&[4, 13, 22]],
        destinations: &[],
        moves: "12r2 23c2 12r2 23c2",
    },
];

impl Learnable for Warp {
    const LESSON: Lesson = Lesson {
        start: "CYY/RYR/RRR RRR/CCY/CYY YCC/YRC/YCC",
        pages: PAGES,
    };
    const LEARNING_PRESET: &'static str = "small";
    const BROKEN: &'static str =
        "That moved finished blocks. Go back, unless you are about to mend them.";
    const INVITATION: Option<&'static str> =
        Some("This board is a hard start. The first lesson takes a minute.");

    fn sketch(&self, finished: &[usize]) -> String {
        let (side, marks) = (self.side(), marked(self.blocks().len(), finished));
        let across = super::view::across(self);
        let columns = across * (side + 1) - 1;
        let rows = self.squares().div_ceil(across) * (side + 1) - 1;
        let symbol = |index: usize| {
            let (y, x) = (index / columns, index % columns);
            let square = y / (side + 1) * across + x / (side + 1);
            let (row, column) = (y % (side + 1), x % (side + 1));
            let place = (square * side + row) * side + column;
            match marks.get(place).filter(|_| row < side && column < side) {
                Some(true) => self.blocks()[place].letter().to_ascii_lowercase(),
                Some(false) => '?',
                None => ' ',
            }
        };
        in_lines(columns, &mut (0..rows * columns).map(symbol))
    }

    /// As it is typed.
    fn symbol(swap: Swap) -> String {
        let ([one, other], line) = (swap.squares(), swap.line() + 1);
        let axis = if swap.axis() == Axis::Row { 'R' } else { 'C' };
        format!("{}{}{axis}{line}", one + 1, other + 1)
    }
}
