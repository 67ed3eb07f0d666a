//! How near some moves come to a solution: the distances from their start and from their end.

use std::time::Duration;

use super::{Aim, Effort, Search, Solution, SolveError};
use crate::{
    distance::Measurable,
    puzzle::{Illegal, Puzzle},
};

/// What the default effort spends on a proof that seems within reach.
const PROOF_TIME: Duration = Duration::from_secs(2);

/// What [`Puzzle::grade`] found. Lengths count in the effort's metric.
///
/// ```
/// use unscramble::{Effort, Puzzle, slide::Slide};
///
/// let board: Slide = "1 2 3/4 5 6/0 7 8".parse()?;
/// let grade = |moves| board.grade(&board.parse_moves(moves).unwrap(), &Effort::default());
/// assert_eq!((grade("L").best, grade("L").left), (Some(2), Some(1)));
/// assert_eq!(grade("D").left, Some(3));
/// # Ok::<(), unscramble::Malformed>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade<P: Puzzle> {
    /// The position after the moves, or before the first illegal one.
    pub end: P,
    /// The first illegal move, if there is one.
    pub illegal: Option<Illegal>,
    /// The length of the best solution found from the start, which may be the graded moves.
    pub best: Option<usize>,
    /// The same from the end.
    pub left: Option<usize>,
    /// Whether both are proven: each is the least possible, or is `None` because there is no solution.
    pub proven: bool,
}

pub(crate) fn grade<P: Measurable>(start: &P, moves: &[P::Move], effort: &Effort) -> Grade<P> {
    let mut end = start.clone();
    let illegal = end.apply_all(moves).err();
    let refused = illegal.as_ref().and_then(Illegal::number);
    let played = &moves[..refused.map_or(moves.len(), |number| number - 1)];
    if illegal.is_some() {
        (end.apply_all(played)).expect("the moves before the first illegal one are legal");
    }
    let cost = |moves: &[P::Move]| P::cost(moves, effort.metric);
    let own = end.is_solved().then(|| played.to_vec());
    let mut best = settle(start, own, 0, effort);
    let left = match &best {
        _ if end == *start && played.is_empty() => best.clone(),
        // Legal moves never make an unsolvable position solvable.
        Err(SolveError::Unsolvable(_)) => best.clone(),
        Err(_) => settle(&end, None, 0, effort),
        Ok(best) => {
            let lower_bound = best.lower_bound.saturating_sub(cost(played));
            let rest = best.moves.strip_prefix(played).map(<[_]>::to_vec);
            settle(&end, rest, lower_bound, effort)
        }
    };
    if let Ok(left) = &left {
        let through = [played, &left.moves].concat();
        if !(best.as_ref()).is_ok_and(|best| cost(&best.moves) <= cost(&through)) {
            let lower_bound = best.as_ref().map_or(0, |best| best.lower_bound);
            best = settle(start, Some(through), lower_bound, effort);
        }
    }
    let is_proven = |result: &Result<Solution<P::Move>, SolveError>| match result {
        Ok(solution) => solution.optimal,
        Err(error) => matches!(error, SolveError::Unsolvable(_)),
    };
    Grade {
        end,
        illegal,
        proven: is_proven(&best) && is_proven(&left),
        best: best.ok().map(|solution| cost(&solution.moves)),
        left: left.ok().map(|solution| cost(&solution.moves)),
    }
}

/// Solves, from a solution and a lower bound that are known. After the default effort, it goes on
/// to a proof if that is likely to come soon.
pub(crate) fn settle<P: Measurable>(
    position: &P,
    known: Option<Vec<P::Move>>,
    lower_bound: usize,
    effort: &Effort,
) -> Result<Solution<P::Move>, SolveError> {
    let run = |known: Option<Vec<P::Move>>, lower_bound, effort: &Effort| {
        let search = Search::new(position, effort);
        search.prove(lower_bound);
        known.into_iter().for_each(|moves| _ = search.offer(moves));
        search.try_run()
    };
    let found = run(known, lower_bound, effort)?;
    if found.optimal || effort.aim != Aim::Quick || found.length > position.provable() {
        return Ok(found);
    }
    let proving = Effort {
        aim: Aim::Optimal,
        time: Some(PROOF_TIME),
        ..effort.clone()
    };
    run(Some(found.moves), found.lower_bound, &proving)
}
