//! The cube on a worksheet and in a prompt.

use super::{Cube, Face, scheme::INITIALS};
use crate::{
    paper::{CELL, Figure, Paper},
    puzzle::Size,
};

/// In the order of the faces that have these colours on a new cube.
const TINTS: [&str; 6] = [
    "#fff", "#f58a84", "#9fe3ae", "#fdf3a8", "#fdc27e", "#94aef7",
];

fn heading(face: Face) -> String {
    format!("{} ({})", face.letter(), face.name())
}

impl Paper for Cube {
    const RULES: &'static str = "A Rubik's Cube has six faces of 3×3 coloured stickers. A move \
        turns one face by a quarter or a half turn. Make each face one colour. The cube is shown \
        unfolded, with each face seen from outside: the left, front, right and back faces stand \
        side by side, the top face is above the front, and the bottom face is below it.";
    const NOTATION: &'static str = "Write each move as its face, with spaces between moves: U \
        (top), D (bottom), L (left), R (right), F (front) or B (back). R is a quarter turn \
        clockwise, as seen when you look at that face, R' is a quarter turn counter-clockwise, and \
        R2 is a half turn. Each counts as one move.";
    const LEGEND: &'static str = "W is white, R red, G green, Y yellow, O orange and B blue.";

    fn figure(&self) -> Figure {
        const FACE: usize = 3 * CELL;
        const LEFT: usize = Figure::MARGIN;
        const TOP: usize = Figure::MARGIN + 4;
        let mut figure = Figure::new(LEFT + 4 * FACE, 2 * TOP + 3 * FACE, 6.5);
        for face in Face::ALL {
            let (column, row) = face.place_in_net();
            let (left, top) = (LEFT + column * FACE, TOP + row * FACE);
            for spot in 0..9 {
                let colour = self.stickers()[face as usize * 9 + spot] as usize;
                let corner = (left + spot % 3 * CELL, top + spot / 3 * CELL);
                figure.marked(corner, TINTS[colour], "", &INITIALS[colour]);
            }
            figure.frame((left, top), Size::new(3, 3));
            for line in 0..3 {
                let along = line * CELL + CELL / 2;
                if face == Face::Left || column == 1 && face != Face::Front {
                    figure.text((left - 10, top + along), "index", &(line + 1));
                }
                if row == 2 || column > 1 {
                    figure.text((left + along, top + FACE + 12), "index", &(line + 1));
                }
            }
            let (x, y) = match face {
                Face::Down => (left + FACE + 56, top + FACE - CELL / 2),
                // The front has a face on every side, so its name stands off in a corner.
                Face::Front => (left + FACE + 104, top - FACE / 2 - 12),
                Face::Left => (left + FACE / 2 - 14, top - 13),
                _ => (left + FACE / 2, top - 13),
            };
            match face {
                Face::Front => figure.text((x, y), "index", &"The middle face is F (front)."),
                _ => figure.text((x, y), "index", &heading(face)),
            }
        }
        figure
    }

    fn answer_length(&self) -> usize {
        60
    }

    #[cfg(feature = "app")]
    fn in_words(&self) -> String {
        let mut text = format!("These are the faces, row by row. {}\n", Self::LEGEND);
        for (face, stickers) in Face::ALL.into_iter().zip(self.stickers().chunks(9)) {
            text += &format!("\n{}:\n", heading(face));
            for row in stickers.chunks(3) {
                let letters: Vec<char> = row.iter().map(|&it| INITIALS[it as usize]).collect();
                text += &(crate::puzzle::spaced(&letters) + "\n");
            }
        }
        text
    }
}
