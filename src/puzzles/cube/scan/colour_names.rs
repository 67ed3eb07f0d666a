//! The usual six colours, and which of a scanned cube's colours comes nearest to each.

use super::{lighting::Rgb, permutations, ranking};
use crate::puzzles::cube::Face;

/// As a camera sees them in daylight, by the face that has them on a new cube.
pub(super) const USUAL: [Rgb; 6] = [
    [215.0, 215.0, 215.0],
    [180.0, 25.0, 30.0],
    [25.0, 155.0, 80.0],
    [210.0, 200.0, 40.0],
    [230.0, 100.0, 25.0],
    [20.0, 65.0, 170.0],
];

/// A colour without its brightness.
pub(super) fn proportions(colour: Rgb) -> Rgb {
    let sum = colour.iter().sum::<f32>() + 30.0;
    colour.map(|value| (value + 10.0) / sum)
}

pub(super) fn distance(one: Rgb, other: Rgb) -> f32 {
    let (one, other) = (proportions(one), proportions(other));
    (0..3).map(|at| (one[at] - other[at]).powi(2)).sum()
}

/// Gives each colour a different name. The light is taken to be that in which the one called white
/// is white.
pub(super) fn name(colours: &[Rgb; 6]) -> [Face; 6] {
    let orders: Vec<[usize; 6]> = permutations().collect();
    let misfit = |order: &[usize; 6]| {
        let white = colours[order[0]];
        let balanced = |colour: Rgb| [0, 1, 2].map(|at| colour[at] * 215.0 / white[at]);
        let others = (1..6).map(|at| distance(balanced(colours[order[at]]), USUAL[at]));
        let dark = 0.1 * (1.0 - white.iter().sum::<f32>() / 645.0);
        others.sum::<f32>() + 2.0 * distance(white, USUAL[0]) + dark
    };
    let misfits: Vec<f32> = orders.iter().map(misfit).collect();
    let mut names = Face::ALL;
    for (colour, name) in orders[ranking(&misfits)[0]].into_iter().zip(Face::ALL) {
        names[colour] = name;
    }
    names
}
