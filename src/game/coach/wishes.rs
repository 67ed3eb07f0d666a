//! What the player asks of the coach, from the wish to its answer.

use super::{Coach, HINT_MILLIS, Terms, Waiting, Wish, is_proven};
use crate::{
    game::{
        Action, Advice, Answer, BoundedSolution, Change, Effects, GameError, Loss, Session, Show,
        counted,
        job::{Finding, MAX_MILLIS, Task},
        rescue::Rescue,
    },
    puzzle::Metric,
    puzzles::Playable,
};

const SOLUTION_MILLIS: u64 = 500;

impl Coach {
    pub(in crate::game) fn wish<P: Playable>(
        &mut self,
        wish: Wish,
        terms: Terms,
        game: &mut Session<P>,
        effects: &mut Effects,
    ) -> Result<(), GameError> {
        if (self.waiting).is_some_and(|it| (it.wish, it.terms) == (wish, terms)) {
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
            (Wish::Improve, _) if !game.is_won() || game.start.is_solved() => {
                return refuse("Solve it first. Improve then shortens your moves.");
            }
            (Wish::Improve, _) => Task::Improve(game.game().clone(), terms),
            _ if game.position().is_solved() => return refuse("It is solved already."),
            (Wish::Rescue, None) => return refuse("This position is not proven lost."),
            (Wish::Rescue, Some(_)) => Task::Rescue {
                game: game.game().clone(),
                lost: self.refuted.as_ref().map_or(cursor, |(lost, _)| *lost),
            },
            (_, Some(loss)) => return refuse(&no_solution(&loss)),
            (Wish::Hint, _) if self.hinting => return self.grant(wish, game, effects),
            _ if is_proven(&game.round().plan) && !terms.pushes => {
                return self.grant(wish, game, effects);
            }
            // A plan gets a brief search too, since it may only retrace moves that were undone.
            (Wish::Hint, _) => game.ask_for_plan(terms, HINT_MILLIS, false),
            (Wish::Solution | Wish::Learn, _) => game.ask_for_plan(terms, SOLUTION_MILLIS, false),
        };
        self.wait((wish, terms), false, task, effects);
        Ok(())
    }

    fn wait(
        &mut self,
        (wish, terms): (Wish, Terms),
        long: bool,
        task: Task,
        effects: &mut Effects,
    ) {
        let job = self.issue(task, 0, effects);
        self.waiting = Some(Waiting {
            wish,
            long,
            terms,
            job,
        });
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
    pub(in crate::game) fn hint<P: Playable>(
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

    pub(in crate::game) fn hear<P: Playable>(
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
            (
                Finding::Advice(advice),
                Some(Waiting {
                    wish, long, terms, ..
                }),
            ) => {
                self.learn(cursor, &advice, game)?;
                match advice {
                    Advice::Solved { known } if terms.pushes && wish == Wish::Solution => {
                        self.hinting = false;
                        show_fewest_pushes(known, game, effects)?;
                    }
                    _ if game.round().plan.is_some() => self.grant(wish, game, effects)?,
                    // Learn says so itself.
                    Advice::Unsolvable(_) if wish == Wish::Learn => {}
                    Advice::Unsolvable(loss) => effects.say(no_solution(&loss)),
                    Advice::GaveUp { reason } if long => {
                        effects.say(format!("No solution was found: {reason}."));
                    }
                    _ => {
                        let task = game.ask_for_plan(terms, MAX_MILLIS, true);
                        self.wait((wish, terms), true, task, effects);
                    }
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
            (Finding::Improvement(improvement), Some(_)) => {
                game.learn(&game.start.clone(), improvement.known.clone())?;
                effects.improvement = Some(improvement);
            }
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

/// Queues a solution with few pushes. The plan, which has few steps, may be another.
fn show_fewest_pushes<P: Playable>(
    known: BoundedSolution,
    game: &mut Session<P>,
    effects: &mut Effects,
) -> Result<(), GameError> {
    let pushes = P::cost(&known.checked(game.position())?, Metric::Pushes);
    let claim = match pushes == known.lower_bound {
        true => "the fewest possible",
        false => "the fewest that were found",
    };
    effects.say(format!(
        "This takes {}, {claim}.",
        counted(pushes, "pushes")
    ));
    let (moves, show) = (known.moves, Show::Solution);
    game.act(Action::Queue { moves, show })?;
    effects.queued = true;
    Ok(())
}
