//! The beam's heuristic for how far a grid is from solved: a sum over all pairs of places. It is not
//! admissible, and only ranks grids.
//!
//! A pair scores by the distance between its two permutations. Pairs that share a line score more
//! the more they differ. The others score *less*, since differences that whole rows and columns
//! explain are cheap to mend, and those of single places are dear.

use std::{array, sync::OnceLock};

use super::{
    grid::Grid,
    group::{GROUP, Group, ORDER, Perm, Products},
};

/// What each exchange adds to a score.
pub(super) type Changes = [i16; 16];

/// The lane that no exchange needs holds a pair's own score.
const OWN: usize = 15;

const PADDED: usize = ORDER.next_power_of_two();

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Aligned(Changes);

pub(super) struct Scorer {
    /// For pairs that share a line, and for the rest. Padded to a power of two, so that a mask can
    /// stand in for a check of the index.
    changes: [[Aligned; PADDED]; 2],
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

/// The scorers for each stage, on a board of some side.
pub(super) fn scorers(side: usize) -> &'static [Scorer] {
    static SCORERS: [OnceLock<Vec<Scorer>>; 4] = [const { OnceLock::new() }; 4];
    SCORERS[side - 2].get_or_init(|| stages(side, WEIGHTS))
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
fn add(sum: &mut Changes, more: &Changes) {
    for lane in 0..sum.len() {
        sum[lane] = sum[lane].wrapping_add(more[lane]);
    }
}

impl Scorer {
    fn new(side: usize, weights: Weights) -> Self {
        /// The mean count of misplaced colours, and of exchanges, between two permutations.
        const USUAL: [f32; 2] = [5.0, 3.55];
        let group = &*GROUP;
        // A larger side has more pairs that share no line, for each that does.
        let scales = [1.0, 3.0 / (side - 1) as f32];
        let changes = [0, 1].map(|kind| {
            let curve = weights[kind];
            let values: [i16; ORDER] = array::from_fn(|perm| {
                let images = group.images(perm as Perm);
                let moved = (0..6).filter(|&i| images[i] != i as u8).count() as f32 / USUAL[0];
                let length = f32::from(group.length(perm as Perm)) / USUAL[1];
                let far = length + curve.blend * (moved - length);
                (scales[kind] * curve.weight * far.powf(curve.power)).round() as i16
            });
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
        Self { changes }
    }

    /// The grid's score, and what every step adds to it, by end, axis and line.
    #[inline(always)]
    pub fn score<const N: usize>(
        &self,
        group: &Group,
        grid: &Grid<N>,
    ) -> (i16, [[[Changes; N]; 2]; 2]) {
        let mut inverses = grid.0;
        for perm in inverses.as_flattened_mut() {
            *perm = group.inverse(*perm);
        }
        let front = self.at_one_end(group, &inverses, &grid.0);
        let back = self.at_one_end(group, &grid.0, &inverses);
        let own = front
            .as_flattened()
            .iter()
            .map(|lanes| i32::from(lanes[OWN]));
        ((own.sum::<i32>() / 4) as i16, [front, back])
    }

    #[inline(always)]
    fn at_one_end<const N: usize>(
        &self,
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
                    add(&mut of_rows, pair(0, outer_row[a], inner_row[a]));
                    add(&mut of_columns, pair(0, outer[a][one], inner[a][other]));
                    for b in 0..a {
                        let mut diagonals = *pair(1, outer_row[a], inner_row[b]);
                        add(&mut diagonals, pair(1, outer_row[b], inner_row[a]));
                        add(&mut of_rows, &diagonals);
                        add(&mut columns[a], &diagonals);
                        add(&mut columns[b], &diagonals);
                    }
                }
                for line in [one, other] {
                    add(&mut rows[line], &of_rows);
                    add(&mut columns[line], &of_columns);
                }
            }
        }
        [rows, columns]
    }
}
