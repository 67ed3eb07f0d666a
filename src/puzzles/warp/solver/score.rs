//! The beam's guess at how far a grid is from solved: a sum over all pairs of places.

use std::{array, sync::LazyLock};

use super::{
    grid::Grid,
    group::{GROUP, Group, ORDER, Perm},
};

/// What each exchange adds to a score. The last lane is unused.
pub(super) type Changes = [i16; 16];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Aligned(Changes);

pub(super) struct Scorer {
    /// For pairs that share a line, and for the rest.
    values: [[i16; ORDER]; 2],
    changes: [[Aligned; ORDER]; 2],
}

pub(super) static SCORERS: [LazyLock<Scorer>; 4] = [
    LazyLock::new(|| Scorer::new(2)),
    LazyLock::new(|| Scorer::new(3)),
    LazyLock::new(|| Scorer::new(4)),
    LazyLock::new(|| Scorer::new(5)),
];

#[inline(always)]
fn add(sum: &mut Changes, more: &Changes) {
    *sum = array::from_fn(|lane| sum[lane].wrapping_add(more[lane]));
}

impl Scorer {
    fn new(side: usize) -> Self {
        let group = &*GROUP;
        let values = [1.0, -0.72 / (side - 1) as f32].map(|weight| {
            array::from_fn(|perm| {
                let images = group.images(perm as Perm);
                let moved = (0..6).filter(|&i| images[i] != i as u8).count() as f32;
                let far = (moved + f32::from(group.length(perm as Perm))) / 2.0;
                (weight * 12.0 * far.powf(1.2)).round() as i16
            })
        });
        let changes = values.map(|values: [i16; ORDER]| {
            array::from_fn(|perm| {
                Aligned(array::from_fn(|lane| {
                    let next = group.product(perm as Perm, group.exchange(lane % 15));
                    values[usize::from(next)] - values[perm]
                }))
            })
        });
        Self { values, changes }
    }

    pub fn score<const N: usize>(&self, group: &Group, grid: &Grid<N>) -> i16 {
        let perms = grid.0.as_flattened();
        let pairs = (0..N * N).flat_map(|a| (0..a).map(move |b| (a, b)));
        let value = |(a, b): (usize, usize)| {
            let gap = group.product(perms[a], group.inverse(perms[b]));
            self.values[usize::from(a / N != b / N && a % N != b % N)][usize::from(gap)]
        };
        pairs.map(value).sum()
    }

    /// What every step adds to the score, by end, axis and line.
    #[inline(always)]
    pub fn changes<const N: usize>(&self, group: &Group, grid: &Grid<N>) -> [[[Changes; N]; 2]; 2] {
        let inverses = grid.0.map(|row| row.map(|perm| group.inverse(perm)));
        [
            self.at_one_end(group, &inverses, &grid.0),
            self.at_one_end(group, &grid.0, &inverses),
        ]
    }

    #[inline(always)]
    fn at_one_end<const N: usize>(
        &self,
        group: &Group,
        outer: &[[Perm; N]; N],
        inner: &[[Perm; N]; N],
    ) -> [[Changes; N]; 2] {
        let [mut rows, mut columns] = [[[0; 16]; N]; 2];
        let pair = |kind: usize, outer: Perm, inner: Perm| {
            &self.changes[kind][usize::from(group.product(outer, inner))].0
        };
        for one in 0..N {
            for other in 0..one {
                let (mut of_rows, mut of_columns) = ([0; 16], [0; 16]);
                for a in 0..N {
                    add(&mut of_rows, pair(0, outer[one][a], inner[other][a]));
                    add(&mut of_columns, pair(0, outer[a][one], inner[a][other]));
                    for b in 0..a {
                        let mut diagonals = *pair(1, outer[one][a], inner[other][b]);
                        add(&mut diagonals, pair(1, outer[one][b], inner[other][a]));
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
