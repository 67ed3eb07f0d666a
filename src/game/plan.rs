//! What a round knows of its solutions: the par of its start, and the plan from its position.
//!
//! A plan outlives the moves that follow it, and a search only ever replaces it with a shorter one.
//! So each hint that is followed lowers the count of moves left, and hints always reach the end.

use serde::{Deserialize, Serialize};

use super::{GameError, Session};
use crate::{
    puzzle::Malformed,
    puzzles::Playable,
    search::{Effort, Metric, Outcome, Search, Solution},
};

/// A solution, and the least that any can cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoundedSolution {
    pub moves: String,
    pub length: usize,
    pub lower_bound: usize,
}

impl BoundedSolution {
    pub fn new<P: Playable>(moves: &[P::Move], lower_bound: usize) -> Self {
        let length = P::length(moves);
        Self {
            moves: P::format_moves(moves),
            length,
            lower_bound: lower_bound.min(length),
        }
    }

    pub fn of<P: Playable>(solution: &Solution<P::Move>) -> Self {
        Self::new::<P>(&solution.moves, solution.lower_bound)
    }

    /// Whether no solution is shorter.
    pub fn is_proven(&self) -> bool {
        self.length == self.lower_bound
    }

    /// The moves, if they do solve the position.
    pub(super) fn checked<P: Playable>(&self, position: &P) -> Result<Vec<P::Move>, GameError> {
        let moves = position.parse_moves(&self.moves)?;
        let mut end = position.clone();
        end.apply_all(&moves)?;
        match end.is_solved() && P::length(&moves) == self.length && self.lower_bound <= self.length
        {
            true => Ok(moves),
            false => Err(Malformed::new("the plan does not solve the puzzle").into()),
        }
    }

    /// Keeps the shorter solution and the higher bound. Between equals the old one stays, so that a
    /// hint does not change under the player's eyes.
    pub(super) fn merge(self, into: &mut Option<Self>) {
        let old = into.get_or_insert_with(|| self.clone());
        let lower_bound = old.lower_bound.max(self.lower_bound);
        if self.length < old.length {
            *old = self;
        }
        old.lower_bound = lower_bound.min(old.length);
    }
}

/// Searches on from what is already known, so the answer is never worse than that.
pub(crate) fn advise<P: Playable>(
    position: &P,
    known: Option<&BoundedSolution>,
    effort: &Effort,
) -> Outcome<P::Move> {
    let search = Search::new(position, effort);
    let known = known.and_then(|known| Some((known.checked(position).ok()?, known.lower_bound)));
    for (moves, lower_bound) in known.into_iter().chain(position.shipped_solution()) {
        search.offer(moves);
        if effort.metric == Metric::Moves {
            search.prove(lower_bound);
        }
    }
    search.run()
}

/// A plan has no move that counts for nothing, such as a rotation of the cube: a hint must lower the
/// moves left.
fn each_counts<P: Playable>(moves: &[P::Move]) -> bool {
    moves.iter().all(|&step| P::length(&[step]) > 0)
}

impl<P: Playable> Session<P> {
    /// The first move of the plan.
    pub fn next_step(&self) -> Option<P::Move> {
        let plan = self.round().plan.as_ref()?;
        self.position()
            .parse_moves(&plan.moves)
            .ok()?
            .first()
            .copied()
    }

    /// Takes in a search's answer for a position. If the game has moved on from there, it is of no use.
    pub fn learn(&mut self, position: &P, known: BoundedSolution) -> Result<(), GameError> {
        let moves = known.checked(position)?;
        if position == self.position() && each_counts::<P>(&moves) {
            known.clone().merge(&mut self.round_mut().plan);
        }
        if *position == self.start {
            known.merge(&mut self.round_mut().par);
        }
        Ok(())
    }

    /// The par, as a plan from the start.
    pub(super) fn par_as_plan(&self) -> Option<BoundedSolution> {
        let par = self.round().par.as_ref()?;
        let moves = self.start.parse_moves(&par.moves).ok()?;
        each_counts::<P>(&moves).then(|| par.clone())
    }

    /// Carries the plan from `before`, where the cursor stood at `from`, to where it stands now.
    pub(super) fn carry_plan(&mut self, before: &P, from: usize) {
        let to = self.round().cursor;
        let old = self.round_mut().plan.take();
        let old =
            old.and_then(|plan| Some((before.parse_moves(&plan.moves).ok()?, plan.lower_bound)));
        let mut plan = match old {
            // Moves cannot bring the end nearer than they cost.
            Some((moves, bound)) if from <= to => {
                let made = &self.moves[from..to];
                let rest = moves.strip_prefix(made);
                rest.map(|rest| {
                    BoundedSolution::new::<P>(rest, bound.saturating_sub(P::length(made)))
                })
            }
            Some((moves, _)) => {
                let moves = [&self.moves[to..from], &moves].concat();
                each_counts::<P>(&moves).then(|| BoundedSolution::new::<P>(&moves, 0))
            }
            None => None,
        };
        if to == 0
            && let Some(par) = self.par_as_plan()
        {
            par.merge(&mut plan);
        }
        self.round_mut().plan = plan;
        // The player's own win may be shorter than any that a search has found.
        if self.is_won() {
            let own = BoundedSolution::new::<P>(&P::merged(self.made()), 0);
            own.merge(&mut self.round_mut().par);
        }
    }
}
