//! What all solvers share: the effort asked for, the budget, tables, and the outcome.
//!
//! A solver is handed a [`Search`]. It offers solutions and proves lower bounds until the search
//! says to stop. Every offer is replayed here, so no faulty solution reaches anyone, and a solution
//! is called optimal only when the bound has met it.

mod batch;
mod budget;
mod clock;
#[cfg(test)]
pub(crate) mod fit;
mod grade;
mod improve;
mod order;
mod parallel;
pub(crate) mod simd;
#[cfg(test)]
mod tests;

use std::{
    ops::Deref,
    sync::{Mutex, PoisonError},
};

#[cfg(feature = "app")]
pub(crate) use batch::map_in_parallel;
pub use batch::solve_all;
pub(crate) use budget::Budget;
pub(crate) use clock::Instant;
pub use grade::Grade;
pub(crate) use grade::grade;
#[cfg(feature = "game")]
pub(crate) use grade::settle;
pub(crate) use improve::{improve, skip_loops, zobrist};
pub(crate) use order::sort_by_rank;
pub(crate) use parallel::fork_join;

#[cfg(feature = "game")]
pub(crate) use crate::puzzle::{Cancel, Outcome};
use crate::puzzle::{Puzzle, Unsolvable};
pub(crate) use crate::{
    puzzle::{Aim, Cause, Effort, Metric, Progress, Solution, SolveError},
    tables::{BuildProgress, TableSpec},
};

/// What a puzzle offers to a search.
pub(crate) trait Searchable: Puzzle {
    /// The solver. It offers solutions and proves bounds until the search has stopped or, for a quick
    /// aim, it has done enough. It is given only unsolved positions that pass `check_solvable`.
    fn search(&self, search: &Search<'_, Self>) -> Result<(), Halt>;

    /// What a solution costs in a metric.
    fn cost(moves: &[Self::Move], _metric: Metric) -> usize {
        Self::length(moves)
    }

    /// That cost, and the count that breaks ties.
    fn rank(moves: &[Self::Move], metric: Metric) -> (usize, usize) {
        (Self::cost(moves, metric), moves.len())
    }

    /// A solution as far as it first solves the position, less the stretches that end where they began.
    fn without_loops(&self, moves: &[Self::Move]) -> Vec<Self::Move> {
        let hashes = improve::position_hashes(self, moves);
        skip_loops(moves, &hashes, |step| Self::length(&[step]) as u64)
    }

    /// Shortens the solution that a search was given. The position is not solved.
    fn shorten(&self, search: &Search<'_, Self>) {
        search.try_to_beat();
    }

    /// Whether [`Searchable::build_tables`] asks for any.
    #[cfg(feature = "app")]
    const HAS_TABLES: bool = false;

    /// Asks for the tables that positions of the usual size need under this budget.
    #[cfg(feature = "app")]
    fn build_tables(_budget: &Budget<'_>) {}
}

/// Why a solver ended with no more to offer.
#[derive(Clone, Debug)]
pub(crate) enum Halt {
    Unsolvable(Unsolvable),
    /// With a clause for a person to read, such as that memory ran out.
    GaveUp(Cause, String),
}

impl From<Unsolvable> for Halt {
    fn from(proof: Unsolvable) -> Self {
        Self::Unsolvable(proof)
    }
}

/// One search of one position. Threads may share it.
pub(crate) struct Search<'a, P: Searchable> {
    start: &'a P,
    budget: Budget<'a>,
    best: Mutex<Option<Vec<P::Move>>>,
}

impl<'a, P: Searchable> Deref for Search<'a, P> {
    type Target = Budget<'a>;

    fn deref(&self) -> &Budget<'a> {
        &self.budget
    }
}

impl<'a, P: Searchable> Search<'a, P> {
    pub fn new(start: &'a P, effort: &'a Effort) -> Self {
        Self {
            start,
            budget: Budget::new(effort),
            best: Mutex::new(None),
        }
    }

    /// Keeps a solution if it is better than the best so far, and says whether it was.
    pub fn offer(&self, moves: Vec<P::Move>) -> bool {
        let rank = |moves: &[P::Move]| P::rank(moves, self.metric());
        let (cost, tie_break) = rank(&moves);
        if self.best().is_some_and(|best| best < cost) {
            return false;
        }
        let mut end = self.start.clone();
        let solves = moves.iter().all(|&step| end.apply(step).is_ok()) && end.is_solved();
        assert!(
            solves || !cfg!(test),
            "{} does not solve {}",
            P::format_moves(&moves),
            self.start
        );
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        let better = solves
            && best
                .as_deref()
                .is_none_or(|old| (cost, tie_break) < rank(old));
        if better {
            *best = Some(moves);
            self.budget.found(cost);
        }
        better
    }

    /// The best solution so far. There may be one before the solver has begun.
    pub fn best_moves(&self) -> Option<Vec<P::Move>> {
        let best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        best.clone()
    }

    /// Runs the puzzle's solver, which sees only unsolved positions that pass `check_solvable`.
    pub fn try_run(self) -> Result<Solution<P::Move>, SolveError> {
        let ending = self.work();
        self.conclude(ending)
    }

    #[cfg(feature = "game")]
    pub fn run(self) -> Outcome<P::Move> {
        self.try_run().into()
    }

    /// Also gives the time taken, without waits for tables.
    #[cfg(feature = "app")]
    pub fn run_timed(self) -> (Outcome<P::Move>, std::time::Duration) {
        let ending = self.work();
        let time = self.elapsed();
        (self.conclude(ending).into(), time)
    }

    /// Runs the puzzle's solver against the solution that stands, and stands however that ends.
    pub fn try_to_beat(&self) {
        _ = self.work();
    }

    fn work(&self) -> Result<(), Halt> {
        if self.start.is_solved() {
            self.offer(Vec::new());
            Ok(())
        } else {
            self.prove(1);
            let checked = self.start.check_solvable().map_err(Halt::from);
            checked.and_then(|()| match self.is_met() {
                true => Ok(()),
                false => self.start.search(self),
            })
        }
    }

    /// The best moves, with what is proven about them.
    fn solution(&self, moves: Vec<P::Move>) -> Solution<P::Move> {
        let (lower_bound, cost) = (self.lower_bound(), P::cost(&moves, self.metric()));
        assert!(
            lower_bound <= cost || !cfg!(test),
            "the bound {lower_bound} passes {cost}"
        );
        Solution {
            length: P::length(&moves),
            moves,
            optimal: lower_bound == cost,
            // A bound above a real solution is a faulty proof, and counts for nothing.
            lower_bound: if lower_bound <= cost { lower_bound } else { 0 },
        }
    }

    fn conclude(self, ending: Result<(), Halt>) -> Result<Solution<P::Move>, SolveError> {
        let (budget, lower_bound) = (&self.budget, self.lower_bound());
        let best = self
            .best
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
        let (limit, cost) = (budget.limit(), budget.best().unwrap_or(usize::MAX));
        let (cause, reason) = match (best, ending) {
            (Some(moves), _) if limit.is_none_or(|limit| cost <= limit) => {
                return Ok(self.solution(moves));
            }
            (None, Err(Halt::Unsolvable(proof))) => return Err(proof.into()),
            _ if limit.is_some_and(|limit| lower_bound > limit) => {
                let reason = format!("every solution has at least {lower_bound} moves");
                (Cause::LimitTooLow, reason)
            }
            _ if budget.is_cancelled() => (Cause::Cancelled, "the search was interrupted".into()),
            (_, Err(Halt::GaveUp(cause, reason))) => (cause, reason),
            _ if budget.is_late() => (Cause::OutOfTime, "the time ran out".into()),
            _ => (
                Cause::Exhausted,
                "the search found nothing short enough".into(),
            ),
        };
        Err(SolveError::GaveUp {
            cause,
            reason,
            lower_bound,
        })
    }
}
