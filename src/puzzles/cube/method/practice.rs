//! Cubes on which a stage, or one case of it, comes next.
//!
//! Each is drawn evenly from all such cubes. No sequence has a part in that, so seeds outlast them.

use std::ops::Range;

use super::{
    BEGINNER, CFOP,
    cases::Case,
    last_layer::work_left,
    pieces::{self, BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, TOP_CORNERS, TOP_EDGES},
};
use crate::{
    method::no_such_stage,
    puzzle::{Malformed, Rng},
    puzzles::cube::{Cube, Cubies, Face},
};

/// What each of the beginner's stages finishes: some places, and whether only their top stickers.
const FINISHES: [(Range<usize>, bool); 7] = [
    (BOTTOM_EDGES, false),
    (BOTTOM_CORNERS, false),
    (MIDDLE_EDGES, false),
    (TOP_EDGES, true),
    (TOP_CORNERS, true),
    (TOP_CORNERS, false),
    (TOP_EDGES, false),
];

/// The beginner's stages that do the same work as the stage with a key.
fn span(key: &str) -> Option<Range<usize>> {
    match key {
        "f2l" => Some(1..3),
        "oll" => Some(3..5),
        "pll" => Some(5..7),
        "last-layer" => Some(3..7),
        _ => BEGINNER
            .iter()
            .position(|it| it.key == key)
            .map(|at| at..at + 1),
    }
}

/// The facelets that match their centres after so many of the beginner's stages.
fn finished(stages: usize) -> Vec<usize> {
    let mut facelets = Face::ALL.map(Face::centre).to_vec();
    for (places, top_only) in FINISHES[..stages].iter().cloned() {
        for place in places.map(pieces::facelets) {
            let new = place.iter().filter(|at| !facelets.contains(at)).copied();
            facelets.extend(new.take(if top_only { 1 } else { 3 }).collect::<Vec<_>>());
        }
    }
    facelets
}

#[cfg(feature = "game")]
pub fn finished_after(key: &str) -> Option<Vec<usize>> {
    Some(finished(span(key)?.end))
}

/// It is held with the finished work at the bottom, which is white.
pub fn deal(key: &str, rng: &mut Rng) -> Result<Cube, Malformed> {
    let case = Case::all().find(|case| case.key() == key);
    let set = case.map_or(key, |case| case.stage());
    let span = span(set).ok_or_else(|| {
        let keys = BEGINNER.iter().chain(&CFOP[1..]).map(|stage| stage.key);
        let others = [
            "last-layer",
            "oll-1 to oll-57",
            "or a PLL such as pll-t or pll-ua",
        ];
        no_such_stage(key, keys.chain(others).collect())
    })?;
    let (before, after) = (finished(span.start), finished(span.end));
    loop {
        let cubies = shuffled(&before, rng);
        let cube = Cube::from_cubies(&cubies);
        let has_work = match span.start {
            // More than a turn of the top.
            5 => work_left(&cube)[2] > 0 || span.end == 7 && work_left(&cube)[4] > 0,
            _ => !after.iter().all(|&at| pieces::matches(&cube, at)),
        };
        let is_case = || case.is_none_or(|case| case.fit(&cube).is_some());
        if has_work && cubies.is_solvable() && is_case() {
            let upside_down = |colour: Face| match colour {
                Face::Front | Face::Back => colour,
                _ => colour.opposite(),
            };
            return Ok(Cube::from_stickers(cube.stickers().map(upside_down)));
        }
    }
}

/// Any cubies that leave some facelets right. They may be unsolvable.
fn shuffled(finished: &[usize], rng: &mut Rng) -> Cubies {
    let mut cubies = Cubies::SOLVED;
    let kinds = [
        (0, &mut cubies.edges[..], &mut cubies.flips[..]),
        (
            TOP_CORNERS.start,
            &mut cubies.corners[..],
            &mut cubies.twists[..],
        ),
    ];
    for (first, cubies, turns) in kinds {
        let mut loose = Vec::new();
        for (index, turn) in turns.iter_mut().enumerate() {
            let facelets = pieces::facelets(first + index);
            if !finished.contains(&facelets[0]) {
                *turn = rng.below(facelets.len()) as u8;
            }
            if !finished.contains(&facelets[1]) {
                loose.push(index);
                cubies.swap(index, loose[rng.below(loose.len())]);
            }
        }
    }
    cubies
}
