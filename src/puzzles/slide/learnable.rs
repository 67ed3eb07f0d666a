//! What the puzzle offers to Learn.

use serde_json::Value;

use super::{Direction, Slide};
use crate::puzzles::learnable::{Learnable, Lesson, Page, in_lines, marked};

const PAGES: &[Page] = &[
    Page {
        heading: "A row at a time",
        words: "Put the tiles in order from the top, a row at a time. A finished row is never \
                touched again, so the puzzle keeps getting smaller.",
        pieces: &[&[1, 2, 5]],
        destinations: &[0, 1, 2],
        moves: "",
    },
    Page {
        heading: "Steer the gap",
        words: "A tile only moves into the gap, so bring the gap in front of it. Slide 4 down, out \
                of the way, and then 1 into its corner.",
        pieces: &[&[1]],
        destinations: &[0],
        moves: "DL",
    },
    Page {
        heading: "The last two",
        words: "A row's last two tiles go in together. With 2 in the corner and 3 below it, slide \
                2 left, and 3 follows it up.",
        pieces: &[&[2, 5], &[1, 5]],
        destinations: &[1, 2],
        moves: "LU",
    },
    Page {
        heading: "The last two rows",
        words: "These go a column at a time, by the same trick on its side. Here the columns are \
                in order already, but for one slide.",
        pieces: &[&[8]],
        destinations: &[5],
        moves: "U",
    },
];

impl Learnable for Slide {
    const LESSON: Lesson = Lesson {
        start: "4 1 2/0 5 3/7 8 6",
        pages: PAGES,
    };
    const LEARNING_PRESET: &'static str = "random";
    /// With the gap's home at the end, the rows go from the top, as in the first lesson.
    const LEARNING_CHOICES: &'static [(&'static str, &'static str)] = &[("missing", "16")];
    const BROKEN: &'static str = "That moved a tile which was finished.";

    fn sketch(&self, finished: &[usize]) -> String {
        let marks = marked(self.tiles().len(), finished);
        let symbol = |(cell, finished)| match finished {
            true if cell == self.gap_home() => ' ',
            true => 'n',
            false => '?',
        };
        let mut symbols = marks.into_iter().enumerate().map(symbol);
        in_lines(self.size().columns, &mut symbols)
    }

    fn label_of(&self, tile: usize, look: &Value) -> Option<String> {
        self.label(tile, look)
    }

    fn symbol(way: Direction) -> String {
        ["↑", "↓", "←", "→"][way as usize].into()
    }
}
