//! Fits the weights, and prints them for `weights.rs`. It starts from the weights that are there:
//!
//! ```text
//! cargo test --release --lib slide::solver::beam::fit -- --ignored --nocapture
//! ```
//!
//! Beams solve random boards. At each depth, the board that led to the solution should outscore
//! others of its layer. That is a logistic regression, and each round takes one damped Newton step.
//! Better weights find better solutions, which teach the next round.

use super::super::tests::random;
use super::features::{FEATURES, Grid};
use super::layers::{Beam, Step};
use super::{grid, homes, score::Score, weights};
use crate::puzzle::{Rng, Size};

/// Each set of weights, with the sizes that it is fitted on.
const SETS: [(&str, [(usize, usize); 4]); 3] = [
    ("USUAL", [(5, 5), (6, 6), (6, 6), (7, 7)]),
    ("NARROW", [(2, 8), (2, 12), (3, 10), (4, 10)]),
    ("LARGE", [(8, 8), (9, 9), (10, 10), (7, 12)]),
];
const ROUNDS: usize = 24;
const BOARDS: usize = 160;
const WIDTH: usize = 600;
const RIVALS: usize = 3;
/// The score that makes a board e times less likely to lead to the solution.
const UNIT: f32 = 32.0;

/// Each feature's count on a board, which a move some way has led to.
pub(super) fn counts(grid: Grid, homes: &[usize], way: usize) -> Vec<f32> {
    let (pairs, near_gap) = (&FEATURES.pairs, &FEATURES.near_gap);
    let mut counts = vec![0.0; FEATURES.count];
    let gap = homes
        .iter()
        .position(|&home| home == grid.gap_home)
        .unwrap();
    for (cell, &home) in homes.iter().enumerate() {
        grid.single(home, cell, |feature, amount| {
            counts[feature] += amount as f32
        });
        if cell != gap {
            let place = near_gap.first.between(grid, gap, cell);
            counts[FEATURES.by_gap(place, near_gap.second.between(grid, cell, home), way)] += 1.0;
            for other in (0..cell).filter(|&other| other != gap) {
                let cells = pairs.first.between(grid, cell, other);
                counts[pairs.feature(cells, pairs.second.between(grid, home, homes[other]))] += 1.0;
            }
        }
    }
    counts
}

pub(super) fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn add(sum: &mut [f32], times: f32, terms: &[f32]) {
    (sum.iter_mut().zip(terms)).for_each(|(sum, term)| *sum += times * term);
}

/// Solves a board, and gives the gradient for each depth. A beam that wanders teaches nothing.
fn gradients(grid: Grid, mut homes: Vec<usize>, weights: &[f32], rng: &mut Rng) -> Vec<Vec<f32>> {
    let score = Score::new(grid, &rounded(weights));
    let (mut beam, mut rivals) = (Beam::new(&score, &homes, WIDTH), Vec::new());
    let ways = loop {
        match beam.advance(
            WIDTH,
            grid.cells() * (grid.rows + grid.columns) * 3 / 5 + 40,
        ) {
            Step::Deeper => {
                rivals.push([(); RIVALS].map(|()| beam.member(rng.below(beam.width()))))
            }
            Step::Solved => break beam.path(),
            Step::Stalled | Step::Exhausted => return Vec::new(),
        }
    };
    let mut gap = homes
        .iter()
        .position(|&home| home == grid.gap_home)
        .unwrap();
    let gradient = |(way, rivals): (usize, [(Vec<usize>, usize); RIVALS])| {
        let next = grid.beside(gap, way).unwrap();
        homes.swap(std::mem::replace(&mut gap, next), next);
        let chosen = counts(grid, &homes, way);
        let (mut gradient, mut total) = (vec![0.0; weights.len()], 1.0);
        for (homes, way) in rivals {
            let mut excess = counts(grid, &homes, way);
            add(&mut excess, -1.0, &chosen);
            let odds = (-dot(&excess, weights)).min(30.0).exp();
            add(&mut gradient, odds, &excess);
            total += odds;
        }
        gradient.iter().map(|term| term / total).collect()
    };
    ways.into_iter().zip(rivals).map(gradient).collect()
}

/// Solves a positive definite system, given by its lower triangle, by Cholesky's method.
fn solve(mut rows: Vec<Vec<f32>>, mut values: Vec<f32>) -> Vec<f32> {
    for i in 0..rows.len() {
        for j in 0..=i {
            let rest = rows[i][j] - dot(&rows[i][..j], &rows[j][..j]);
            rows[i][j] = match i == j {
                true => (rest + 0.002 * rows[i][i] + 0.01).max(0.005).sqrt(),
                false => rest / rows[j][j],
            };
        }
        values[i] = (values[i] - dot(&rows[i][..i], &values)) / rows[i][i];
    }
    for (i, row) in rows.iter().enumerate().rev() {
        values[i] /= row[i];
        let value = values[i];
        add(&mut values[..i], -value, row);
    }
    values
}

/// Two weights of pairs must differ by no more than a byte holds.
fn rounded(weights: &[f32]) -> Vec<i8> {
    let most = |feature| {
        if feature < FEATURES.near_gap.feature(0, 0) {
            63.0
        } else {
            127.0
        }
    };
    let round =
        |(at, weight): (usize, &f32)| (weight * UNIT).round().clamp(-most(at), most(at)) as i8;
    weights.iter().enumerate().map(round).collect()
}

#[test]
#[ignore = "a tool that prints new weights, and takes long"]
fn fit() {
    for (name, sizes) in SETS {
        println!("{name}: {:?}", fitted(sizes));
    }
}

fn fitted(sizes: [(usize, usize); 4]) -> Vec<i8> {
    let known = weights::of(Size::new(sizes[0].0, sizes[0].1));
    let mut weights = Vec::from_iter(known.iter().map(|&weight| f32::from(weight) / UNIT));
    weights.resize(FEATURES.count, 0.0);
    let mut rng = Rng::new("slide", "fit", 0);
    for round in 0..ROUNDS {
        let mut all = Vec::new();
        for (index, (rows, columns)) in (round * BOARDS..).zip(sizes.repeat(BOARDS / sizes.len())) {
            let home = rng.below(2 * rows * columns).min(rows * columns - 1);
            let board = random(rows, columns, home, index as u64);
            all.extend(gradients(grid(&board), homes(&board), &weights, &mut rng));
        }
        let mut mean = vec![0.0; weights.len()];
        (all.iter()).for_each(|gradient| add(&mut mean, 1.0 / all.len() as f32, gradient));
        let mut curvature = Vec::from_iter((1..=mean.len()).map(|length| vec![0.0; length]));
        for gradient in all.iter().step_by(3) {
            for (row, term) in curvature
                .iter_mut()
                .zip(gradient)
                .filter(|(_, t)| **t != 0.0)
            {
                add(row, 3.0 * term / all.len() as f32, gradient);
            }
        }
        let rate = if round < ROUNDS / 3 { 0.6 } else { 0.2 };
        add(&mut weights, rate, &solve(curvature, mean));
        println!("round {round}: {} moves a board", all.len() / BOARDS + 1);
    }
    rounded(&weights)
}
