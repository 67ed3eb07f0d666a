//! Brain Warp's solver. Ever wider beams find short solutions, and take turns with iterative
//! deepening, which raises the lower bound until the two meet.

mod beam;
mod beam_width;
pub(super) mod cycles;
mod deepening;
mod dfs;
#[cfg(test)]
mod fit;
mod grid;
mod group;
mod learned;
mod lower_bound;
mod score;
mod stretches;
#[cfg(test)]
mod tests;
mod top_k;
mod weights;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Warp;
use crate::search::{Aim, Search};
use beam::Beam;
use beam_width::{Taper, WidthSchedule};
use deepening::IterativeDeepening;
use dfs::Exit;
use grid::Grid;
use group::{GROUP, Group};

const FIRST_WIDTH: usize = 8;
const FIRST_LONGEST: usize = 100;
const QUICK_WIDTH: usize = 2048;
const USUAL_MEMORY: u64 = 400_000_000;
const TABLE_BYTES: u64 = 2_000_000;

/// The bounds of a board are unlikely to meet soon if they are further apart than this or, once a solution is
/// long, than half of it.
const NARROW_GAP: usize = 4;
const LONG: usize = 22;

/// Once the time left pays for no more than so many times the last beam, one beam takes all of it.
const LAST_BEAM_RATIO: f64 = 48.0;

pub(super) fn shorten(warp: &Warp, search: &Search<'_, Warp>) {
    const STRETCHES_SHARE: f64 = 0.3;
    search.for_a_share(STRETCHES_SHARE, || stretches::shorten(warp, search));
    search.try_to_beat();
}

pub(super) fn search(warp: &Warp, search: &Search<'_, Warp>) {
    match warp.side() {
        2 => Solver::<2>::new(warp, search).run(),
        3 => Solver::<3>::new(warp, search).run(),
        4 => Solver::<4>::new(warp, search).run(),
        _ => Solver::<5>::new(warp, search).run(),
    }
}

struct Solver<'a, const N: usize> {
    warp: &'a Warp,
    search: &'a Search<'a, Warp>,
    group: &'a Group,
    grid: Grid<N>,
    deepening: IterativeDeepening<'a, N>,
    /// How many beams have been no wider than an earlier one, and so had to take other ways.
    repeats: u64,
    widest_yet: usize,
}

impl<'a, const N: usize> Solver<'a, N> {
    fn new(warp: &'a Warp, search: &'a Search<'a, Warp>) -> Self {
        let (group, grid) = (&*GROUP, Grid::of(warp));
        Self {
            warp,
            search,
            group,
            grid,
            deepening: IterativeDeepening::new(group, grid, warp.squares()),
            repeats: 0,
            widest_yet: 0,
        }
    }

    fn run(mut self) {
        let search = self.search;
        search.prove(self.deepening.lower_bound());
        let (mut width, taper) = (FIRST_WIDTH, self.taper());
        // The first beam is over in a moment, and saves a caller in a hurry hundreds of moves.
        let by_cycles = cycles::solve(self.warp).unwrap_or_default();
        self.beam(by_cycles.len().min(FIRST_LONGEST), width, &|| true, |_| {
            width
        });
        search.offer(by_cycles);
        self.prove(width);
        while !(search.stopped() || search.aim() == Aim::Quick && width >= self.quick_width()) {
            width = (4 * width).min(self.widest());
            let (began, longest) = (search.elapsed(), self.longest());
            let tapered = |made| {
                let width = width as f64 * taper.at(longest - made);
                (width as usize).max(FIRST_WIDTH)
            };
            self.beam(longest, width, &|| !search.stopped(), tapered);
            let seconds = (search.elapsed() - began).as_secs_f64();
            self.prove(width);
            let ratio = search.remaining().map(|left| left.as_secs_f64() / seconds);
            if let Some(ratio) = ratio.filter(|&ratio| ratio < LAST_BEAM_RATIO)
                && !self.seeks_proof()
                && !search.stopped()
            {
                let seconds_per_grid = seconds / (width as f64 * taper.levels(longest));
                self.last_beam((ratio * width as f64) as usize, seconds_per_grid);
                width = FIRST_WIDTH;
            }
        }
    }

    /// The most moves that a better solution can have.
    fn longest(&self) -> usize {
        let best = self.search.best().unwrap_or_default();
        best.saturating_sub(IterativeDeepening::<N>::STRIDE)
    }

    /// The widest beam that fits in memory.
    fn widest(&self) -> usize {
        let bytes_per_grid = 400 + 8 * self.longest();
        let bytes = self.search.memory_share(USUAL_MEMORY, TABLE_BYTES);
        (bytes / bytes_per_grid).clamp(FIRST_WIDTH, 1 << 26)
    }

    fn quick_width(&self) -> usize {
        (QUICK_WIDTH / self.grid_cost()).min(self.widest())
    }

    /// How many times as long a beam takes over each grid as with the plain score.
    fn grid_cost(&self) -> usize {
        if score::is_learned(self.warp.squares(), N) {
            4
        } else {
            1
        }
    }

    fn taper(&self) -> Taper {
        let is_learned = score::is_learned(self.warp.squares(), N);
        Taper {
            sure: if is_learned { 13 } else { 8 },
        }
    }

    fn seeks_proof(&self) -> bool {
        let best = self.search.best().unwrap_or(usize::MAX);
        let gap = if best < LONG {
            NARROW_GAP
        } else {
            NARROW_GAP / 2
        };
        self.search.aim() == Aim::Optimal || best <= self.search.lower_bound() + gap
    }

    fn last_beam(&mut self, width: usize, seconds_per_grid: f64) {
        let (search, longest) = (self.search, self.longest());
        let widest = self.widest().min(2 * width + 1);
        let mut schedule =
            WidthSchedule::new(search, self.taper(), longest, widest, seconds_per_grid);
        let scheduled = |made| schedule.width(made);
        self.beam(longest, width.min(widest), &|| !search.stopped(), scheduled);
    }

    fn beam(
        &mut self,
        longest: usize,
        width: usize,
        go_on: &(dyn Fn() -> bool + Sync),
        mut widths: impl FnMut(usize) -> usize,
    ) {
        self.repeats += u64::from(width <= self.widest_yet);
        self.widest_yet = self.widest_yet.max(width);
        let beam = Beam {
            group: self.group,
            scorers: score::scorers(self.warp.squares(), N),
            // Narrow beams need half as many moves again as the bound.
            horizon: longest.min(self.deepening.lower_bound() * 3 / 2).max(1),
            start: self.grid,
            exchanges: grid::exchanges(self.warp.squares()),
            threads: self.threads(),
            salt: self.repeats.wrapping_mul(0x9E37_79B9_7F4A_7C15),
            go_on,
        };
        if let Some(steps) = beam.run(longest, width, &mut |made, _| widths(made)) {
            self.search.offer(self.grid.to_moves(self.group, &steps));
        }
    }

    /// Threads change what is found first, and a quick answer is to be the same everywhere.
    fn threads(&self) -> usize {
        match self.search.aim() {
            Aim::Quick => 1,
            _ => self.search.threads(),
        }
    }

    /// Gives iterative deepening its turn after a beam. A beam costs about as much as 16 nodes for
    /// each grid of its width.
    fn prove(&mut self, width: usize) {
        let search = self.search;
        let nodes_per_grid = match search.aim() {
            Aim::Optimal => 128,
            _ if self.seeks_proof() => 64,
            _ => 4,
        };
        // A turn that is cut short begins its pair of move counts again, so turns must keep growing
        // even where memory keeps the beams from doing so.
        let turn = match width == self.widest() {
            true => width as u64 * (1 + self.repeats),
            false => width as u64,
        };
        let (allowed, nodes) = (
            nodes_per_grid * self.grid_cost() as u64 * turn,
            AtomicU64::new(0),
        );
        let go_on = || nodes.fetch_add(dfs::STRIDE, Relaxed) < allowed && !search.stopped();
        while !search.stopped() {
            match self.deepening.next_iteration(self.threads(), &go_on) {
                Ok(()) => search.prove(self.deepening.lower_bound()),
                Err(Exit::Solved(steps)) => {
                    _ = search.offer(self.grid.to_moves(self.group, &steps))
                }
                Err(Exit::Stopped) => break,
            }
        }
    }
}
