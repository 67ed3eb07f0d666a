//! Splits a solve as CFOP does, whichever way it was made.
//!
//! A phase ends when its work is first seen done. The cross is of the colour whose first two layers
//! were finished first or, failing that, came furthest.

use std::cmp::Reverse;

use super::{cases, cross, hold::Hold, last_layer::work_left, pairs, progress};
use crate::{
    method::{Method, Teaching},
    puzzle::Puzzle,
    puzzles::{
        Phase,
        cube::{Cube, Face, Turn},
    },
};

const NAMES: [&str; 7] = [
    "Cross", "Pair 1", "Pair 2", "Pair 3", "Pair 4", "OLL", "PLL",
];
/// The phases that are done with the first two layers.
const F2L: usize = 5;
/// Nobody solves by a method in more moves.
const MAX_MOVES: usize = 2000;

fn hold(cube: &Cube, bottom: Face) -> Hold<'static> {
    Hold::new(cube, bottom, Teaching::<Turn>::new(Method::Cfop).colours)
}

/// How many phases are done.
fn done(cube: &Cube, bottom: Face) -> usize {
    let cube = hold(cube, bottom).cube;
    match progress(&cube, Method::Cfop) {
        0 => 0,
        _ if cube.is_solved() => NAMES.len(),
        pieces @ 1..12 => pieces / 2 - 1,
        _ => F2L + usize::from(work_left(&cube)[..2] == [0, 0]),
    }
}

/// What CFOP does from a cube until so many phases are done.
fn taught(mut cube: Cube, bottom: Face, phases: usize) -> Vec<Turn> {
    let mut turns = Vec::new();
    loop {
        let hold = hold(&cube, bottom);
        let step = match done(&cube, bottom) {
            done if done >= phases => None,
            0 => cross::step(&hold),
            1..F2L => pairs::step(&hold),
            _ => cases::orient(&hold).or_else(|| cases::permute(&hold)),
        };
        let Some(step) = step else { return turns };
        cube = cube.after(&step.moves);
        turns.extend(step.moves);
    }
}

pub(in crate::puzzles::cube) fn phases(start: &Cube, moves: &[Turn]) -> Vec<Phase<Turn>> {
    let mut cubes = vec![start.clone()];
    for &turn in moves.iter().take(MAX_MOVES) {
        cubes.push(cubes[cubes.len() - 1].clone().after(&[turn]));
    }
    // For each phase that was finished, the count of moves by then.
    let ends = |bottom| {
        let mut ends = Vec::new();
        for (made, cube) in cubes.iter().enumerate() {
            ends.resize(ends.len().max(done(cube, bottom)), made);
        }
        (bottom, ends)
    };
    let rank = |(_, ends): &(Face, Vec<usize>)| {
        let layers = ends.iter().take(F2L).rev();
        (Reverse(layers.len()), Vec::from_iter(layers.copied()))
    };
    let Some((bottom, ends)) = Face::ALL.map(ends).into_iter().min_by_key(rank) else {
        return Vec::new();
    };
    let made = ends.iter().enumerate().filter(|&(_, &end)| end > 0);
    let phases = made.map(|(index, &end)| {
        let from = index.checked_sub(1).map_or(0, |before| ends[before]);
        Phase {
            name: NAMES[index],
            moves: from..end,
            taught: taught(cubes[from].clone(), bottom, index + 1),
        }
    });
    phases.collect()
}
