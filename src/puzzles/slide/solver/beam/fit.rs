//! Fits the weights on random boards, and prints them for `weights.rs`. It starts from the weights that are there:
//!
//! ```text
//! cargo test --release --lib slide::solver::beam::fit -- --ignored --nocapture
//! ```

use super::super::tests::random;
use super::features::{FEATURES, Grid, heading};
use super::layers::{Beam, Step};
use super::{grid, homes, score::Score, weights};
use crate::puzzle::{Rng, Size};
use crate::search::fit::{Example, learn};

/// Each set of weights, with the sizes that it is fitted on.
const SETS: [(&str, [(usize, usize); 4]); 3] = [
    ("USUAL", [(5, 5), (6, 6), (7, 7), (7, 7)]),
    ("NARROW", [(2, 8), (2, 12), (3, 10), (4, 10)]),
    ("LARGE", [(8, 8), (9, 9), (10, 10), (7, 12)]),
];
/// Each round's count of boards, and the width of its beams.
const ROUNDS: [(usize, usize); 4] = [(600, 500), (800, 500), (1200, 1000), (2000, 1500)];
const RIVALS: usize = 7;
const RATES: [f32; 2] = [0.02, 0.005];
/// The score that makes a board e times less likely to lead to the solution.
const UNIT: f32 = 32.0;

/// Counts features from nothing, where the beam only adds up their changes.
pub(super) struct Counter {
    grid: Grid,
    /// By two cells, the number of their offset as a pair.
    offsets: Vec<Vec<usize>>,
}

impl Counter {
    pub fn new(grid: Grid) -> Self {
        let offset = |from, to| FEATURES.pairs.first.between(grid, from, to);
        let offsets = |from| (0..grid.cells()).map(|to| offset(from, to)).collect();
        let offsets = (0..grid.cells()).map(offsets).collect();
        Self { grid, offsets }
    }

    /// Each feature's count on a board, which a move some way has led to.
    pub fn counts(&self, homes: &[usize], way: usize) -> Vec<i16> {
        let (grid, near_gap) = (self.grid, &FEATURES.near_gap);
        let (mut counts, gap) = (vec![0; FEATURES.count], gap(grid, homes));
        for (cell, &home) in homes.iter().enumerate() {
            grid.single(home, cell, |feature, amount| {
                counts[feature] += amount as i16
            });
            if cell != gap {
                let place = near_gap.first.between(grid, gap, cell);
                counts[FEATURES.by_gap(place, near_gap.second.between(grid, cell, home), way)] += 1;
                for other in (0..cell).filter(|&other| other != gap) {
                    let (cells, homes) =
                        (self.offsets[cell][other], self.offsets[home][homes[other]]);
                    counts[FEATURES.pairs.feature(cells, homes)] += 1;
                }
            }
        }
        for block in (0..homes.len())
            .filter_map(|first| grid.block(first))
            .filter(|block| !block.contains(&gap))
        {
            let headings = block.map(|cell| heading(grid.packed(cell), grid.packed(homes[cell])));
            counts[FEATURES.blocks[headings
                .iter()
                .fold(0, |all, &it| 9 * all + usize::from(it))]] += 1;
        }
        counts
    }
}

fn gap(grid: Grid, homes: &[usize]) -> usize {
    let gap = homes.iter().position(|&home| home == grid.gap_home);
    gap.unwrap()
}

/// Solves a board, and gives an example for each depth. A beam that wanders teaches nothing.
fn examples(
    grid: Grid,
    mut homes: Vec<usize>,
    weights: &[i8],
    width: usize,
    rng: &mut Rng,
) -> Vec<Example> {
    let (score, counter) = (Score::new(grid, weights), Counter::new(grid));
    let (mut beam, mut rivals) = (Beam::new(&score, &homes, width), Vec::new());
    let longest = grid.cells() * (grid.rows + grid.columns) * 3 / 5 + 40;
    let ways = loop {
        match beam.advance(width, longest) {
            Step::Deeper => {
                rivals.push([(); RIVALS].map(|()| beam.member(rng.below(beam.width()))))
            }
            Step::Solved => break beam.path(),
            Step::Stalled | Step::Exhausted => return Vec::new(),
        }
    };
    let example = |(way, rivals): (usize, [(Vec<usize>, usize); RIVALS])| {
        let gap = gap(grid, &homes);
        homes.swap(gap, grid.beside(gap, way).unwrap());
        let rivals = rivals
            .iter()
            .map(|(homes, way)| counter.counts(homes, *way));
        Example::new(&counter.counts(&homes, way), rivals)
    };
    ways.into_iter().zip(rivals).map(example).collect()
}

/// Two weights of pairs must differ by no more than a byte holds.
fn most(feature: usize) -> f32 {
    match feature < FEATURES.near_gap.feature(0, 0) {
        true => 63.0 / UNIT,
        false => 127.0 / UNIT,
    }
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
    let rounded =
        |weights: &[f32]| Vec::from_iter(weights.iter().map(|it| (it * UNIT).round() as i8));
    let mut rng = Rng::new("slide", "fit", 0);
    for (boards, width) in ROUNDS {
        let (mut all, known) = (Vec::new(), rounded(&weights));
        for (rows, columns) in sizes.repeat(boards / sizes.len()) {
            let home = rng.below(2 * rows * columns).min(rows * columns - 1);
            let board = random(rows, columns, home, rng.below(1 << 30) as u64);
            all.extend(examples(
                grid(&board),
                homes(&board),
                &known,
                width,
                &mut rng,
            ));
        }
        println!(
            "{:.1} moves a board, at a width of {width}",
            all.len() as f32 / boards as f32 + 1.0
        );
        learn(&all, &mut weights, &RATES, most, &mut rng);
    }
    rounded(&weights)
}
