//! What the puzzle offers to Learn.

use super::{Cube, Face, Layers, Turn, face::FACELETS, method};
use crate::method::Stage;
use crate::puzzles::learnable::{Learnable, Lesson, Page, in_lines, marked};

const PAGES: &[Page] = &[
    Page {
        heading: "Centres",
        words: "The six centres never trade places. Each gives its side its colour: the side with \
                the white centre will end all white.",
        pieces: &[&[4, 13, 22, 31, 40, 49]],
        destinations: &[],
        moves: "",
    },
    Page {
        heading: "Edges",
        words: "You move pieces, not stickers. An edge has two colours, and belongs between the \
                two centres that match. This green and red one goes to the marked place.",
        pieces: &[&[5, 10]],
        destinations: &[12, 23],
        moves: "",
    },
    Page {
        heading: "Corners",
        words: "A corner has three colours, and belongs where those three sides meet. This one is \
                green, red and, at the back, white.",
        pieces: &[&[2, 11, 45]],
        destinations: &[8, 9, 20],
        moves: "",
    },
    Page {
        heading: "Turns",
        words: "The sides are Up, Down, Front, Back, Right and Left. R turns the right side a \
                quarter clockwise, as if you were facing it.",
        pieces: &[],
        destinations: &[],
        moves: "R",
    },
    Page {
        heading: "The other way",
        words: "A mark after the letter means counter-clockwise. So U' turns the top layer the \
                other way.",
        pieces: &[],
        destinations: &[],
        moves: "U'",
    },
    Page {
        heading: "The whole cube",
        words: "y turns the whole cube, as U turns the top. The letters go by how you hold it, so \
                another side becomes F.",
        pieces: &[],
        destinations: &[],
        moves: "y",
    },
    Page {
        heading: "Half turns",
        words: "A 2 means half a turn, either way round. F2 finishes this cube.",
        pieces: &[],
        destinations: &[],
        moves: "F2",
    },
];

impl Learnable for Cube {
    const LESSON: Lesson = Lesson {
        start: "R2 U R'",
        pages: PAGES,
    };
    const LEARNING_PRESET: &'static str = "random";
    const ENDINGS: &'static [Stage] = &[Stage::new(
        "last-layer",
        "The last layer",
        "All that comes after the first two layers, in one go.",
    )];
    const BROKEN: &'static str =
        "Finished pieces have moved. Go back, unless you are about to mend them.";

    /// The unfolded cube.
    fn sketch(&self, finished: &[usize]) -> String {
        let mut net = [' '; 12 * 9];
        for (facelet, finished) in marked(FACELETS, finished).into_iter().enumerate() {
            let (column, row) = Face::of(facelet).place_in_net();
            let colour = ['w', 'r', 'g', 'y', 'o', 'b'][self.stickers()[facelet] as usize];
            net[(3 * row + facelet % 9 / 3) * 12 + 3 * column + facelet % 3] =
                if finished { colour } else { '?' };
        }
        in_lines(12, &mut net.into_iter())
    }

    fn cases(stage: &Stage) -> Vec<(String, String)> {
        let own = method::cases()
            .into_iter()
            .filter(|case| case.0 == stage.key);
        own.map(|(_, key, name)| (key, name)).collect()
    }

    fn approach(moves: &[Turn]) -> usize {
        let is_rotation = |turn: &&Turn| turn.layers() == Layers::Whole;
        moves.iter().take_while(is_rotation).count()
    }

    /// A half turn may be made in two quarters, and the cube may be turned about to look at it.
    fn rejoin(&self, waypoint: &Self, rest: &[Turn]) -> Option<Vec<Turn>> {
        let (&next, later) = rest.split_first()?;
        let leads_to = |end: &Self, turn: &Turn| self.clone().after(&[*turn]) == *end;
        let beyond = waypoint.clone().after(&[next]);
        let mut quarters = [1, 3]
            .map(|it| Turn::of(next.face(), next.layers(), it))
            .into_iter();
        if let Some(quarter) = quarters.find(|it| next.quarters() == 2 && leads_to(&beyond, it)) {
            return Some([&[quarter], later].concat());
        }
        let rotation =
            |index: usize| Turn::of(Face::ALL[index / 3], Layers::Whole, 1 + index as u8 % 3);
        let mut rotations = (0..9)
            .map(rotation)
            .filter(|_| next.layers() != Layers::Whole);
        Some([&[rotations.find(|it| leads_to(waypoint, it))?], rest].concat())
    }
}
