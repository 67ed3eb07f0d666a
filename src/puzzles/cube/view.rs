//! The cube as front ends draw it and speak it.

use serde::Serialize;

use super::{Cube, Face, Turn, history, scheme::INITIALS, turn::Layers};
use crate::{
    puzzle::Puzzle,
    puzzles::{Drawing, History},
};

/// The most turns of the history that are listed.
const LISTED: usize = 200;
/// The most turns that are read out by name.
const SPOKEN: usize = 8;
/// White, red, green, yellow, orange and blue.
const INKS: [&str; 6] = [
    "#f7f7f2", "#e8262d", "#16c653", "#ffe01a", "#ff8a14", "#2468f5",
];

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    /// The colour of each facelet, from 0 to 5.
    stickers: Vec<u8>,
    /// The latest turns of the merged history.
    history: Vec<Listed>,
    /// How many turns come before those.
    earlier: usize,
    /// The moves that play the whole history backwards.
    unscramble: String,
    /// Whether those end on a solved cube. They do not if the start came without a scramble.
    unscramble_solves: bool,
}

#[derive(Debug, Serialize)]
struct Listed {
    name: String,
    dealt: bool,
}

pub(super) fn view(cube: &Cube, history: History<'_, Turn>) -> View {
    let past = history::merged(history);
    let back = history::unscramble(&past);
    let earlier = past.len().saturating_sub(LISTED);
    let listed = past[earlier..].iter().map(|past| Listed {
        name: past.turn.to_string(),
        dealt: past.dealt,
    });
    View {
        stickers: cube.stickers().map(|colour| colour as u8).into(),
        history: listed.collect(),
        earlier,
        unscramble: Cube::format_moves(&back),
        unscramble_solves: cube.clone().after(&back).is_solved(),
    }
}

pub(super) fn describe(moves: &[Turn]) -> String {
    let &[turn] = moves else {
        return match moves.len() {
            1..=SPOKEN => format!("Turn {}.", Cube::format_moves(moves)),
            count => format!("Make {count} turns."),
        };
    };
    let face = turn.face().name();
    let way = ["clockwise", "by half", "counter-clockwise"][usize::from(turn.quarters()) - 1];
    let what = match turn.layers() {
        Layers::Outer => format!("the {face} face {way}"),
        Layers::Wide => format!("the two {face} layers {way}"),
        Layers::Slice => format!("the middle layer {way}, as seen from the {face}"),
        Layers::Whole => format!("the whole cube {way}, as seen from the {face}"),
    };
    format!("Turn {what} ({turn}).")
}

/// The column and row of a facelet on the unfolded cube, where a face with its margin is `pitch`
/// wide and a facelet `cell`.
fn place(facelet: usize, pitch: usize, cell: usize) -> (usize, usize) {
    let (column, row) = Face::of(facelet).place_in_net();
    (
        column * pitch + facelet % 3 * cell,
        row * pitch + facelet % 9 / 3 * cell,
    )
}

#[cfg(feature = "app")]
pub(super) fn diagram(cube: &Cube) -> String {
    let mut lines = [[' '; 28]; 9];
    for (facelet, face) in cube.facelets().into_iter().enumerate() {
        lines[place(facelet, 3, 1).1][place(facelet, 7, 2).0] = face.letter();
    }
    let line = |line| format!("{}\n", String::from_iter(line).trim_end());
    lines.map(line).concat()
}

pub(super) fn drawing(cube: &Cube) -> Drawing {
    const CELL: usize = 30;
    const PITCH: usize = 3 * CELL + 6;
    let mut drawing = Drawing::new(4 * PITCH + 15, 3 * PITCH + 15, "#0b0b12");
    for (facelet, &colour) in cube.stickers().iter().enumerate() {
        let (x, y) = place(facelet, PITCH, CELL);
        let (x, y, ink) = (x + 12, y + 12, INKS[colour as usize]);
        // The letter tells the colours apart in black and white. Red and blue are the dark ones.
        let letter = INITIALS[colour as usize];
        let pen = if "RB".contains(letter) {
            "#fff"
        } else {
            "#000"
        };
        drawing.add(format_args!(
            r#"<g transform="translate({x} {y})"><rect width="27" height="27" rx="4" fill="{ink}"/><text x="13.5" y="19" font-size="15" font-weight="bold" text-anchor="middle" fill="{pen}">{letter}</text></g>"#
        ));
    }
    drawing
}
