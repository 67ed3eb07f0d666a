//! Which step stands after a command, and which stage that finishes.
//!
//! A step stands while the player is on its moves, though they break finished work on the way. It
//! ends with its last move, or when other moves meet its goal. Other moves that break nothing get a
//! step from where they led. Those that do break something leave the step standing, since they may
//! be a sequence of the player's own.
//!
//! The lit pieces make a win one with help. A stage is managed alone if none of its steps had a
//! press of help, a hint or pasted moves, and no lit pieces that give the move away.

use super::{Help, Learning, standing::StandingStep};
use crate::{Method, game::Session, method::Stage, puzzles::Playable};

/// A stage, a case or a first lesson that the player has just come to the end of.
pub(super) struct Finished {
    pub key: String,
    pub alone: bool,
}

/// What the command that Learn follows has done.
#[derive(Clone, Copy, Default)]
pub(in crate::game) struct Event {
    pub moved: bool,
    /// Whether the solver or a paste showed or made moves.
    pub helped: bool,
}

impl<P: Playable> Session<P> {
    pub(super) fn follow(&mut self, method: Method, event: Event) -> Vec<Finished> {
        let Some(mut learning) = self.game.learning.take() else {
            return Vec::new();
        };
        let (round, cursor) = (self.game.round, self.round().cursor);
        if learning.round != round || (learning.method != method && !learning.lesson) {
            learning.begin(round, method);
        }
        learning.undo_to(cursor);
        learning.remark.take_if(|_| event.moved);
        let mut finished = Vec::new();
        if learning.open {
            if !self.position().is_solved() {
                self.note_help();
            }
            finished = match learning.lesson {
                true => self.follow_lesson(&mut learning, event),
                false => self.follow_method(&mut learning, event),
            };
        }
        self.game.learning = Some(learning);
        finished
    }

    fn follow_lesson(&self, learning: &mut Learning, event: Event) -> Vec<Finished> {
        if learning.steps.is_empty() {
            learning.start_step(0, Help::Moves);
        }
        let is_done = |page: StandingStep<P>| {
            !page.step.moves.is_empty() && page.route().is_some_and(|it| it.left.is_empty())
        };
        if self.standing_step(learning).is_some_and(is_done) {
            learning.start_step(self.round().cursor, Help::Moves);
        }
        let (key, alone) = (super::course::LESSON.into(), false);
        Vec::from_iter((event.moved && self.is_won()).then_some(Finished { key, alone }))
    }

    fn follow_method(&self, learning: &mut Learning, event: Event) -> Vec<Finished> {
        let Some(standing) = self.standing_step(learning) else {
            self.start_step(learning, learning.help(), None);
            return Vec::new();
        };
        let (stage, help) = (standing.step.stage, learning.help());
        if event.helped || (P::LIGHTS_TELL && self.practised().is_none()) {
            learning.note_help(stage.key);
        }
        let remark = match standing.route() {
            Some(route) if route.left.is_empty() || standing.now.is_solved() => {
                let solution = learning.solution.as_ref();
                let rest = solution.and_then(|it| standing.solution_after(it));
                self.start_step(learning, Help::None, rest);
                Some("That step is done.")
            }
            Some(_) => return Vec::new(),
            None if standing.is_met() => {
                self.start_step(learning, Help::None, None);
                Some(if help < Help::How {
                    "That step is done."
                } else {
                    "Done, your own way."
                })
            }
            None if standing.is_kept() => {
                self.start_step(learning, help, None);
                (help == Help::Moves).then_some("No harm done. Here is the way on.")
            }
            None => return Vec::new(),
        };
        learning.remark = remark.map(String::from);
        let stages = P::stages(learning.method);
        let order = |stage: &Stage| stages.iter().position(|it| it == stage);
        let next = self.standing_step(learning).map(|it| it.step.stage);
        if !self.position().is_solved() && next.is_none_or(|next| order(next) <= order(stage)) {
            return Vec::new();
        }
        learning.start_step(self.round().cursor, Help::None);
        self.finish(learning, stage.key, &standing.step.title)
    }

    /// The stage that ends a round's practice also counts for the case or the ending practised.
    fn finish(&self, learning: &mut Learning, stage: &str, title: &str) -> Vec<Finished> {
        let alone = !learning.has_helped(stage);
        let how = if alone { ", and all alone!" } else { "." };
        learning.remark = Some(format!("{title}: finished{how}"));
        if learning.finished.iter().any(|key| key == stage) {
            return Vec::new();
        }
        learning.finished.push(stage.into());
        let method = learning.method;
        let finished = |key: &str, alone| Finished {
            key: format!("{method}/{key}"),
            alone,
        };
        let mut all = vec![finished(stage, alone)];
        if let Some(key) = self.practised()
            && self.has_practised(learning)
            && !learning.finished.iter().any(|other| other == key)
        {
            learning.finished.push(key.into());
            all.push(finished(key, learning.helped.is_empty()));
        }
        all
    }

    /// Lets a step from the present position stand. Without a `solution`, the plan is explained.
    pub(super) fn start_step(&self, learning: &mut Learning, help: Help, solution: Option<String>) {
        learning.start_step(self.round().cursor, help);
        let plan = || Some(self.round().plan.as_ref()?.moves.clone());
        learning.solution = solution.or_else(plan).filter(|_| P::EXPLAINS_SOLVER);
    }
}
