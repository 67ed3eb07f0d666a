//! Fits the learned score on random boards, and prints `weights.rs`. It starts from the weights that are there:
//!
//! ```text
//! cargo test --release --lib warp::solver::fit -- --ignored --nocapture
//! ```

use std::{array, sync::LazyLock};

use super::{
    beam::{Beam, stage},
    grid::{self, AXES, Grid},
    group::{EXCHANGES, GROUP, ORDER, Perm},
    learned::{SHAPE, SHAPES},
    score::{CYCLE_TYPES, LearnedWeights, Scorer, cycle_type},
    weights::LEARNED,
};
use crate::{
    puzzle::{Puzzle, Recipe, Rng},
    puzzles::warp::Warp,
    search::fit::{Example, learn},
};

/// Each round's count of boards, and the width of its beams.
const ROUNDS: [(usize, usize); 4] = [(1500, 60), (3000, 150), (2500, 400), (3000, 1000)];
const RIVALS: usize = 15;
/// The step size in each pass over a round's examples.
const RATES: [f32; 4] = [0.1, 0.06, 0.03, 0.01];
/// The score that makes a grid e times less likely to lead to the solution.
const UNIT: f32 = 24.0;
/// About the length of these beams' solutions.
const HORIZON: usize = 28;
const WEIGHTS: usize = size_of::<LearnedWeights>();
const STAGES: usize = LEARNED.len();

/// How often each weight counts in a grid's score.
pub(super) fn counts(grid: &Grid<4>) -> Vec<i16> {
    static TYPES: LazyLock<[usize; ORDER]> =
        LazyLock::new(|| array::from_fn(|perm| cycle_type(&GROUP, perm as Perm)));
    let (group, perms, mut counts) = (&*GROUP, grid.0.as_flattened(), vec![0; WEIGHTS]);
    let difference = |one, other| group.product(group.inverse(one), other);
    let mut masks = [[0; 6]; 6];
    for (place, &perm) in perms.iter().enumerate() {
        for (other, &earlier) in perms[..place].iter().enumerate() {
            let kind = usize::from(place / 4 != other / 4 && place % 4 != other % 4);
            counts[kind * CYCLE_TYPES + TYPES[usize::from(difference(perm, earlier))]] += 1;
        }
        for (masks, colour) in masks.iter_mut().zip(group.images(perm)) {
            masks[usize::from(colour)] |= 1 << place;
        }
    }
    for &mask in masks.as_flattened() {
        counts[2 * CYCLE_TYPES + usize::from(SHAPE[mask])] += 1;
    }
    for axis in AXES {
        for lines in &EXCHANGES[..6] {
            let lines = lines.map(|line| grid.line(axis, line));
            for &[a, b] in &EXCHANGES[..6] {
                let [one, other] = lines.map(|line| group.images(difference(line[a], line[b])));
                let agreement = (0..6).filter(|&thing| one[thing] == other[thing]).count();
                counts[2 * CYCLE_TYPES + SHAPES + agreement] += 1;
            }
        }
    }
    counts
}

/// Solves a random board, and gives the solution's length. A beam that wanders teaches nothing.
fn play(scorers: &[Scorer], width: usize, rng: &mut Rng, examples: &mut [Vec<Example>]) -> usize {
    const LONGEST: usize = 40;
    let recipe = Recipe::seeded("fit").preset("classic");
    let warp = Warp::generate(&recipe.index(rng.below(1 << 30) as u64)).unwrap();
    let beam = Beam {
        group: &GROUP,
        scorers,
        horizon: HORIZON,
        start: Grid::of(&warp),
        exchanges: grid::exchanges(6),
        threads: 1,
        salt: 0,
        go_on: &|| true,
    };
    let mut rivals: Vec<[Grid<4>; RIVALS]> = Vec::new();
    let Some(steps) = beam.run(LONGEST, width, &mut |_, level| {
        rivals.push(array::from_fn(|_| {
            *level
                .get(rng.below(level.len().max(1)))
                .unwrap_or(&beam.start)
        }));
        width
    }) else {
        return LONGEST;
    };
    let mut grid = beam.start;
    for (made, (&step, rivals)) in steps.iter().zip(&rivals[1..]).enumerate() {
        grid = grid.after(&GROUP, step);
        let example = Example::new(&counts(&grid), rivals.iter().map(counts));
        // A stage also learns a little from its neighbours' examples, which helps with rare shapes.
        let own = stage(made, HORIZON, STAGES);
        for (stage, examples) in examples.iter_mut().enumerate() {
            if stage == own || stage.abs_diff(own) == 1 && rng.below(8) == 0 {
                examples.push(example.clone());
            }
        }
    }
    steps.len()
}

#[test]
#[ignore = "a tool that prints new weights, and takes long"]
fn fit() {
    let mut weights = LEARNED.map(|stage| stage.map(|weight| f32::from(weight) / UNIT));
    let rounded = |stage: [f32; WEIGHTS]| stage.map(|weight| (weight * UNIT).round() as i8);
    let mut rng = Rng::new("warp", "fit", 0);
    for (boards, width) in ROUNDS {
        let scorers = Vec::from_iter(weights.map(rounded).iter().map(Scorer::learned));
        let mut examples = vec![Vec::new(); STAGES];
        let lengths = (0..boards).map(|_| play(&scorers, width, &mut rng, &mut examples));
        let mean = lengths.sum::<usize>() as f32 / boards as f32;
        eprintln!("{mean:.2} moves a board, at a width of {width}");
        for (examples, weights) in examples.iter().zip(&mut weights) {
            learn(examples, weights, &RATES, |_| 127.0 / UNIT, &mut rng);
        }
    }
    println!("//! The learned score's weights, for each stage. `fit.rs` prints this file.\n");
    println!("use super::score::LearnedWeights;\n\n#[rustfmt::skip]");
    println!("pub(super) const LEARNED: [LearnedWeights; {STAGES}] = [");
    for stage in weights.map(rounded) {
        println!("    [");
        for line in stage.chunks(2 * CYCLE_TYPES) {
            let line = line.iter().map(|weight| format!(" {weight},"));
            println!("       {}", String::from_iter(line));
        }
        println!("    ],");
    }
    println!("];");
}
