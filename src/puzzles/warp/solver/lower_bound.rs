//! The lower bound: how many moves each line must make.
//!
//! A row's own moves do the same to all of its permutations, and so bring them no closer together.
//! Only the columns' moves do, by one exchange each. So if the columns are to make `counts[c]` moves,
//! every row needs a *meeting point*: a permutation that is `counts[c]` exchanges from the row's
//! permutation in column `c`, or an even number fewer. The same holds with rows and columns the
//! other way round. One set of counts must serve all rows, which makes the bound a strong one.

use std::array;

use super::{
    grid::Grid,
    group::{Group, Perm},
};
use crate::puzzles::warp::Axis;

/// How many moves each of the parallel lines makes.
pub(super) type MoveCounts<const N: usize> = [u8; N];

/// Move counts are tabulated up to this. Two more moves than 4 or 5 reach no further permutations.
const SPAN: usize = 6;

pub(super) fn across(axis: Axis) -> Axis {
    match axis {
        Axis::Row => Axis::Column,
        Axis::Column => Axis::Row,
    }
}

/// The move counts of one axis that leave every line across it a meeting point.
pub(super) struct FeasibleCounts<const N: usize> {
    /// For each line across, and each permutation, its distance from each of the line's places.
    distances: [Vec<[u8; N]>; N],
    /// By [`index`].
    possible: Vec<bool>,
}

fn index<const N: usize>(counts: MoveCounts<N>) -> usize {
    let digit = |&moves: &u8| usize::from(moves.min(4 + moves % 2));
    counts.iter().map(digit).fold(0, |sum, d| sum * SPAN + d)
}

impl<const N: usize> FeasibleCounts<N> {
    pub fn new(group: &Group, grid: &Grid<N>, squares: usize, axis: Axis) -> Self {
        let order = (1..=squares as Perm).product();
        let distances: [Vec<[u8; N]>; N] = array::from_fn(|line| {
            let perms = grid.line(across(axis), line);
            let from = |point| perms.map(|perm| group.distance(perm, point));
            (0..order).map(from).collect()
        });
        // A bit for each line across that the counts serve.
        let mut served = vec![0u8; SPAN.pow(N as u32)];
        for (line, points) in distances.iter().enumerate() {
            for &point in points {
                served[index(point)] |= 1 << line;
            }
        }
        for stride in (0..N as u32).map(|digit| SPAN.pow(digit)) {
            for block in served.chunks_mut(stride * SPAN) {
                for at in 2 * stride..block.len() {
                    block[at] |= block[at - 2 * stride];
                }
            }
        }
        let possible = served.iter().map(|&lines| lines == (1 << N) - 1).collect();
        Self {
            distances,
            possible,
        }
    }

    /// The feasible move counts that add up to `moves`.
    pub fn of_total(&self, moves: usize) -> Vec<MoveCounts<N>> {
        let mut found = Vec::new();
        self.share([0; N], 0, moves as u8, &mut found);
        found
    }

    fn share(
        &self,
        mut counts: MoveCounts<N>,
        line: usize,
        left: u8,
        found: &mut Vec<MoveCounts<N>>,
    ) {
        if line == N - 1 {
            counts[line] = left;
            return found.extend(self.possible[index(counts)].then_some(counts));
        }
        for moves in 0..=left {
            counts[line] = moves;
            self.share(counts, line + 1, left - moves, found);
        }
    }

    /// The fewest moves along this axis.
    pub fn fewest(&self) -> usize {
        let suffices = |&moves: &usize| !self.of_total(moves).is_empty();
        (0..SPAN * N).find(suffices).unwrap_or_default()
    }

    /// The meeting points that these move counts leave to one line across.
    pub fn meeting_points(&self, counts: MoveCounts<N>, line: usize) -> impl Iterator<Item = Perm> {
        let reaches = move |far: &[u8; N]| {
            (0..N).all(|at| far[at] <= counts[at] && (counts[at] - far[at]).is_multiple_of(2))
        };
        let points = (0..).zip(&self.distances[line]);
        points.filter_map(move |(point, far)| reaches(far).then_some(point))
    }
}
