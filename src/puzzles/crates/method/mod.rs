//! A solution of Crates as *journeys*: all the pushes of one crate until another is pushed.
//!
//! No method solves every room, so this explains a solution that the solver has found.

mod floor;
mod reasons;
#[cfg(all(test, feature = "game"))]
mod tests;

use super::{Crates, Direction};
use crate::{
    method::{Goal, Stage, Step, Teachable, Teaching, listed},
    puzzle::Puzzle,
};

pub(super) const STAGES: &[Stage] = &[Stage::new(
    "journeys",
    "Journeys",
    "One crate at a time goes to a target, or is parked to make room.",
)];

/// A journey with more straight stretches than these is not spelt out.
const MOST_LEGS: usize = 6;

struct Journey {
    /// The crate's squares, from first to last.
    path: Vec<usize>,
    pushes: Vec<Direction>,
    /// Where the player stands for each push.
    stands: Vec<usize>,
    /// The square that each of the player's steps starts from, with the walk to the first push.
    trail: Vec<usize>,
}

impl Journey {
    fn from(&self) -> usize {
        self.path[0]
    }

    fn to(&self) -> usize {
        self.path[self.pushes.len()]
    }

    /// Whether the crate or its pusher needs a square.
    fn needs(&self, square: usize) -> bool {
        self.path.contains(&square) || self.stands.contains(&square)
    }
}

/// Splits moves into journeys, up to any that is illegal.
fn journeys(start: &Crates, moves: &[super::Step]) -> Vec<Journey> {
    let (mut position, mut journeys, mut walked) =
        (start.clone(), Vec::<Journey>::new(), Vec::new());
    for &step in moves {
        let (stand, is_push) = (
            position.player(),
            position.step_towards(step.direction).push,
        );
        if position.take(step).is_err() {
            break;
        }
        walked.push(stand);
        if is_push
            && journeys
                .last()
                .is_none_or(|last| last.to() != position.player())
        {
            journeys.push(Journey {
                path: vec![position.player()],
                pushes: Vec::new(),
                stands: Vec::new(),
                trail: Vec::new(),
            });
        }
        if let Some(journey) = journeys.last_mut().filter(|_| is_push) {
            journey
                .path
                .push(start.room().beside(position.player(), step.direction));
            journey.pushes.push(step.direction);
            journey.stands.push(stand);
            journey.trail.append(&mut walked);
        }
    }
    journeys
}

impl Teachable for Crates {
    const EXPLAINS_SOLVER: bool = true;

    #[cfg(feature = "game")]
    fn stages(_: crate::Method) -> &'static [Stage] {
        STAGES
    }

    fn next_step(&self, teaching: &Teaching<'_, super::Step>) -> Option<Step<Self>> {
        let journeys = journeys(self, teaching.solution);
        let (journey, later) = journeys.split_first().filter(|_| !self.is_solved())?;
        let (room, moves) = (
            self.room(),
            teaching.solution[..journey.trail.len()].to_vec(),
        );
        let mut after = self.clone();
        after.apply_all(&moves).ok()?;
        let is_final = |square: usize| later.iter().all(|next| next.from() != square);
        let (from, to) = (room.name(journey.from()), room.name(journey.to()));
        let is_parked = !is_final(journey.to());
        let aim = match is_parked {
            _ if from == to => format!("Push the crate at {from} aside, and back again."),
            true => format!("Park the crate at {from} on {to}, for now."),
            false => format!("Bring the crate at {from} to the target at {to}."),
        };
        let (title, reason) = match is_parked {
            true => (
                "Park a crate",
                reasons::for_parking(self, &after, journey, later),
            ),
            false => (
                "Fill a target",
                reasons::for_filling(self, &after, journey, later),
            ),
        };
        let legs = journey.pushes.chunk_by(|one, other| one == other);
        let legs: Vec<String> = legs
            .map(|leg| format!("{} {}", leg.len(), leg[0].name()))
            .collect();
        let how = match legs.len() {
            ..=MOST_LEGS => format!("{reason} Push it {}.", listed(&legs)),
            _ => format!(
                "{reason} It takes {} pushes, first {}.",
                journey.pushes.len(),
                legs[0]
            ),
        };
        let others = || self.crates().filter(|&square| square != journey.from());
        let goal = Arrival {
            to: journey.to(),
            others: others().collect(),
            finished: others().filter(|&square| is_final(square)).collect(),
            player: after.player(),
        };
        let mut step = Step::new(&STAGES[0], aim, how, moves, goal);
        step.title = title.into();
        Some(step)
    }

    #[cfg(feature = "game")]
    fn stage_end(&self, _: crate::Method, _: &Stage) -> Option<(Self, Vec<usize>)> {
        let targets: Vec<usize> = self.targets().collect();
        let mut floor = std::iter::once(self.player()).chain(self.room().squares());
        let player = floor.find(|&at| self.room().ground(at) == super::Ground::Floor)?;
        Some((self.rearranged(player, &targets), targets))
    }
}

/// The rest of the solution holds wherever the crates are the same and the player is on the same
/// side of them.
struct Arrival {
    to: usize,
    others: Vec<usize>,
    /// The crates that no later journey moves.
    finished: Vec<usize>,
    player: usize,
}

impl Goal<Crates> for Arrival {
    fn is_reached(&self, position: &Crates) -> bool {
        let mut crates = self.others.iter().chain([&self.to]);
        position.is_solved()
            || crates.all(|&square| position.has_crate(square))
                && floor::walkable(position)[self.player]
    }

    fn is_kept(&self, position: &Crates) -> bool {
        self.finished
            .iter()
            .all(|&square| position.has_crate(square))
    }

    fn pieces(&self, position: &Crates) -> Vec<usize> {
        position
            .crates()
            .filter(|square| !self.others.contains(square))
            .collect()
    }

    fn destinations(&self, _: &Crates) -> Vec<usize> {
        vec![self.to]
    }
}
