//! Beam search: at each length, keep the grids that score best, and try every step at both ends.

use super::{
    grid::{AXES, End, Grid, Step},
    group::{Exchanges, Group, Perm, members},
    score::Scorer,
    top_k::{Candidate, TopK},
};
use crate::{
    puzzles::warp::Axis,
    search::simd::{Simd, with_simd},
};

/// How many grids are expanded between two calls of `go_on`.
const STRIDE: usize = 512;

/// A thread is worth starting for so many grids.
const GRIDS_PER_THREAD: usize = 2048;

/// A beam that is told to stop goes on at this width, which takes a moment and saves its work.
pub(super) const FINISHING_WIDTH: usize = 16;

/// For so many steps, a salted beam leaves out half of all grids.
const SALTED_STEPS: usize = 8;

pub(super) struct Beam<'a, const N: usize> {
    pub group: &'a Group,
    /// One for each stage of the way.
    pub scorers: &'a [Scorer],
    /// After about so many steps, the last stage is over.
    pub horizon: usize,
    pub start: Grid<N>,
    pub exchanges: Exchanges,
    pub threads: usize,
    /// Beams with different salts take different ways. With 0, none is left out.
    pub salt: u64,
    pub go_on: &'a (dyn Fn() -> bool + Sync),
}

/// Some grids of one level, to be expanded together.
pub(super) struct Batch<'a, const N: usize> {
    pub grids: &'a [Grid<N>],
    /// The first one's number in its level.
    pub first: usize,
    pub scorer: &'a Scorer,
    pub salt: u64,
}

/// A random factor for each place. A grid's key is the sum of its permutations times these, so a step
/// changes one line's terms.
const FACTORS: [[u64; 5]; 5] = {
    let (mut factors, mut place, mut factor) = ([[0; 5]; 5], 0, 1);
    while place < 25 {
        factor = mix(factor + 1);
        factors[place / 5][place % 5] = factor;
        place += 1;
    }
    factors
};

#[inline(always)]
const fn mix(key: u64) -> u64 {
    let wide = key as u128 * 0x9E37_79B9_7F4A_7C15;
    (wide >> 64) as u64 ^ wide as u64
}

/// The stage of the step after so many.
pub(super) fn stage(made: usize, horizon: usize, stages: usize) -> usize {
    (made * stages / horizon).min(stages - 1)
}

/// A line's share of a key.
#[inline(always)]
fn terms<const N: usize>(perms: [Perm; N], axis: Axis, line: usize) -> u64 {
    let mut sum = 0u64;
    for (along, perm) in perms.into_iter().enumerate() {
        let factor = match axis {
            Axis::Row => FACTORS[line][along],
            Axis::Column => FACTORS[along][line],
        };
        sum = sum.wrapping_add(factor.wrapping_mul(perm.into()));
    }
    sum
}

impl<const N: usize> Beam<'_, N> {
    /// Looks for a solution of at most `longest` steps. `width` is told how many steps are made and
    /// the grids that they led to, and says how many to keep after the next. It should stay near `usual_width`.
    pub fn run(
        &self,
        longest: usize,
        usual_width: usize,
        width: &mut dyn FnMut(usize, &[Grid<N>]) -> usize,
    ) -> Option<Vec<Step>> {
        let threads = self.threads.min(usual_width / GRIDS_PER_THREAD).max(1);
        let new_list = |_| TopK::new(usual_width / threads);
        let mut lists: Vec<TopK> = (0..threads).map(new_list).collect();
        let mut merged = (threads > 1).then(|| TopK::new(usual_width));
        let mut level = vec![self.start];
        let mut next = Vec::new();
        let mut trail: Vec<Vec<(u32, Step)>> = Vec::new();
        let mut finishing = false;
        for made in 0..longest {
            let width = if finishing {
                FINISHING_WIDTH
            } else {
                width(made, &level)
            };
            let salt = if made < SALTED_STEPS { self.salt } else { 0 };
            let scorer = &self.scorers[stage(made, self.horizon, self.scorers.len())];
            // Threads find many of the same grids, so each keeps more than its share.
            let share = width.min(2 * width.div_ceil(threads));
            let finished = crate::search::fork_join(
                lists.iter_mut().enumerate(),
                |(thread, list)| {
                    list.begin(share);
                    let mut starts = (thread * STRIDE..level.len()).step_by(threads * STRIDE);
                    starts.all(|first| {
                        let grids = &level[first..level.len().min(first + STRIDE)];
                        let batch = Batch { grids, first, scorer, salt };
                        with_simd!(simd => simd.enter(#[inline(always)] || self.expand(simd, batch, list)));
                        (self.go_on)()
                    })
                },
            );
            finishing |= finished.contains(&false);
            let width = if finishing { FINISHING_WIDTH } else { width };
            let chosen = match &mut merged {
                Some(merged) => merged.merge(&mut lists, width),
                None => lists[0].best(width),
            };
            trail.push(chosen.iter().map(|c| (c.parent, c.step)).collect());
            next.clear();
            for (index, child) in chosen.iter().enumerate() {
                let grid = level[child.parent as usize].after(self.group, child.step);
                if grid.is_solved() {
                    return Some(retrace(&trail, index));
                }
                next.push(grid);
            }
            std::mem::swap(&mut level, &mut next);
        }
        None
    }

    /// Offers the children of some grids.
    #[inline(always)]
    pub fn expand(&self, simd: impl Simd, batch: Batch<'_, N>, list: &mut TopK) {
        for (parent, grid) in (batch.first as u32..).zip(batch.grids) {
            let (score, changes) = batch.scorer.score(simd, self.group, grid);
            let limit = list.cutoff().saturating_sub(score);
            // One list for all lines leaves the processor a single loop's end to guess.
            let (mut promising, mut count) = ([(0, 0); 4 * 5], 0);
            for (lane, changes) in changes.as_flattened().as_flattened().iter().enumerate() {
                let good = simd.below(*changes, limit) & self.exchanges;
                promising[count] = (lane as u8, good);
                count += usize::from(good != 0);
            }
            let row_terms = |row| terms(grid.0[row], Axis::Row, row);
            let key = (0..N).map(row_terms).fold(0, u64::wrapping_add);
            for &(lane, good) in &promising[..count] {
                let lane = usize::from(lane);
                let (end, axis, line) = (End::BOTH[lane / (2 * N)], AXES[lane / N % 2], lane % N);
                let perms = grid.line(axis, line);
                let rest = key.wrapping_sub(terms(perms, axis, line));
                for exchange in members(good) {
                    let step = Step {
                        end,
                        axis,
                        line: line as u8,
                        exchange: exchange as u8,
                    };
                    let mut moved = perms;
                    for perm in &mut moved {
                        *perm = step.moved(self.group, *perm);
                    }
                    let hash = mix(rest.wrapping_add(terms(moved, axis, line)));
                    if (hash & batch.salt).count_ones().is_multiple_of(2) {
                        list.offer(Candidate {
                            score: score + changes.as_flattened().as_flattened()[lane][exchange],
                            parent,
                            step,
                            hash: hash as u32,
                        });
                    }
                }
            }
        }
    }
}

/// The steps that lead to a grid of the last level.
fn retrace(trail: &[Vec<(u32, Step)>], mut index: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    for links in trail.iter().rev() {
        let (parent, step) = links[index];
        steps.push(step);
        index = parent as usize;
    }
    steps.reverse();
    steps
}
