//! The step that stands, and where the player is along its moves.

use super::{Learning, lesson};
use crate::{
    game::Session,
    method::{Step, Teaching},
    puzzles::Playable,
};

pub(super) struct StandingStep<P: Playable> {
    pub step: Step<P>,
    /// The cursor at which it began.
    begun: usize,
    /// The positions that its moves pass through, from its first to its last.
    waypoints: Vec<P>,
    pub now: P,
}

/// How far a step's moves have been followed.
pub(super) struct Route<M> {
    /// How many of them are behind.
    pub made: usize,
    pub left: Vec<M>,
}

impl<P: Playable> StandingStep<P> {
    /// `None` if the player has left the step's moves.
    pub fn route(&self) -> Option<Route<P::Move>> {
        self.route_from(&self.now)
    }

    fn route_from(&self, position: &P) -> Option<Route<P::Move>> {
        let rest = |made: usize| &self.step.moves[made..];
        if let Some(made) = self.waypoints.iter().rposition(|it| it == position) {
            let left = rest(made).to_vec();
            return Some(Route { made, left });
        }
        let mut waypoints = self.waypoints.iter().enumerate();
        waypoints.find_map(|(made, waypoint)| {
            let left = position.rejoin(waypoint, rest(made))?;
            Some(Route { made, left })
        })
    }

    /// The turns of the whole cube that come next, if the step says how to hold it.
    pub fn turns_to_hold(&self) -> Vec<P::Move> {
        let route = self.route().filter(|_| !self.step.hold.is_empty());
        let mut left = route.map(|it| it.left).unwrap_or_default();
        left.truncate(P::approach(&left));
        left
    }

    /// The move that is shown, with any walk to the push that it leads up to.
    pub fn next_moves(&self) -> Vec<P::Move> {
        let mut left = self.route().map(|it| it.left).unwrap_or_default();
        left.truncate(1 + P::approach(&left) * usize::from(P::EXPLAINS_SOLVER));
        left
    }

    pub fn is_kept(&self) -> bool {
        self.step.is_kept_by(&self.now)
    }

    /// Whether its goal is met by the position, however that came about.
    pub fn is_met(&self) -> bool {
        self.now.is_solved() || (self.step.is_reached_by(&self.now) && self.is_kept())
    }

    /// The last cursor at which the player was on the step's moves.
    pub fn last_on_route(&self, game: &Session<P>) -> usize {
        let since = game.positions().enumerate().skip(self.begun);
        let on_route = since.filter(|(_, position)| self.waypoints.contains(position));
        on_route.last().map_or(self.begun, |(cursor, _)| cursor)
    }

    /// What is left of a solution from the step's start, once its moves are made.
    pub fn solution_after(&self, solution: &str) -> Option<String> {
        let moves = self.waypoints[0].parse_moves(solution).ok()?;
        Some(P::format_moves(moves.get(self.step.moves.len()..)?))
    }
}

impl<P: Playable> Session<P> {
    /// `None` where the position is solved or lost, or the solution to explain is not yet known.
    pub(super) fn standing_step(&self, learning: &Learning) -> Option<StandingStep<P>> {
        let &(begun, _) = learning.steps.last()?;
        let (position, step) = match learning.lesson {
            true => lesson::page::<P>(learning.steps.len() - 1)?,
            false => {
                let mut position = self.start.clone();
                position.apply_all(self.made().get(..begun)?).ok()?;
                let step = self.step_from(&position, learning)?;
                (position, step)
            }
        };
        let mut waypoints = vec![position];
        for &next in &step.moves {
            let mut position = waypoints.last()?.clone();
            position.apply(next).ok()?;
            waypoints.push(position);
        }
        Some(StandingStep {
            step,
            begun,
            waypoints,
            now: self.position().clone(),
        })
    }

    fn step_from(&self, position: &P, learning: &Learning) -> Option<Step<P>> {
        position.check_solvable().ok()?;
        let mut solution = Vec::new();
        if P::EXPLAINS_SOLVER {
            // A saved game may hold any text here.
            solution = position.parse_moves(learning.solution.as_ref()?).ok()?;
            let mut end = position.clone();
            end.apply_all(&solution).ok().filter(|()| end.is_solved())?;
        }
        let label = |tile: u16| position.label_of(tile.into(), self.look());
        position.next_step(&Teaching {
            tile_name: &|tile| format!("tile {}", label(tile).unwrap_or(tile.to_string())),
            solution: &solution,
            ..Teaching::new(learning.method)
        })
    }
}
