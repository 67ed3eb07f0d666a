//! The beginner's last layer: four stages, each with one sequence that is repeated until it is done.
//!
//! Every sequence leaves the first two layers whole, so each use of one is a step of its own.

use std::ops::Range;

use super::{
    BEGINNER,
    goal::Want,
    hold::{Hold, Plan},
    pieces::{
        self, BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, Piece, TOP_CORNERS, TOP_EDGES, UB, UFL,
        UL, UR,
    },
    sequences::{CORNER_CYCLE, EDGE_CYCLE, FRURUF, SUNE, then, turns},
};
use crate::{
    method::Step,
    puzzles::cube::{Cube, Face, Turn},
};

/// The task of turning the top to match the centres, among those of [`work_left`].
pub const ALIGN: usize = 3;

/// Clockwise, as seen from above.
pub const SIDES: [Face; 4] = [Face::Front, Face::Left, Face::Back, Face::Right];

/// The colours of a side's top row, from its left.
pub fn top_row(cube: &Cube, side: Face) -> [Face; 3] {
    [0, 1, 2].map(|column| cube.stickers()[side as usize * 9 + column])
}

/// Whether the piece in a top place shows the top colour upwards.
pub fn is_up(cube: &Cube, place: usize) -> bool {
    pieces::matches(cube, pieces::facelets(place)[0])
}

pub fn count_up(cube: &Cube, places: Range<usize>) -> usize {
    places.filter(|&place| is_up(cube, place)).count()
}

fn has_headlights(cube: &Cube, side: Face) -> bool {
    let [left, _, right] = top_row(cube, side);
    left == right
}

fn has_bar(cube: &Cube, side: Face) -> bool {
    let [left, edge, right] = top_row(cube, side);
    left == edge && edge == right
}

/// The most uses of its sequence that each task still needs: the cross, the face, the corners'
/// places, the turn that aligns them, and the edges' places. Each holds once those before are 0.
pub fn work_left(cube: &Cube) -> [u8; 5] {
    let top = pieces::centre(cube, Face::Up);
    let cross = match count_up(cube, TOP_EDGES) {
        4 => 0,
        2 if is_up(cube, UL) == is_up(cube, UR) => 1,
        2 => 2,
        _ => 3,
    };
    let face = match count_up(cube, TOP_CORNERS) {
        4 => 0,
        1 if SIDES.iter().any(|&side| top_row(cube, side)[2] == top) => 1,
        0 | 1 => 2,
        _ => 3,
    };
    let headlights = SIDES.iter().filter(|&&side| has_headlights(cube, side));
    let corners = [2, 1, 1, 1, 0][headlights.count()];
    let align = top_row(cube, Face::Front)[0] != pieces::centre(cube, Face::Front);
    let row = |side: usize| top_row(cube, SIDES[side % 4]);
    let edges = match (0..4).find(|&side| has_bar(cube, SIDES[side])) {
        Some(bar) if has_bar(cube, SIDES[(bar + 2) % 4]) => 0,
        Some(bar) if row(bar + 2)[1] == row(bar + 3)[0] => 1,
        Some(_) => 2,
        None => 3,
    };
    [cross, face, corners, align.into(), edges]
}

/// A plan for the top layer, which keeps the two below.
pub fn plan(cube: &Cube, turns: Vec<Turn>, pieces: Vec<Piece>, want: Want) -> Plan {
    let layers = [BOTTOM_EDGES, BOTTOM_CORNERS, MIDDLE_EDGES];
    Plan {
        turns,
        pieces,
        want,
        kept: layers.map(|homes| Piece::all(cube, homes)).concat(),
    }
}

pub fn step(hold: &Hold) -> Option<Step<Cube>> {
    let work = work_left(&hold.cube);
    let task = work.iter().position(|&left| left > 0)?;
    let left = work[task];
    let hold = &match (task, left) {
        (4, ..3) => hold.rotated(&|cube| has_bar(cube, Face::Back))?,
        _ => hold.clone(),
    };
    let (stage, places, (words, turns)) = match task {
        0 => (3, TOP_EDGES, cross(hold, left)?),
        1 => (4, TOP_CORNERS, face(hold, left)?),
        2 => (5, TOP_CORNERS, corners(hold, left)?),
        ALIGN => (5, TOP_CORNERS, align(hold)?),
        _ => (6, TOP_EDGES, edges(hold, left)),
    };
    let want = Want::Less {
        task,
        than: left,
        done: task,
    };
    let plan = plan(&hold.cube, turns, Piece::all(&hold.cube, places), want);
    Some(hold.step(&BEGINNER[stage], words, plan))
}

/// The aim, how to see the case, and the turns.
type Advice = ([String; 2], Vec<Turn>);

fn cross(hold: &Hold, left: u8) -> Option<Advice> {
    let top = hold.top();
    let (shape, next, until, other) = match left {
        1 => ("line", "a cross", "the line runs from left to right", UR),
        2 => ("L", "a line", "the L points to the back and the left", UB),
        _ => {
            let aim = format!("Turn the {top} dot on top into an L, on the way to a cross.");
            let how = format!(
                "Look at the top edges, not the corners. None shows {top} on top, so use {FRURUF} \
                 from any side."
            );
            return Some(([aim, how], turns(FRURUF.1)));
        }
    };
    let (turn, line_up) = hold.turn_top(until, &|cube| is_up(cube, UL) && is_up(cube, other))?;
    let aim = format!("Turn the {top} {shape} on top into {next}.");
    let how = format!(
        "Look at the top edges, not the corners. Two show {top} on top: with the centre, they are \
         the {shape}. {line_up} Then use {FRURUF}."
    );
    Some(([aim, how], then(turn, &[FRURUF.1])))
}

fn face(hold: &Hold, left: u8) -> Option<Advice> {
    let top = hold.top();
    let (seen, side) = match count_up(&hold.cube, TOP_CORNERS) {
        0 => ("No corner shows", Face::Left),
        1 => ("One corner shows", Face::Up),
        _ => ("Two corners show", Face::Front),
    };
    let until = match side {
        Face::Up => "it is at the front left".into(),
        _ => format!("the front left corner has {top} on the {}", side.name()),
    };
    let (turn, line_up) = hold.turn_top(&until, &|cube| {
        let shows = |&at: &usize| cube.stickers()[at] == pieces::centre(cube, Face::Up);
        let mut facelets = pieces::facelets(UFL).iter().copied();
        facelets.find(shows).map(Face::of) == Some(side)
    })?;
    let aim = match (left, side) {
        (1, _) => format!("Make the whole top {top}."),
        (_, Face::Up) => {
            format!("Turn this {top} fish into its mirror image, which one more Sune solves.")
        }
        _ => format!("Make a fish: the {top} cross with just one {top} corner."),
    };
    let how = format!("{seen} {top} on top. {line_up} Then use {SUNE}.");
    Some(([aim, how], then(turn, &[SUNE.1])))
}

fn corners(hold: &Hold, left: u8) -> Option<Advice> {
    if left > 1 {
        let aim = "Make headlights: two top corners with the same colour on one side.";
        let how = format!("No side has them yet, so use {CORNER_CYCLE} from any side.");
        return Some(([aim.into(), how], turns(CORNER_CYCLE.1)));
    }
    let is_ready = |cube: &Cube| has_headlights(cube, Face::Back);
    let (turn, line_up) = hold.turn_top("they are at the back", &is_ready)?;
    let colour = hold.name(top_row(&hold.cube.clone().after(&turn), Face::Back)[0]);
    let aim = "Make the two top corners match each other on every side.";
    let how = format!(
        "Two corners show {colour} on one side, like headlights. {line_up} Then use {CORNER_CYCLE}."
    );
    Some(([aim.into(), how], then(turn, &[CORNER_CYCLE.1])))
}

fn align(hold: &Hold) -> Option<Advice> {
    let front = hold.colour(Face::Front);
    let until = format!("the two with {front} are over the {front} centre");
    let (turn, line_up) = hold.turn_top(&until, &|cube| work_left(cube)[ALIGN] == 0)?;
    let aim = "Bring the top corners over their own centres.";
    let how = format!("The corners match each other on every side. {line_up}");
    Some(([aim.into(), how], turn))
}

fn edges(hold: &Hold, left: u8) -> Advice {
    let solved = format!(
        "The {} side is solved, so it stays at the back.",
        hold.colour(Face::Back)
    );
    let (aim, how) = match left {
        1 => (
            "Bring the last three edges home.",
            format!("{solved} The other edges need to go clockwise, as {EDGE_CYCLE} takes them."),
        ),
        2 => (
            "Move the last three edges on by one place.",
            format!(
                "{solved} The other edges need to go anticlockwise, which is twice clockwise. Use \
                 {EDGE_CYCLE} for the first time."
            ),
        ),
        _ => (
            "Bring one top edge home, so that a whole side is solved.",
            format!("No top edge is home, so use {EDGE_CYCLE} from any side."),
        ),
    };
    ([aim.into(), how], turns(EDGE_CYCLE.1))
}
