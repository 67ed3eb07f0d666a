//! The beam's heuristic for how far a grid is from solved: a sum over all pairs of places. It is not
//! admissible, and only ranks grids.
//!
//! A pair scores by the distance between its two permutations. Pairs that share a line score more
//! the more they differ. The others score *less*, since differences that whole rows and columns
//! explain are cheap to mend, and those of single places are dear.
//!
//! Squares of 4×4 have a learned score instead, with a weight for each kind of pair and the further
//! terms of [`learned`](super::learned).

use std::{array, sync::OnceLock};

use super::{
    grid::Grid,
    group::{GROUP, Group, ORDER, Perm, Products},
    learned::{AGREEMENTS, SHAPES, Terms},
    weights::LEARNED,
};
use crate::search::simd::Simd;

/// What each exchange adds to a score.
pub(super) type Changes = [i16; 16];

/// The same by end, axis and line.
pub(super) type StepChanges<const N: usize> = [[[Changes; N]; 2]; 2];

/// The cycle types of permutations of six things.
pub(super) const CYCLE_TYPES: usize = 11;

/// The learned weights of one stage: for the pairs that share a line and for the rest, by cycle type,
/// then for masks, and then for rectangles.
pub(super) type LearnedWeights = [i8; 2 * CYCLE_TYPES + SHAPES + AGREEMENTS];

/// The lane that no exchange needs holds a term's own score.
pub(super) const OWN: usize = 15;

const PADDED: usize = ORDER.next_power_of_two();

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Aligned(Changes);

pub(super) struct Scorer {
    /// For pairs that share a line, and for the rest. Padded to a power of two, so that a mask can
    /// stand in for a check of the index.
    changes: [[Aligned; PADDED]; 2],
    learned: Option<Terms>,
}

/// Into how many stages a beam's way is cut. Each has a scorer of its own.
const STAGES: usize = 8;

/// How one kind of pair scores, by the distance between its permutations.
#[derive(Clone, Copy)]
struct Curve {
    /// The score at the usual distance of two random permutations.
    weight: f32,
    /// How far the distance counts misplaced colours, as against exchanges.
    blend: f32,
    /// The power to which the distance is raised.
    power: f32,
}

/// For the pairs that share a line, and for the rest.
type Weights = [Curve; 2];

/// For the first and the last stage. They were tuned to make narrow beams' solutions short, on
/// seeded random boards of six 4×4 squares.
#[rustfmt::skip]
const WEIGHTS: [Weights; 2] = [
    [
        Curve { weight: 150.0, blend: 0.65, power: 1.38 },
        Curve { weight: -39.8, blend: 0.67, power: 1.48 },
    ],
    [
        Curve { weight: 150.0, blend: 0.54, power: 1.30 },
        Curve { weight: -30.8, blend: 0.06, power: 1.02 },
    ],
];

/// The learned score is fitted on six squares, and does better than the plain one on four and five too.
pub(super) fn is_learned(squares: usize, side: usize) -> bool {
    side == 4 && squares >= 4
}

/// The scorers for each stage, on a board of so many squares of some side.
pub(super) fn scorers(squares: usize, side: usize) -> &'static [Scorer] {
    static SCORERS: [OnceLock<Vec<Scorer>>; 5] = [const { OnceLock::new() }; 5];
    match is_learned(squares, side) {
        true => SCORERS[4].get_or_init(|| LEARNED.iter().map(Scorer::learned).collect()),
        false => SCORERS[side - 2].get_or_init(|| stages(side, WEIGHTS)),
    }
}

/// How many things a permutation moves.
fn moved(group: &Group, perm: Perm) -> usize {
    let images = (0..).zip(group.images(perm));
    images.filter(|(thing, image)| thing != image).count()
}

/// The number of a permutation's cycle type, in the order of length and then of things moved.
pub(super) fn cycle_type(group: &Group, perm: Perm) -> usize {
    const FIRST_OF_LENGTH: [usize; 6] = [0, 1, 2, 4, 7, 10];
    let length = usize::from(group.length(perm));
    let further_cycles = moved(group, perm).saturating_sub(length + 1);
    let is_two_threes = length == 4 && moved(group, group.product(perm, perm)) == 6;
    FIRST_OF_LENGTH[length] + further_cycles + usize::from(is_two_threes)
}

fn stages(side: usize, [first, last]: [Weights; 2]) -> Vec<Scorer> {
    let stage = |stage| {
        let mix = |from: f32, to: f32| from + (to - from) * stage as f32 / (STAGES - 1) as f32;
        let curve = |kind: usize| Curve {
            weight: mix(first[kind].weight, last[kind].weight),
            blend: mix(first[kind].blend, last[kind].blend),
            power: mix(first[kind].power, last[kind].power),
        };
        Scorer::new(side, [curve(0), curve(1)])
    };
    (0..STAGES).map(stage).collect()
}

#[inline(always)]
fn add(simd: impl Simd, sum: &mut Changes, more: &Changes) {
    *sum = simd.add(*sum, *more);
}

impl Scorer {
    fn new(side: usize, weights: Weights) -> Self {
        /// The mean count of misplaced colours, and of exchanges, between two permutations.
        const USUAL: [f32; 2] = [5.0, 3.55];
        let group = &*GROUP;
        // A larger side has more pairs that share no line, for each that does.
        let scales = [1.0, 3.0 / (side - 1) as f32];
        Self::of_pairs(&|kind, perm| {
            let curve = weights[kind];
            let moved = moved(group, perm) as f32 / USUAL[0];
            let length = f32::from(group.length(perm)) / USUAL[1];
            let far = length + curve.blend * (moved - length);
            (scales[kind] * curve.weight * far.powf(curve.power)).round() as i16
        })
    }

    pub fn learned(weights: &LearnedWeights) -> Self {
        let (pairs, others) = weights.split_at(2 * CYCLE_TYPES);
        let (shapes, agreements) = others.split_at(SHAPES);
        Self {
            learned: Some(Terms::new(shapes, agreements)),
            ..Self::of_pairs(&|kind, perm| {
                pairs[kind * CYCLE_TYPES + cycle_type(&GROUP, perm)].into()
            })
        }
    }

    fn of_pairs(value: &dyn Fn(usize, Perm) -> i16) -> Self {
        let group = &*GROUP;
        let changes = [0, 1].map(|kind| {
            let values: [i16; ORDER] = array::from_fn(|perm| value(kind, perm as Perm));
            let mut changes = [Aligned([0; 16]); PADDED];
            for (perm, Aligned(lanes)) in changes.iter_mut().enumerate().take(ORDER) {
                for (lane, change) in lanes.iter_mut().enumerate().take(OWN) {
                    let next = group.product(perm as Perm, group.exchange(lane));
                    *change = values[usize::from(next)] - values[perm];
                }
                // A pair is added to the sums of four lines, or of two if it shares one.
                lanes[OWN] = values[perm] * [2, 1][kind];
            }
            changes
        });
        Self {
            changes,
            learned: None,
        }
    }

    /// The grid's score, and what every step adds to it.
    #[inline(always)]
    pub fn score<const N: usize>(
        &self,
        simd: impl Simd,
        group: &Group,
        grid: &Grid<N>,
    ) -> (i16, StepChanges<N>) {
        let mut inverses = grid.0;
        for perm in inverses.as_flattened_mut() {
            *perm = group.inverse(*perm);
        }
        let front = self.at_one_end(simd, group, &inverses, &grid.0);
        let back = self.at_one_end(simd, group, &grid.0, &inverses);
        let own = front
            .as_flattened()
            .iter()
            .map(|lanes| i32::from(lanes[OWN]));
        let (mut score, mut changes) = (own.sum::<i32>() / 4, [front, back]);
        if N == 4
            && let Some(terms) = &self.learned
        {
            score += terms.score(simd, group, [grid, &Grid(inverses)], &mut changes);
        }
        (score as i16, changes)
    }

    #[inline(always)]
    fn at_one_end<const N: usize>(
        &self,
        simd: impl Simd,
        group: &Group,
        outer: &[[Perm; N]; N],
        inner: &[[Perm; N]; N],
    ) -> [[Changes; N]; 2] {
        let [mut rows, mut columns] = [[[0; 16]; N]; 2];
        let mut products = [[group.products_after(0); N]; N];
        for (row, &perm) in products
            .as_flattened_mut()
            .iter_mut()
            .zip(inner.as_flattened())
        {
            *row = group.products_after(perm);
        }
        let inner = &products;
        let pair = |kind: usize, outer: Perm, products: &Products| {
            &self.changes[kind][usize::from(products[usize::from(outer)]) % PADDED].0
        };
        for (one, outer_row) in outer.iter().enumerate() {
            for (other, inner_row) in inner[..one].iter().enumerate() {
                let (mut of_rows, mut of_columns) = ([0; 16], [0; 16]);
                for a in 0..N {
                    add(simd, &mut of_rows, pair(0, outer_row[a], inner_row[a]));
                    add(
                        simd,
                        &mut of_columns,
                        pair(0, outer[a][one], inner[a][other]),
                    );
                    for b in 0..a {
                        let mut diagonals = *pair(1, outer_row[a], inner_row[b]);
                        add(simd, &mut diagonals, pair(1, outer_row[b], inner_row[a]));
                        add(simd, &mut of_rows, &diagonals);
                        add(simd, &mut columns[a], &diagonals);
                        add(simd, &mut columns[b], &diagonals);
                    }
                }
                for line in [one, other] {
                    add(simd, &mut rows[line], &of_rows);
                    add(simd, &mut columns[line], &of_columns);
                }
            }
        }
        [rows, columns]
    }
}
