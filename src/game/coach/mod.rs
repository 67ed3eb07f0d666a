//! The solver at the player's side: when to search, which hint stands, and when to warn of a loss.
//!
//! The coach is plain data and searches for nothing itself. It hands out [`Job`]s and hears their
//! answers, which may come late and in any order. It calls a job off as soon as the game leaves the
//! position that the job is about, and hears no answer of a job that it has called off.

mod wishes;

use serde::{Deserialize, Serialize};

use super::{
    Advice, BoundedSolution, Effects, GameError, Job, Loss, Question, Session, Setting, Settings,
    job::Task,
};
use crate::{puzzle::Metric, puzzles::Playable};

const HINT_MILLIS: u64 = 150;
/// A quick figure, and then a better one.
const PAR_MILLIS: [u64; 2] = [HINT_MILLIS, 2000];
/// For the moves left, and the warning of a loss.
pub(super) const WATCH_MILLIS: u64 = 500;
/// A player who is moving fast needs no search between moves.
const PAUSE_MILLIS: u64 = 120;

/// What a player can ask the coach for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Wish {
    Hint,
    /// The whole plan, queued to be watched.
    Solution,
    /// To go back to the last position that is not proven lost.
    Rescue,
    Review,
    /// A plan for Learn to explain.
    Learn,
    /// A shorter form of the moves that have won.
    Improve,
}

/// What a player may say of the search for a solution, or for a better one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Terms {
    /// Whether few pushes matter more than few steps.
    pub pushes: bool,
    /// How long it may take, if longer than a moment.
    pub seconds: u64,
}

impl Terms {
    pub(super) fn metric(self) -> Metric {
        match self.pushes {
            true => Metric::Pushes,
            false => Metric::Moves,
        }
    }

    /// The time for the search, given that of a moment.
    pub(super) fn millis(self, moment: u64) -> u64 {
        self.seconds.saturating_mul(1000).max(moment)
    }
}

/// A wish whose search is under way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Waiting {
    pub wish: Wish,
    /// Whether the quick search has failed, so that any solution will do.
    pub long: bool,
    #[serde(default)]
    terms: Terms,
    job: u32,
}

/// What the coach shows the player.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Coaching {
    /// Whether the plan's first move stands as a hint.
    pub hinting: bool,
    /// Set if the player is to be warned that the position has no solution.
    pub stuck: Option<Loss>,
    pub waiting: Option<Waiting>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Coach {
    /// The id of the latest job. None is used twice, even for another game.
    issued: u32,
    par_job: Option<u32>,
    par_searches: usize,
    watch_job: Option<u32>,
    /// Whether this position has had its search.
    watched: bool,
    waiting: Option<Waiting>,
    hinting: bool,
    /// A search's proof, and the count of moves after which it holds.
    refuted: Option<(usize, Loss)>,
}

fn is_proven(known: &Option<BoundedSolution>) -> bool {
    known.as_ref().is_some_and(BoundedSolution::is_proven)
}

impl Coach {
    /// The coach for the next game.
    pub(super) fn successor(&self) -> Self {
        Self {
            issued: self.issued,
            ..Self::default()
        }
    }

    /// Shows again a hint that stood when the game was left.
    pub(super) fn resume<P: Playable>(&mut self, game: &Session<P>) {
        self.hinting = game.game().hinting && game.round().assisted && game.next_step().is_some();
    }

    /// The jobs whose answers are still wanted.
    pub(super) fn running(&self) -> Vec<u32> {
        let asked = self.waiting.map(|waiting| waiting.job);
        let jobs = [self.par_job, self.watch_job, asked];
        jobs.into_iter().flatten().collect()
    }

    pub(super) fn is_hinting(&self) -> bool {
        self.hinting
    }

    pub(super) fn coaching<P: Playable>(&self, game: &Session<P>, settings: &Settings) -> Coaching {
        Coaching {
            hinting: self.hinting,
            stuck: self.loss(game).filter(|_| settings.is_on(Setting::STUCK)),
            waiting: self.waiting,
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub(super) fn loss<P: Playable>(&self, game: &Session<P>) -> Option<Loss> {
        let evident = game.position().check_solvable().err().map(Loss::from);
        evident.or(self.refuted.clone().map(|(cursor, mut loss)| {
            // What was at fault may have moved since.
            loss.cells.retain(|_| cursor == game.round().cursor);
            loss
        }))
    }

    /// Drops what belonged to the position before. `same_round` is whether the game is still on the
    /// line of moves that it was on.
    pub(super) fn moved(&mut self, cursor: usize, same_round: bool) {
        (self.hinting, self.waiting) = (false, None);
        self.watch_again();
        // No move leads from a lost position to one that can be won.
        let holds = |lost: usize| lost == 0 || (same_round && lost <= cursor);
        self.refuted.take_if(|(lost, _)| !holds(*lost));
    }

    /// For when the position or a setting has changed.
    pub(super) fn watch_again(&mut self) {
        (self.watch_job, self.watched) = (None, false);
    }

    /// Stops waiting for a wish.
    pub(super) fn cancel(&mut self) {
        self.waiting = None;
    }

    pub(super) fn cancel_wish(&mut self, wish: Wish) {
        self.waiting.take_if(|waiting| waiting.wish == wish);
    }

    fn issue(&mut self, task: Task, delay: u64, effects: &mut Effects) -> u32 {
        self.issued = self.issued.wrapping_add(1);
        let id = self.issued;
        effects.jobs.push(Job { id, delay, task });
        id
    }

    /// Begins the searches that nobody asked for, but that are due.
    pub(super) fn look_ahead<P: Playable>(
        &mut self,
        game: &Session<P>,
        settings: &Settings,
        effects: &mut Effects,
    ) {
        let round = game.round();
        if self.par_job.is_none()
            && !is_proven(&round.par)
            && self.refuted.as_ref().is_none_or(|(lost, _)| *lost > 0)
            && let Some(&millis) = PAR_MILLIS.get(self.par_searches)
        {
            self.par_searches += 1;
            let task = Task::Advise(game.question(&game.start, &round.par, millis, false));
            self.par_job = Some(self.issue(task, 0, effects));
        }
        let counts = settings.is_on(Setting::LEFT) && !is_proven(&round.plan);
        let warns = P::CAN_BE_LOST && settings.is_on(Setting::STUCK) && round.plan.is_none();
        let covered = self.waiting.is_some() || (round.cursor == 0 && self.par_job.is_some());
        let decided = || game.position().is_solved() || self.loss(game).is_some();
        if (counts || warns) && !self.watched && !covered && !decided() {
            let question = game.question(game.position(), &round.plan, WATCH_MILLIS, !counts);
            self.watch_job = Some(self.issue(Task::Advise(question), PAUSE_MILLIS, effects));
            self.watched = true;
        }
    }

    /// Takes in what a search found for the start, or for the position at the cursor.
    fn learn<P: Playable>(
        &mut self,
        cursor: usize,
        advice: &Advice,
        game: &mut Session<P>,
    ) -> Result<(), GameError> {
        match advice {
            Advice::Solved { known } => {
                let position = if cursor == 0 {
                    &game.start
                } else {
                    game.position()
                };
                let (hint, plan) = (game.next_step(), game.round().plan.clone());
                game.learn(&position.clone(), known.clone())?;
                // A hint that stands keeps its plan, even against a shorter one that begins with
                // another move. Otherwise the move shown would not be the one that is counted.
                if self.hinting && game.next_step() != hint {
                    game.round_mut().plan = plan;
                }
            }
            Advice::Unsolvable(loss) => self.refuted = Some((cursor, loss.clone())),
            Advice::GaveUp { .. } => {}
        }
        Ok(())
    }
}

impl<P: Playable> Session<P> {
    fn question(
        &self,
        position: &P,
        known: &Option<BoundedSolution>,
        millis: u64,
        first: bool,
    ) -> Question {
        Question {
            puzzle: self.game().puzzle,
            position: position.to_string(),
            known: known.clone(),
            millis,
            first,
            pushes: false,
        }
    }

    fn ask_for_plan(&self, terms: Terms, moment: u64, first: bool) -> Task {
        let millis = terms.millis(moment);
        Task::Advise(Question {
            pushes: terms.pushes,
            ..self.question(self.position(), &self.round().plan, millis, first)
        })
    }
}
