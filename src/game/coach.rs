//! The solver at the player's side: when to search, which hint stands, and when to warn of a loss.
//!
//! The coach is plain data and searches for nothing itself. It hands out [`Job`]s and hears their
//! answers, which may come late and in any order. It calls a job off as soon as the game leaves the
//! position that the job is about, and hears no answer of a job that it has called off.

use serde::{Deserialize, Serialize};

use super::{
    Action, Advice, Answer, BoundedSolution, Change, Effects, GameError, Job, Loss, Question,
    Session, Setting, Settings, Show, counted,
    job::{Finding, MAX_MILLIS, Task},
    rescue::Rescue,
};
use crate::puzzles::Playable;

const HINT_MILLIS: u64 = 150;
const SOLUTION_MILLIS: u64 = 500;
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
}

/// A wish whose search is under way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Waiting {
    pub wish: Wish,
    /// Whether the quick search has failed, so that any solution will do.
    pub long: bool,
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
            let task = game.question(&game.start, &round.par, millis, false);
            self.par_job = Some(self.issue(task, 0, effects));
        }
        let counts = settings.is_on(Setting::LEFT) && !is_proven(&round.plan);
        let warns = P::CAN_BE_LOST && settings.is_on(Setting::STUCK) && round.plan.is_none();
        let covered = self.waiting.is_some() || (round.cursor == 0 && self.par_job.is_some());
        let decided = || game.position().is_solved() || self.loss(game).is_some();
        if (counts || warns) && !self.watched && !covered && !decided() {
            let task = game.question(game.position(), &round.plan, WATCH_MILLIS, !counts);
            self.watch_job = Some(self.issue(task, PAUSE_MILLIS, effects));
            self.watched = true;
        }
    }

    pub(super) fn wish<P: Playable>(
        &mut self,
        wish: Wish,
        game: &mut Session<P>,
        effects: &mut Effects,
    ) -> Result<(), GameError> {
        if self.waiting.is_some_and(|waiting| waiting.wish == wish) {
            return Ok(());
        }
        self.waiting = None;
        let cursor = game.round().cursor;
        let mut refuse = |words: &str| {
            effects.say(words);
            Ok(())
        };
        let task = match (wish, self.loss(game)) {
            (Wish::Review, _) => Task::Review(game.game().clone()),
            _ if game.position().is_solved() => return refuse("It is solved already."),
            (Wish::Rescue, None) => return refuse("This position is not proven lost."),
            (Wish::Rescue, Some(_)) => Task::Rescue {
                game: game.game().clone(),
                lost: self.refuted.as_ref().map_or(cursor, |(lost, _)| *lost),
            },
            (_, Some(loss)) => return refuse(&no_solution(&loss)),
            (Wish::Hint, _) if self.hinting => return self.grant(wish, game, effects),
            _ if is_proven(&game.round().plan) => return self.grant(wish, game, effects),
            // A plan gets a brief search too, since it may only retrace moves that were undone.
            (Wish::Hint, _) => game.ask_for_plan(HINT_MILLIS, false),
            (Wish::Solution | Wish::Learn, _) => game.ask_for_plan(SOLUTION_MILLIS, false),
        };
        self.wait(wish, false, task, effects);
        Ok(())
    }

    fn wait(&mut self, wish: Wish, long: bool, task: Task, effects: &mut Effects) {
        let job = self.issue(task, 0, effects);
        self.waiting = Some(Waiting { wish, long, job });
    }

    /// Shows the plan's first move that changes anything, or queues it all.
    fn grant<P: Playable>(
        &mut self,
        wish: Wish,
        game: &mut Session<P>,
        effects: &mut Effects,
    ) -> Result<(), GameError> {
        let Some(BoundedSolution { moves, .. }) = game.round().plan.clone() else {
            return Ok(());
        };
        if wish == Wish::Solution {
            let show = Show::Solution;
            game.act(Action::Queue { moves, show })?;
            (self.hinting, effects.queued) = (false, true);
        } else if wish == Wish::Hint {
            game.close_playback();
            let moves = game.position().parse_moves(&moves)?;
            if let approach @ 1.. = P::approach(&moves) {
                game.note_help();
                effects.change = game.play(&moves[..approach])?;
                self.moved(game.round().cursor, true);
            }
            self.hint(game, effects)?;
        }
        Ok(())
    }

    /// Shows the plan's very first move.
    pub(super) fn hint<P: Playable>(
        &mut self,
        game: &mut Session<P>,
        effects: &mut Effects,
    ) -> Result<(), GameError> {
        if game.round().plan.is_some() {
            game.act(Action::Hint)?;
            (self.hinting, effects.hinted) = (true, true);
        }
        Ok(())
    }

    pub(super) fn hear<P: Playable>(
        &mut self,
        Answer { id, finding }: Answer,
        game: &mut Session<P>,
        effects: &mut Effects,
    ) -> Result<(), GameError> {
        let cursor = game.round().cursor;
        let of_start = self.par_job.take_if(|job| *job == id).is_some();
        let watched = self.watch_job.take_if(|job| *job == id).is_some();
        let waiting = self.waiting.take_if(|waiting| waiting.job == id);
        match (finding, waiting) {
            (Finding::Advice(advice), None) if of_start => self.learn(0, &advice, game)?,
            (Finding::Advice(advice), None) if watched => self.learn(cursor, &advice, game)?,
            (_, None) => {}
            (Finding::Advice(advice), Some(Waiting { wish, long, .. })) => {
                self.learn(cursor, &advice, game)?;
                match advice {
                    _ if game.round().plan.is_some() => self.grant(wish, game, effects)?,
                    // Learn says so itself.
                    Advice::Unsolvable(_) if wish == Wish::Learn => {}
                    Advice::Unsolvable(loss) => effects.say(no_solution(&loss)),
                    Advice::GaveUp { reason } if long => {
                        effects.say(format!("No solution was found: {reason}."));
                    }
                    _ => self.wait(wish, true, game.ask_for_plan(MAX_MILLIS, true), effects),
                }
            }
            (Finding::Rescue(rescue), Some(_)) => {
                effects.change = self.go_back(rescue, game, effects)?
            }
            (Finding::Review(review), Some(_)) => {
                if review.helps {
                    game.note_help();
                }
                effects.review = Some(review);
            }
        }
        Ok(())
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

    fn go_back<P: Playable>(
        &mut self,
        Rescue { cursor, advice }: Rescue,
        game: &mut Session<P>,
        effects: &mut Effects,
    ) -> Result<Change, GameError> {
        let back = counted(game.round().cursor.saturating_sub(cursor), P::UNIT);
        let change = game.act(Action::Seek { cursor })?;
        self.moved(cursor, true);
        self.learn(cursor, &advice, game)?;
        self.watched = true;
        let prospect = match advice {
            Advice::Solved { .. } => "It can be won from here.",
            Advice::GaveUp { .. } => "This is not proven lost, but no solution is known yet.",
            Advice::Unsolvable(_) => "Even the start has no solution.",
        };
        effects.say(format!("Went back {back}. {prospect}"));
        Ok(change)
    }
}

fn no_solution(loss: &Loss) -> String {
    format!("There is no solution from here: {}.", loss.reason)
}

impl<P: Playable> Session<P> {
    fn question(
        &self,
        position: &P,
        known: &Option<BoundedSolution>,
        millis: u64,
        first: bool,
    ) -> Task {
        Task::Advise(Question {
            puzzle: self.game().puzzle,
            position: position.to_string(),
            known: known.clone(),
            millis,
            first,
        })
    }

    fn ask_for_plan(&self, millis: u64, first: bool) -> Task {
        self.question(self.position(), &self.round().plan, millis, first)
    }
}
