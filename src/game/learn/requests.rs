//! What a player can ask of Learn.

use serde::{Deserialize, Serialize};

use super::{Help, Learning, course, following::Event};
use crate::{
    game::{
        Action, Command, Effects, GameError, Opening, Play, Profile, Session, Settings, Start, Wish,
    },
    puzzles::Playable,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    Open,
    Close,
    /// The next press of help, or a lesson's next page.
    Help,
    /// Makes the move that is shown.
    Move,
    /// Turns the whole cube to how the step holds it. That is no help.
    Hold,
    /// Goes back to before finished work was broken, or the game lost.
    Back,
    /// Takes up the method from the position as it is.
    Resume,
    /// Leaves this game for the first lesson.
    Lesson,
    /// Leaves for the game before the first lesson, or else for a new one to learn on.
    Leave,
    /// Another game of the same kind.
    Again,
}

impl Opening {
    /// The game of the home page's Learn: one that was left with Learn open, or else a newcomer's
    /// first lesson, or else a new one.
    pub(in crate::game) fn to_learn<P: Playable>(profile: &Profile<'_>) -> Result<Self, GameError> {
        Ok(match profile.game_with_learn_open(P::NAME)? {
            Some(id) => Self::Game { id },
            None if course::is_newcomer(profile, P::NAME)? => Self::Lesson,
            None => Self::dealt_to_learn::<P>(),
        })
    }

    fn dealt_to_learn<P: Playable>() -> Self {
        Self::New(Start {
            recipe: Some(course::recipe::<P>().preset(P::LEARNING_PRESET)),
            learn: true,
            ..Start::default()
        })
    }

    /// Whether the game opens with Learn. A new one does if the game before had it open, and the
    /// one that follows a lesson always does.
    pub(in crate::game) fn opens_learn(&self, before: Option<&Learning>) -> bool {
        match self {
            Self::Lesson => true,
            Self::Given(start) => start.learn,
            Self::Link { game, start, .. } => game.is_none() && start.iter().any(|it| it.learn),
            Self::New(start) => start.learn || before.is_some(),
            Self::Room { .. } => before.is_some(),
            Self::Game { .. } => before.is_some_and(|it| it.lesson),
            _ => false,
        }
    }
}

impl<P: Playable> Play<P> {
    /// Carries out a request, or gives the command that does.
    pub(in crate::game) fn teach(
        &mut self,
        profile: &Profile<'_>,
        request: Request,
    ) -> Result<Option<Command>, GameError> {
        let game = &mut self.session;
        let mut learning = game.game.learning.clone().unwrap_or_default();
        let standing = game.standing_step(&learning);
        let route = standing.as_ref().and_then(|it| it.route());
        let (cursor, help) = (game.round().cursor, learning.help());
        let switch = |to| Ok(Some(Command::Switch { to }));
        let play = |moves: &[P::Move]| {
            let moves = P::format_moves(moves);
            Ok(Some(Command::Act(Action::Play { moves })))
        };
        match (request, standing) {
            (Request::Lesson, _) => return switch(Opening::Lesson),
            (Request::Again, _) => return Ok(Some(Command::Next)),
            (Request::Leave, _) => {
                if learning.lesson {
                    course::note_lesson_seen(profile, P::NAME)?;
                }
                return match learning.before {
                    Some(id) if profile.has_game(&id)? => switch(Opening::Game { id }),
                    _ => switch(Opening::dealt_to_learn::<P>()),
                };
            }
            (Request::Open, _) if !learning.open => {
                game.close_playback();
                // Moves that were made meanwhile are not Learn's to judge.
                if !learning.lesson && route.is_none_or(|it| it.left.is_empty()) {
                    game.start_step(&mut learning, Help::None, None);
                }
                (learning.open, learning.remark) = (true, None);
            }
            (Request::Close, _) => {
                learning.open = false;
                self.coach.cancel_wish(Wish::Learn);
            }
            _ if !learning.open => return Ok(None),
            (Request::Back, _) if self.coach.loss(game).is_some() => {
                return Ok(Some(Wish::Rescue.into()));
            }
            (Request::Back, Some(standing)) if route.is_none() => {
                let cursor = standing.last_on_route(game);
                return Ok(Some(Command::Act(Action::Seek { cursor })));
            }
            (Request::Move, Some(standing)) if help == Help::Moves => {
                return play(&standing.next_moves());
            }
            (Request::Hold, Some(standing)) => return play(&standing.turns_to_hold()),
            (Request::Help, Some(standing)) if !learning.lesson => {
                learning.give_help(standing.step.stage.key);
            }
            (Request::Help, Some(_)) if route.as_ref().is_some_and(|it| it.left.is_empty()) => {
                learning.start_step(cursor, Help::Moves);
            }
            (Request::Resume, Some(_)) if !learning.lesson && route.is_none() => {
                game.start_step(&mut learning, Help::None, None);
            }
            _ => {}
        }
        game.game.learning = Some(learning);
        Ok(None)
    }

    /// Opens Learn in a game that was just taken up. A lesson remembers the game `before` it.
    pub(in crate::game) fn open_learn(&mut self, lesson: bool, before: Option<&Self>) {
        let learning = self.session.game.learning.get_or_insert_default();
        if !std::mem::replace(&mut learning.open, true) && !learning.lesson {
            learning.steps.clear();
        }
        if lesson {
            learning.lesson = true;
            learning.before = before.and_then(|play| match &play.session.game.learning {
                Some(Learning {
                    lesson: true,
                    before,
                    ..
                }) => before.clone(),
                _ if play.session.position().is_solved() => None,
                _ => Some(play.slot.id.clone()),
            });
        }
    }

    /// Brings Learn up to date with the game, and enters what was finished. A search that has just
    /// failed or been cancelled is not begun again unless `may_search`.
    pub(in crate::game) fn follow(
        &mut self,
        profile: &Profile<'_>,
        settings: &Settings,
        (event, may_search): (Event, bool),
        effects: &mut Effects,
    ) -> Result<(), GameError> {
        let game = &mut self.session;
        if let Some(learning) = game.game.learning.as_mut().filter(|_| effects.queued) {
            // A playback has the board to itself.
            learning.open = false;
        }
        for finished in game.follow(course::method::<P>(settings), event) {
            course::enter(profile, P::NAME, &finished)?;
            self.newcomer &= !game.is_lesson();
        }
        let is_idle = !self.coach.is_waiting();
        if may_search && is_idle && game.lacks_solution() && self.coach.loss(game).is_none() {
            self.coach
                .wish(Wish::Learn, Default::default(), game, effects)?;
        }
        Ok(())
    }
}

impl<P: Playable> Session<P> {
    fn lacks_solution(&self) -> bool {
        let lacks = |learning: &Learning| !learning.lesson && learning.solution.is_none();
        P::EXPLAINS_SOLVER && self.learning().is_some_and(lacks) && !self.position().is_solved()
    }
}

impl Learning {
    fn give_help(&mut self, stage: &str) {
        self.note_help(stage);
        self.remark = None;
        if let Some((_, help)) = self.steps.last_mut() {
            *help = match help {
                Help::None => Help::Aim,
                Help::Aim => Help::How,
                Help::How | Help::Moves => Help::Moves,
            };
        }
    }
}
