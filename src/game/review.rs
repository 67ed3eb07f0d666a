//! Looking back over a round: how far from the end each position was, and where it was lost.

use std::time::Duration;

use serde::Serialize;

use super::{Known, Session, advise};
use crate::{
    puzzle::Playable,
    search::{Effort, Instant, Outcome},
};

/// The least and the most time for one position's search.
const SLICE: (Duration, Duration) = (Duration::from_millis(4), Duration::from_millis(400));
/// How many of the costliest moves a review names.
const MISTAKES: usize = 8;

/// The bounds on the moves left at one place in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Point {
    /// `None` where no solution is known.
    pub most: Option<usize>,
    pub least: usize,
    /// Whether it is proven that there is no solution.
    pub lost: bool,
}

/// A move that the bounds prove to be worse than another.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Mistake {
    /// How many moves came before it.
    pub cursor: usize,
    pub played: String,
    pub better: String,
    /// The least that it added to the solution; `None` if it left none.
    pub cost: Option<usize>,
    /// The position before it, and a solution that begins with the better move.
    pub position: String,
    pub known: Known,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Review {
    /// One for the start, and one after each move.
    pub points: Vec<Point>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

impl<P: Playable> Session<P> {
    /// Each position of the round, from the start to the cursor.
    fn positions(&self) -> impl Iterator<Item = P> {
        let later = self
            .made()
            .iter()
            .scan(self.start.clone(), |position, &step| {
                position.apply(step).ok().map(|()| position.clone())
            });
        std::iter::once(self.start.clone()).chain(later)
    }

    /// What the round already knows of the position after so many moves.
    fn known_at(&self, cursor: usize) -> Option<&Known> {
        let round = self.round();
        let plan = round.plan.as_ref().filter(|_| cursor == round.cursor);
        plan.or(round.par.as_ref().filter(|_| cursor == 0))
    }

    /// Reviews the moves made in about `time`. In a long round, only pairs of neighbouring positions
    /// spread along it are searched.
    pub fn review(&self, effort: &Effort, time: Duration) -> Review {
        let (made, began) = (self.made(), Instant::now());
        let count = made.len() + 1;
        let mut points = vec![Point::default(); count];
        let mut solutions = Vec::new();
        let mut resume = 0;
        for (cursor, position) in self.positions().enumerate() {
            let left = time.saturating_sub(began.elapsed());
            if cursor > resume + 1 {
                let pairs = (left.div_duration_f32(SLICE.0) / 2.0).max(1.0);
                resume += 2.max(((count - resume) as f32 / pairs) as usize);
            }
            if (cursor < resume || left.is_zero()) && cursor < made.len() {
                continue;
            }
            let slice = (left / (count - cursor) as u32).clamp(SLICE.0, SLICE.1);
            let point = &mut points[cursor];
            match advise(
                &position,
                self.known_at(cursor),
                &effort.clone().within(slice),
            ) {
                Outcome::Solved(solution) => {
                    (point.most, point.least) = (Some(solution.length), solution.lower_bound);
                    solutions.push((cursor, position, solution));
                }
                Outcome::Unsolvable(_) => point.lost = true,
                Outcome::GaveUp { lower_bound, .. } => point.least = lower_bound,
            }
        }
        let costs: Vec<usize> = made.iter().map(|&step| P::length(&[step])).collect();
        spread_bounds(&mut points, &costs);

        let mut mistakes = Vec::new();
        for (cursor, position, solution) in solutions {
            let (Some(after), Some(&better)) = (points.get(cursor + 1), solution.moves.first())
            else {
                continue;
            };
            let waste = (after.least + costs[cursor]).saturating_sub(solution.length);
            if after.lost || waste > 0 {
                mistakes.push(Mistake {
                    cursor,
                    played: P::format_moves(&made[cursor..=cursor]),
                    better: P::format_moves(&[better]),
                    cost: (!after.lost).then_some(waste),
                    position: position.to_string(),
                    known: Known::of::<P>(&solution),
                });
            }
        }
        mistakes.sort_by_key(|mistake| std::cmp::Reverse(mistake.cost.unwrap_or(usize::MAX)));
        mistakes.truncate(MISTAKES);
        Review { points, mistakes }
    }

    /// The latest place before the cursor from which a search finds a solution, by bisection: every
    /// position before a winnable one is winnable. If it finds none, that is the start.
    pub fn last_winnable(&self, effort: &Effort) -> usize {
        let unrefuted = self
            .positions()
            .take_while(|position| position.check_solvable().is_ok());
        let (mut winnable, mut doubtful) = (0, unrefuted.count().min(self.made().len()));
        // The fatal move is most often the last one.
        let mut probe = doubtful.saturating_sub(1);
        while winnable < probe {
            let position = self
                .positions()
                .nth(probe)
                .expect("the probe lies before the cursor");
            match advise(&position, None, effort) {
                Outcome::Solved(_) => winnable = probe,
                _ => doubtful = probe,
            }
            probe = winnable.midpoint(doubtful);
        }
        winnable
    }
}

/// A move and a solution after it make a solution before it. Read one way, that lowers the upper
/// bounds before the move; read the other, it raises the lower bounds after it.
fn spread_bounds(points: &mut [Point], costs: &[usize]) {
    for (cursor, cost) in costs.iter().enumerate().rev() {
        let through = points[cursor + 1].most.map(|most| most + cost);
        points[cursor].most = points[cursor].most.into_iter().chain(through).min();
    }
    for (cursor, &cost) in costs.iter().enumerate() {
        let Point { least, lost, .. } = points[cursor];
        let after = &mut points[cursor + 1];
        after.least = after.least.max(least.saturating_sub(cost));
        after.lost |= lost;
    }
}
