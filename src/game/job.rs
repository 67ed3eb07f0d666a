//! The searches that the coach asks for. A front end runs each beside the game, and brings back its
//! answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    BoundedSolution, Game, GameError, Improvement, Loss, Review, Session, Terms, advise,
    rescue::Rescue,
};
use crate::{
    puzzles::{Kind, Playable, with_puzzle},
    search::{Aim, Cancel, Effort, Metric, Outcome},
};

/// The longest that one search may take.
pub(super) const MAX_MILLIS: u64 = 120_000;

/// A search, and the number by which the coach knows it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Job {
    pub id: u32,
    /// The milliseconds to wait before it begins. It may be called off meanwhile.
    pub delay: u64,
    pub(super) task: Task,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Task {
    Advise(Question),
    Rescue {
        game: Game,
        /// A count of moves after which the round is proven lost.
        lost: usize,
    },
    Review(Game),
    Improve(Game, Terms),
}

/// What a job found.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Answer {
    pub id: u32,
    pub(super) finding: Finding,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Finding {
    Advice(Advice),
    Rescue(Rescue),
    Review(Review),
    Improvement(Improvement),
}

/// A request for a solution of one position.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Question {
    pub puzzle: Kind,
    pub position: String,
    /// The best that the game knows so far.
    pub known: Option<BoundedSolution>,
    pub millis: u64,
    /// Whether any solution will do.
    #[serde(default)]
    pub first: bool,
    /// Whether to look for few pushes. The answer's lower bound then counts those.
    #[serde(default)]
    pub pushes: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "status", rename_all = "camelCase")]
pub(crate) enum Advice {
    Solved { known: BoundedSolution },
    Unsolvable(Loss),
    GaveUp { reason: String },
}

impl Advice {
    pub(super) fn of<P: Playable>(outcome: Outcome<P::Move>) -> Self {
        match outcome {
            Outcome::Solved(solution) => Self::Solved {
                known: BoundedSolution::of::<P>(&solution),
            },
            Outcome::Unsolvable(proof) => Self::Unsolvable(proof.into()),
            Outcome::GaveUp { reason, .. } => Self::GaveUp { reason },
        }
    }
}

impl Question {
    pub fn answer(&self, cancel: &Cancel) -> Result<Advice, GameError> {
        let aim = if self.first { Aim::First } else { Aim::Short };
        let time = Duration::from_millis(self.millis.min(MAX_MILLIS));
        let metric = if self.pushes {
            Metric::Pushes
        } else {
            Metric::Moves
        };
        let effort = Effort::in_play(aim, cancel).within(time).metric(metric);
        with_puzzle!(self.puzzle, P => {
            let position: P = self.position.parse()?;
            Ok(Advice::of::<P>(advise(&position, self.known.as_ref(), &effort)))
        })
    }
}

impl Job {
    pub fn run(self, cancel: &Cancel) -> Result<Answer, GameError> {
        let finding = match self.task {
            Task::Advise(question) => Finding::Advice(question.answer(cancel)?),
            Task::Rescue { game, lost } => with_puzzle!(game.puzzle, P => {
                Finding::Rescue(Session::<P>::open(game)?.rescue(Some(lost), cancel))
            }),
            Task::Review(game) => Finding::Review(Review::of(game, cancel)?),
            Task::Improve(game, terms) => with_puzzle!(game.puzzle, P => {
                Finding::Improvement(Session::<P>::open(game)?.improve(terms, cancel)?)
            }),
        };
        let id = self.id;
        Ok(Answer { id, finding })
    }
}
