//! The Cube as people solve it: layer by layer, and by CFOP.
//!
//! Both methods build up from the bottom. The bottom colour is the one that has come furthest, so
//! that finished layers are kept, and white while no colour has its cross.

mod cases;
mod cross;
mod first_layers;
mod goal;
mod hold;
mod last_layer;
mod pairs;
#[cfg(feature = "game")]
mod phases;
mod pieces;
mod practice;
mod sequences;
#[cfg(all(test, feature = "game"))]
mod tests;

#[cfg(feature = "game")]
pub(super) use cases::cases;
#[cfg(feature = "game")]
pub(super) use phases::phases;
pub(super) use practice::deal;

use super::{Cube, Face, Turn};
use crate::{
    method::{Method, Stage, Step, Teachable, Teaching},
    puzzle::Puzzle,
};
use hold::Hold;
use pieces::{BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, count_solved};

const BEGINNER: &[Stage] = &[
    Stage::new(
        "cross",
        "Cross",
        "Four edges make a cross on the bottom, and each matches the centre beside it.",
    ),
    Stage::new(
        "corners",
        "Bottom corners",
        "Four corners finish the bottom layer. Each goes in by a trigger: a side up, the top across, \
         and the side down.",
    ),
    Stage::new(
        "middle-edges",
        "Middle edges",
        "Each edge goes into the middle layer by two triggers: one lifts the corner below, and the \
         other brings both down.",
    ),
    Stage::new(
        "top-cross",
        "Top cross",
        "The top edges show the top colour in a cross, by one sequence called Fruruf. Their sides \
         need not match yet.",
    ),
    Stage::new(
        "top-face",
        "Top face",
        "The top corners twist until the whole top is one colour, by one sequence called Sune.",
    ),
    Stage::new(
        "top-corners",
        "Top corners",
        "The top corners change places until each matches the sides.",
    ),
    Stage::new(
        "top-edges",
        "Top edges",
        "The top edges change places, and the cube is solved.",
    ),
];

const CFOP: &[Stage] = &[
    Stage::new(
        "cross",
        "Cross",
        "All four bottom edges go home, in the fewest turns.",
    ),
    Stage::new(
        "f2l",
        "F2L",
        "Four pairs of a corner and an edge finish the first two layers.",
    ),
    Stage::new(
        "oll",
        "OLL",
        "One of 57 algorithms makes the whole top one colour.",
    ),
    Stage::new(
        "pll",
        "PLL",
        "One of 21 algorithms moves the top pieces home.",
    ),
];

/// The pieces of the first two layers.
const TWO_LAYERS: usize = 12;

impl Teachable for Cube {
    #[cfg(feature = "game")]
    fn stages(method: Method) -> &'static [Stage] {
        match method {
            Method::Beginner => BEGINNER,
            Method::Cfop => CFOP,
        }
    }

    fn next_step(&self, teaching: &Teaching<'_, Turn>) -> Option<Step<Self>> {
        if self.is_solved() {
            return None;
        }
        let hold = best_hold(self, teaching);
        match (teaching.method, progress(&hold.cube, teaching.method)) {
            (Method::Beginner, 0) => first_layers::cross_edge(&hold),
            (Method::Beginner, ..8) => first_layers::corner(&hold),
            (Method::Beginner, ..TWO_LAYERS) => first_layers::middle_edge(&hold),
            (Method::Beginner, _) => last_layer::step(&hold),
            (Method::Cfop, 0) => cross::step(&hold),
            (Method::Cfop, ..TWO_LAYERS) => pairs::step(&hold),
            (Method::Cfop, _) => cases::orient(&hold).or_else(|| cases::permute(&hold)),
        }
    }

    #[cfg(feature = "game")]
    fn stage_end(&self, method: Method, stage: &Stage) -> Option<(Self, Vec<usize>)> {
        let held = best_hold(self, &Teaching::new(method)).cube;
        let solved = std::array::from_fn(|facelet| pieces::centre(&held, Face::of(facelet)));
        let finished = practice::finished_after(stage.key)?;
        Some((Cube::from_stickers(solved), finished))
    }
}

/// How many pieces of the first two layers a method counts as finished. None do without the cross.
fn progress(cube: &Cube, method: Method) -> usize {
    let corners = count_solved(cube, BOTTOM_CORNERS);
    match method {
        _ if count_solved(cube, BOTTOM_EDGES) < 4 => 0,
        Method::Beginner if corners < 4 => 4 + corners,
        Method::Beginner => 8 + count_solved(cube, MIDDLE_EDGES),
        Method::Cfop => 4 + pairs::solved(cube).len(),
    }
}

/// No step lowers the bottom colour's progress, and only more progress takes its place. So the
/// steps come to an end.
fn best_hold<'a>(cube: &Cube, teaching: &Teaching<'a, Turn>) -> Hold<'a> {
    let rank = |&colour: &Face| {
        let hold = Hold::new(cube, colour, teaching.colours);
        let progress = progress(&hold.cube, teaching.method);
        let is_down = colour == pieces::centre(cube, Face::Down);
        (progress, progress > 0 && is_down, hold.bottom() == "white")
    };
    let colour = Face::ALL.into_iter().max_by_key(rank);
    Hold::new(cube, colour.unwrap_or(Face::Up), teaching.colours)
}
