//! The Cube's solver: Kociemba's two-phase algorithm finds solutions, and Korf's IDA* proves bounds.
//!
//! Both deepen iteratively, and an iteration costs about 13 times the one before. They take turns, in
//! a proportion that suits the aim. Even a proof gains from the two-phase search: where that finds a
//! shortest solution, the last and longest iteration of IDA* is not needed.

mod batches;
mod distances;
mod generation;
mod move_masks;
mod moves;
mod optimal;
mod pruning;
mod state;
mod symmetry;
mod tables;
#[cfg(test)]
mod tests;
mod two_phase;
mod vector;

use self::{
    optimal::Optimal,
    state::State,
    tables::{BaseTables, LargeTables},
    two_phase::TwoPhase,
    vector::Vector,
};
use super::Cube;
use crate::search::{Aim, Halt, Search, simd::with_simd};

/// No cube needs more moves, as Rokicki, Kociemba, Davidson and Dethridge proved in 2010.
pub(super) const GODS_NUMBER: usize = 20;
/// Every aim begins with the iterations of IDA* up to this length, which take microseconds.
const ALWAYS_PROVEN: usize = 10;
/// The default effort proves solutions up to this length shortest.
const QUICKLY_PROVEN: usize = 13;
/// The default effort tries all first phases up to this length, and longer ones only to reach 20 moves.
const QUICK_FIRST_PHASE: usize = 11;
/// From this length on, an iteration of IDA* is worth building a large table for.
const WORTH_BUILDING: usize = 15;
/// An iteration is worth more threads if the one before it made so many look-ups.
const WORTH_THREADS: u64 = 50_000;

pub(super) fn search(cube: &Cube, search: &Search<'_, Cube>) -> Result<(), Halt> {
    let tables = BaseTables::get(search)?;
    with_simd!(vector => solve(vector, cube, search, &tables));
    Ok(())
}

#[cfg(feature = "app")]
pub(super) fn build_tables(budget: &crate::search::Budget<'_>) {
    if BaseTables::get(budget).is_ok() {
        let large = LargeTables::within(budget.memory());
        large.get_second(budget);
        large.get_first(budget);
        large.get_proofs(budget);
    }
}

fn solve(vector: impl Vector, cube: &Cube, search: &Search<'_, Cube>, tables: &BaseTables<'_>) {
    let views = &symmetry::views(&State::of(&cube.cubies()));
    let mut solver = Solver {
        search,
        large: LargeTables::within(search.memory()),
        two_phase: TwoPhase {
            vector,
            search,
            views,
            first: tables.first,
            move_masks: [tables.move_masks; 2],
            second: tables.second,
            // The default effort is held to a fixed time, which premoves would treble.
            with_premoves: search.aim() != Aim::Quick,
        },
        optimal: Optimal {
            vector,
            search,
            views,
            table: tables.first,
            near: tables.near,
        },
        first_phase: 0,
        two_phase_look_ups: 0,
        optimal_look_ups: 0,
    };
    solver.prove_up_to(ALWAYS_PROVEN);
    if search.aim() != Aim::Optimal && !search.stopped() {
        solver.two_phase.second = solver.large.get_second(search).unwrap_or(tables.second);
        if let Some(large) = solver.large.get_first(search) {
            (solver.two_phase.first, solver.two_phase.move_masks[1]) = large;
        }
    }
    match search.aim() {
        Aim::Quick => solver.solve_quickly(),
        Aim::Optimal => solver.alternate(0.3),
        Aim::AtMost(limit) if limit < GODS_NUMBER => solver.alternate(2.0),
        Aim::Short => solver.alternate(4.0),
        Aim::First | Aim::AtMost(_) => solver.alternate(f64::INFINITY),
    }
}

struct Solver<'a, V> {
    search: &'a Search<'a, Cube>,
    large: LargeTables,
    two_phase: TwoPhase<'a, V>,
    optimal: Optimal<'a, V>,
    /// The length of the first phases in the next two-phase iteration.
    first_phase: usize,
    /// The look-ups in the last iteration of each kind.
    two_phase_look_ups: u64,
    optimal_look_ups: u64,
}

impl<V: Vector> Solver<'_, V> {
    /// Does a fixed amount of work on one thread, so that the answer is always the same.
    fn solve_quickly(&mut self) {
        let search = self.search;
        while self.can_find() && !has_ended(search) {
            let extra = self.first_phase > QUICK_FIRST_PHASE;
            let enough = || extra && search.best().is_some_and(|best| best <= GODS_NUMBER);
            if enough() {
                break;
            }
            self.find(|| enough() || has_ended(search));
            // Near cubes have so many first phases that the proof ends their search far sooner.
            if search.best().is_some() {
                self.prove_up_to(QUICKLY_PROVEN);
            }
        }
    }

    /// Gives the two-phase search up to `share` times the work of IDA*.
    fn alternate(&mut self, share: f64) {
        let search = self.search;
        while !has_ended(search) {
            let is_due =
                self.two_phase_look_ups as f64 <= share * self.optimal_look_ups.max(1) as f64;
            let needs_solution = search.best().is_none() && search.limit().is_none();
            if self.can_find() && (is_due || needs_solution) {
                self.find(|| has_ended(search));
            } else {
                self.prove();
            }
        }
    }

    fn can_find(&self) -> bool {
        self.first_phase <= self.two_phase.max_length().min(GODS_NUMBER)
    }

    fn find(&mut self, enough: impl Fn() -> bool + Sync) {
        let threads = self.threads_after(self.two_phase_look_ups);
        self.two_phase_look_ups = self.two_phase.iterate(self.first_phase, threads, enough);
        self.first_phase += 1;
    }

    fn prove_up_to(&mut self, length: usize) {
        while self.search.lower_bound() <= length && !self.search.stopped() {
            self.prove();
        }
    }

    fn prove(&mut self) {
        let length = self.search.lower_bound();
        let is_built = || length > QUICKLY_PROVEN && self.large.has_proofs_built(self.search);
        if length >= WORTH_BUILDING || is_built() {
            let table = self.large.get_proofs(self.search);
            self.optimal.table = table.unwrap_or(self.optimal.table);
        }
        self.optimal_look_ups = self
            .optimal
            .iterate(length, self.threads_after(self.optimal_look_ups));
    }

    fn threads_after(&self, look_ups: u64) -> usize {
        match look_ups >= WORTH_THREADS && self.search.aim() != Aim::Quick {
            true => self.search.threads(),
            false => 1,
        }
    }
}

/// A first solution takes under a millisecond, so no lack of time ends a search that has none, unless
/// it would have to be a short one.
fn has_ended(search: &Search<'_, Cube>) -> bool {
    search.stopped() && (search.best().is_some() || search.limit().is_some())
}
