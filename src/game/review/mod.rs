//! Looking back over a round: how far from the end each position was, and where it was lost.

mod detours;
mod splits;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BoundedSolution, Game, GameError, Session, advise};
use crate::{
    puzzles::{Playable, with_puzzle},
    search::{Aim, Cancel, Effort, Instant, Outcome, sort_by_rank},
};
use detours::Detour;
use splits::Split;

/// The time for the searches from each position. The search for detours has a third as much.
const TIME: Duration = Duration::from_secs(3);
/// The least and the most time for one position's search.
const SLICE: (Duration, Duration) = (Duration::from_millis(4), Duration::from_millis(400));
/// How many of the costliest moves a review names, and how many detours.
const MOST_NAMED: usize = 8;

/// The bounds on the moves left at one place in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Point {
    /// `None` where no solution is known.
    pub most: Option<usize>,
    pub least: usize,
    /// Whether it is proven that there is no solution.
    pub lost: bool,
}

/// A move that the bounds prove to be worse than another.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Mistake {
    /// How many moves came before it.
    pub cursor: usize,
    pub played: String,
    pub better: String,
    /// The better move, as a hint says it.
    pub better_spoken: String,
    /// The least that it added to the solution; `None` if it left none.
    pub cost: Option<usize>,
    /// The position before it, and a solution that begins with the better move.
    pub position: String,
    pub known: BoundedSolution,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Review {
    /// One for the start, and one after each move.
    pub points: Vec<Point>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// The costliest first. None overlaps another.
    pub detours: Vec<Detour>,
    /// The phases that were finished, for a puzzle that has them.
    #[serde(default)]
    pub splits: Vec<Split>,
    /// The least that the moves made are proven to have wasted in all.
    pub waste: usize,
    /// Whether moves were made, and are proven to be the start of a shortest solution.
    pub shortest: bool,
    /// Whether it tells the player of a move that they did not make, which counts as help.
    pub helps: bool,
}

impl Review {
    pub fn of(game: Game, cancel: &Cancel) -> Result<Self, GameError> {
        let effort = Effort::in_play(Aim::Short, cancel);
        with_puzzle!(game.puzzle, P => Ok(Session::<P>::open(game)?.review(&effort, TIME)))
    }
}

impl<P: Playable> Session<P> {
    /// What the round already knows of the position after so many moves.
    fn known_at(&self, cursor: usize) -> Option<&BoundedSolution> {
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
        let mut detours = self.detours(time / 3, &effort.cancel);
        spread_bounds(&mut points, &costs, &detours);

        let mut mistakes = Vec::new();
        for (cursor, position, solution) in &solutions {
            // Moves that count as one are judged as one.
            let joins = |at: usize| P::merged(&made[at - 1..=at]).len() < 2;
            let Some(&better) = solution.moves.first().filter(|_| *cursor < made.len()) else {
                continue;
            };
            if *cursor > 0 && joins(*cursor) {
                continue;
            }
            let end = (cursor + 1..made.len()).find(|&at| !joins(at));
            let end = end.unwrap_or(made.len());
            let (after, played) = (points[end], P::merged(&made[*cursor..end]));
            let waste = (after.least + P::length(&played)).saturating_sub(solution.length);
            if after.lost || waste > 0 {
                mistakes.push(Mistake {
                    cursor: *cursor,
                    played: P::format_moves(&played),
                    better: P::format_moves(&[better]),
                    better_spoken: position.describe(&[better], self.look()),
                    cost: (!after.lost).then_some(waste),
                    position: position.to_string(),
                    known: BoundedSolution::of::<P>(solution),
                });
            }
        }
        let cost = |mistake: &Mistake| mistake.cost.map_or(i64::MAX, |cost| cost as i64);
        sort_by_rank(&mut mistakes, |mistake| -cost(mistake));

        let (first, last, spent) = (points[0], points[count - 1], self.score());
        let by_bounds = (first.most).map_or(0, |most| (spent + last.least).saturating_sub(most));
        let waste = by_bounds.max(detours.iter().map(|detour| detour.cost).sum());
        // A detour is worth naming where the mistakes within it do not account for it.
        detours.retain(|detour| {
            let within = |mistake: &&Mistake| (detour.from..detour.to).contains(&mistake.cursor);
            let costs = mistakes.iter().filter(within).filter_map(|it| it.cost);
            costs.sum::<usize>() < detour.cost
        });
        sort_by_rank(&mut detours, |detour| -(detour.cost as i64));
        detours.truncate(MOST_NAMED);
        mistakes.truncate(MOST_NAMED);
        Review {
            shortest: spent > 0 && last.most.is_some_and(|most| spent + most == first.least),
            helps: !mistakes.is_empty() || detours.iter().any(|it| !it.better.is_empty()),
            points,
            mistakes,
            detours,
            splits: self.splits(),
            waste,
        }
    }
}

/// A move and a solution after it make a solution before it. Read one way, that lowers the upper
/// bounds before the move; read the other, it raises the lower bounds after it.
fn spread_bounds(points: &mut [Point], costs: &[usize], detours: &[Detour]) {
    let mut detours = detours.iter().rev().peekable();
    for (cursor, cost) in costs.iter().enumerate().rev() {
        let through = points[cursor + 1].most.map(|most| most + cost);
        let detour = detours.next_if(|detour| detour.from == cursor);
        let across = detour.and_then(|it| Some(points[it.to].most? + it.length));
        let known = [points[cursor].most, through, across];
        points[cursor].most = known.into_iter().flatten().min();
    }
    for (cursor, &cost) in costs.iter().enumerate() {
        let Point { least, lost, .. } = points[cursor];
        let after = &mut points[cursor + 1];
        after.least = after.least.max(least.saturating_sub(cost));
        after.lost |= lost;
    }
}
