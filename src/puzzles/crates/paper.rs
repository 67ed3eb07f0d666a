//! The room on a worksheet and in a prompt.

use super::Crates;
use crate::paper::{Figure, Paper};

const CRATE: &str = "M4 4h24v24H4z";
const BRACES: &str = "M4 4l24 24M28 4L4 28";
const RING: &str = "M16 9a7 7 0 1 0 .01 0z";
const WIDE_RING: &str = "M16 2a14 14 0 1 0 .01 0z";
const PLAYER: &str = "M16 5a3 3 0 1 0 .01 0zM9 19l7-5l7 5l-7-5v6l-4 7l4-7l4 7l-4-7V11";

impl Paper for Crates {
    const RULES: &'static str = "In this Sokoban room, a move takes the player one square up, \
        down, left or right, but never into a wall. Walking into a crate pushes it one square, \
        unless a wall or another crate is behind it. Crates cannot be pulled. Bring every crate \
        onto a target.";
    const NOTATION: &'static str = "Write each step as u (up), d (down), l (left) or r (right), \
        whether or not it pushes: uur is two steps up and one to the right.";
    const LEGEND: &'static str = "Walls are shaded, crates are boxes, and targets are rings. A \
        crate or a player on a target is drawn with its ring.";

    fn figure(&self) -> Figure {
        Figure::of_grid(self.size(), 6.5, &|figure, square, corner| {
            let symbol = self.symbol(square);
            if symbol == '#' || self.room().is_floor(square) {
                figure.cell(corner, if symbol == '#' { "#999" } else { "#fff" });
            }
            let shapes: &[(&str, &str)] = match symbol {
                '$' => &[(CRATE, "#fff"), (BRACES, "none")],
                '*' => &[(CRATE, "#fff"), (BRACES, "none"), (RING, "#fff")],
                '.' => &[(RING, "#fff")],
                '@' => &[(PLAYER, "#000")],
                '+' => &[(WIDE_RING, "#fff"), (PLAYER, "#000")],
                _ => &[],
            };
            for (path, fill) in shapes {
                figure.shape(corner, path, fill);
            }
        })
    }

    fn answer_length(&self) -> usize {
        20 * self.astray()
    }

    #[cfg(feature = "app")]
    fn in_words(&self) -> String {
        let grid: String = self.rows().map(|row| row + "\n").collect();
        format!(
            "This is the room. # is a wall, - is floor, . is a target, $ is a crate, * is a crate \
             on a target, @ is the player, and + is the player on a target:\n\n{grid}"
        )
    }
}
