//! Learn: a human method, taught on the player's own position.
//!
//! A game keeps only a [`Learning`]: where each step began, and how much help it has had. The step
//! itself is asked of the method again whenever it is needed. `following` decides which step stands
//! after each command, `guidance` says what a front end shows, and `requests` carries out what the
//! player asks for. A first lesson is a game whose steps are its pages.

mod course;
mod following;
mod guidance;
mod lesson;
mod requests;
mod standing;

use serde::{Deserialize, Serialize};

pub(crate) use course::Course;
pub(super) use course::{exercise_name, is_newcomer};
pub(super) use following::Event;
pub(crate) use guidance::Guidance;
pub(super) use lesson::lesson_start;
pub(crate) use requests::Request;
#[cfg(feature = "app")]
pub(crate) use {
    course::Exercise,
    guidance::{Offer, Tone},
};

use super::Session;
use crate::{Method, puzzles::Playable};

/// How much of a step has been given away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Help {
    #[default]
    None,
    Aim,
    How,
    Moves,
}

/// What a game remembers of Learn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Learning {
    pub(super) open: bool,
    /// Whether the game is its puzzle's first lesson.
    pub(super) lesson: bool,
    /// The id of the game that the player left for the lesson.
    before: Option<String>,
    method: Method,
    /// The index of the round that the fields below are about.
    round: usize,
    /// The cursor at which each step so far began, with its help. The last one stands.
    steps: Vec<(usize, Help)>,
    /// Where a method explains a solution: that solution, from where the standing step began.
    solution: Option<String>,
    /// The keys of the stages that have had help.
    helped: Vec<String>,
    /// The keys of those that have been finished. Each counts once in a round.
    finished: Vec<String>,
    /// What there is to say of the last move.
    remark: Option<String>,
}

impl Learning {
    /// Begins anew with a round or a method.
    fn begin(&mut self, round: usize, method: Method) {
        *self = Self {
            open: self.open,
            lesson: self.lesson,
            before: self.before.take(),
            method,
            round,
            ..Self::default()
        };
    }

    fn help(&self) -> Help {
        self.steps.last().map_or(Help::None, |&(_, help)| help)
    }

    /// Lets a step stand that begins at this cursor.
    fn start_step(&mut self, cursor: usize, help: Help) {
        self.steps
            .pop_if(|(begun, _)| *begun == cursor && !self.lesson);
        self.steps.push((cursor, help));
    }

    /// Forgets the steps that began after this cursor, so that undo returns to the one before.
    fn undo_to(&mut self, cursor: usize) {
        while self.steps.pop_if(|(begun, _)| *begun > cursor).is_some() {
            self.solution = None;
        }
    }

    fn note_help(&mut self, stage: &str) {
        if !self.has_helped(stage) {
            self.helped.push(stage.into());
        }
    }

    fn has_helped(&self, stage: &str) -> bool {
        self.helped.iter().any(|key| key == stage)
    }
}

impl<P: Playable> Session<P> {
    /// What the game remembers of Learn, if Learn is open.
    pub(super) fn learning(&self) -> Option<&Learning> {
        self.game.learning.as_ref().filter(|it| it.open)
    }

    pub(super) fn is_lesson(&self) -> bool {
        self.game.learning.as_ref().is_some_and(|it| it.lesson)
    }

    /// Whether the round was dealt for practice, and what it practises has been finished.
    fn has_practised(&self, learning: &Learning) -> bool {
        let is_ending = |key| P::ENDINGS.iter().any(|ending| ending.key == key);
        self.practised().is_some_and(|key| match is_ending(key) {
            true => self.position().is_solved(),
            false => !learning.finished.is_empty(),
        })
    }

    /// The stage or case that the round was dealt to practise.
    pub(super) fn practised(&self) -> Option<&str> {
        let recipe = self.round().recipe.as_ref()?;
        recipe.with.get("stage").map(String::as_str)
    }
}
