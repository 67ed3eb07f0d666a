//! What the puzzle offers to Learn.

use super::Lock;
use crate::puzzles::learnable::{Learnable, Lesson, Page, in_lines, marked};

const PAGES: &[Page] = &[
    Page {
        heading: "The rule",
        words: "A key turns its whole row and column with it. The lock opens when every key is \
                upright. Counting tells you which keys to turn.",
        pieces: &[],
        destinations: &[],
        moves: "",
    },
    Page {
        heading: "Even: leave it",
        words: "Count the horizontal keys in the marked key's row and column. There are 4. That is \
                even, so leave this key alone.",
        pieces: &[&[0, 1, 2, 3, 4, 8, 12]],
        destinations: &[0],
        moves: "",
    },
    Page {
        heading: "Odd: turn it",
        words: "This key's row and column hold 5 horizontal keys, counting the key itself once. \
                That is odd, so turn it.",
        pieces: &[&[1, 4, 5, 6, 7, 9, 13]],
        destinations: &[5],
        moves: "r2c2",
    },
    Page {
        heading: "Any order",
        words: "Every other count stayed odd or even as it was, so the order never matters. One \
                odd key is left, with 7.",
        pieces: &[&[3, 7, 8, 9, 10, 11, 15]],
        destinations: &[11],
        moves: "r3c4",
    },
];

impl Learnable for Lock {
    const LESSON: Lesson = Lesson {
        start: "VHVH/HHHV/HVHH/VHVH",
        pages: PAGES,
    };
    const LEARNING_PRESET: &'static str = "classic";
    const BROKEN: &'static str = "That key needed no turn, so the lock is further from open.";
    const LIGHTS_TELL: bool = true;

    fn sketch(&self, finished: &[usize]) -> String {
        let marks = marked(self.keys().count(), finished).into_iter();
        let symbol = |finished| if finished { '|' } else { '?' };
        in_lines(self.size().columns, &mut marks.map(symbol))
    }
}
