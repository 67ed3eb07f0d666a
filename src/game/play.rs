//! A game as a front end drives it: a session, with its coach and its autosave.

use serde::{Deserialize, Serialize};

use super::{
    Action, Change, Coaching, Command, Effects, Game, GameError, Opening, Origin, Profile, Record,
    Session, Settings, Show, Standing, Start, Terms, Wish,
    coach::Coach,
    learn::{Event, Request, is_newcomer},
    profile::Slot,
    start::{notice_of_moves, notice_of_start},
};
use crate::puzzles::Playable;

/// A play as plain data, for a front end that cannot hold one between calls.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayState {
    pub game: Game,
    slot: Slot,
    coach: Coach,
    record: Option<Record>,
    #[serde(default)]
    newcomer: bool,
    #[serde(default)]
    preview: Option<Game>,
}

#[derive(Clone, Debug)]
pub(crate) struct Play<P: Playable> {
    pub(super) session: Session<P>,
    pub(super) slot: Slot,
    pub(super) coach: Coach,
    /// The record that the win on the board went into.
    record: Option<Record>,
    /// Whether the player has neither finished nor skipped the puzzle's first lesson.
    pub(super) newcomer: bool,
    /// A playback that is shown in place of the game, and is never stored.
    pub(super) preview: Option<Session<P>>,
}

impl<P: Playable> Play<P> {
    pub fn open(
        profile: &Profile<'_>,
        settings: &Settings,
        opening: Opening,
    ) -> Result<(Self, Effects), GameError> {
        Self::take_up(profile, settings, opening, None)
    }

    fn take_up(
        profile: &Profile<'_>,
        settings: &Settings,
        opening: Opening,
        before: Option<&Self>,
    ) -> Result<(Self, Effects), GameError> {
        let opening = opening.or_replay::<P>();
        let queued = opening.plays_back();
        let notice = match &opening {
            Opening::New(start) | Opening::Given(start) => notice_of_start::<P>(start),
            _ => None,
        };
        let opening = match opening {
            Opening::Learn => Opening::to_learn::<P>(profile)?,
            other => other,
        };
        let left = before.map(Self::session);
        let learns = opening.opens_learn(left.and_then(Session::learning));
        let lesson = matches!(opening, Opening::Lesson);
        // A lesson's look is no choice of the player's, so no game inherits it.
        let (session, slot) =
            opening.resolve(profile, settings, left.filter(|it| !it.is_lesson()))?;
        let spoken = before.map(|_| "On to another game.");
        let mut effects = Effects {
            queued,
            notice,
            ..Effects::new(Change::jump(spoken.unwrap_or_default()))
        };
        let mut coach = before.map(|it| it.coach.successor()).unwrap_or_default();
        coach.resume(&session);
        let mut play = Self {
            session,
            slot,
            coach,
            record: None,
            newcomer: is_newcomer(profile, P::NAME)?,
            preview: None,
        };
        if learns {
            play.open_learn(lesson, before);
        }
        play.follow(profile, settings, (Event::default(), true), &mut effects)?;
        if learns {
            play.keep(profile, &mut effects)?;
        }
        (play.coach).look_ahead(&play.session, settings, &mut effects);
        Ok((play, effects))
    }

    pub fn from_state(state: PlayState) -> Result<Self, GameError> {
        Ok(Self {
            session: Session::open(state.game)?,
            slot: state.slot,
            coach: state.coach,
            record: state.record,
            newcomer: state.newcomer,
            preview: state.preview.map(Session::open).transpose()?,
        })
    }

    pub fn into_state(self) -> PlayState {
        PlayState {
            game: self.session.game,
            slot: self.slot,
            coach: self.coach,
            record: self.record,
            newcomer: self.newcomer,
            preview: self.preview.map(|preview| preview.game),
        }
    }

    /// What is on the board.
    pub fn session(&self) -> &Session<P> {
        self.preview.as_ref().unwrap_or(&self.session)
    }

    /// The player's game, also while a preview is on the board.
    #[cfg(feature = "app")]
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn coaching(&self, settings: &Settings) -> Coaching {
        match &self.preview {
            Some(preview) => Coach::default().coaching(preview, settings),
            None => self.coach.coaching(&self.session, settings),
        }
    }

    /// The move that stands as a hint.
    #[cfg(feature = "app")]
    pub fn hint(&self) -> Option<P::Move> {
        self.coach
            .is_hinting()
            .then(|| self.session().next_step())?
    }

    /// The ids of the jobs whose answers are still wanted. Any other can be stopped.
    pub fn running(&self) -> Vec<u32> {
        self.coach.running()
    }

    pub fn standing(&self) -> Option<Standing> {
        let standing = self.session.standing(self.record.as_ref());
        standing.filter(|_| self.preview.is_none())
    }

    pub fn keep_clock(&self, profile: &Profile<'_>) -> Result<(), GameError> {
        let (round, millis) = (self.session.game().round, self.session.round().millis);
        profile.keep_clock(&self.slot, round, millis)
    }

    /// Carries out a command, and stores what the player would miss. What a search has found waits
    /// for the next move, so that a tab which only looks at a game never makes another one fork.
    pub fn obey(
        mut self,
        profile: &Profile<'_>,
        settings: &Settings,
        command: Command,
    ) -> Result<(Self, Effects), GameError> {
        if let Some(preview) = self.preview.take() {
            return self.obey_in_preview(preview, profile, settings, command);
        }
        let mut effects = Effects::new(Change::none());
        let taught = matches!(command, Command::Teach { .. });
        let pasted = matches!(command, Command::Act(Action::Paste { .. }));
        let (helped, mut look_changed) = (self.session.round().assisted, false);
        let watching = self.session.playback().is_some();
        let (game, coach) = (&mut self.session, &mut self.coach);
        match command {
            Command::Switch { to } => return self.switch(profile, settings, to, None),
            Command::Act(Action::Start(start)) => {
                return self.switch(profile, settings, Opening::New(start), None);
            }
            Command::Act(Action::Queue {
                moves,
                show: Show::Replay,
            }) if P::replay_in(&moves).is_some() => {
                let start = Start {
                    position: Some(moves),
                    origin: Some(Origin::Pasted),
                    ..Start::default()
                };
                return self.switch(profile, settings, Opening::New(start), None);
            }
            Command::Next if game.is_lesson() => {
                let request = Request::Leave;
                return self.obey(profile, settings, Command::Teach { request });
            }
            Command::Teach { request } => {
                if let Some(command) = self.teach(profile, request)? {
                    return self.obey(profile, settings, command);
                }
            }
            Command::Next => {
                if let Some(win) = game.win_by_default() {
                    profile.enter_win(game, &win)?;
                }
                let (next, notice) = Opening::after(profile, game)?;
                return self.switch(profile, settings, next, notice);
            }
            Command::Previous => {
                let previous = Opening::before(profile, game)?;
                return self.switch(profile, settings, previous, None);
            }
            Command::Ask { wish, terms } => coach.wish(wish, terms, game, &mut effects)?,
            Command::Act(Action::Hint) => {
                coach.wish(Wish::Hint, Terms::default(), game, &mut effects)?;
            }
            Command::Preview { from, to, instead } => {
                coach.cancel();
                self.preview = Some(game.preview(from..to, instead.as_deref())?);
            }
            Command::KeepImproved { moves } => effects.say(profile.keep_improved(game, &moves)?),
            Command::Cancel => coach.cancel(),
            Command::Hear { answer } => coach.hear(answer, game, &mut effects)?,
            Command::TakeOver => game.close_playback(),
            Command::Refresh => coach.watch_again(),
            Command::Revisit { cursor, known } => {
                game.close_playback();
                effects.change = game.act(Action::Seek { cursor })?;
                coach.moved(game.round().cursor, true);
                game.round_mut().plan = None;
                game.learn(&game.position().clone(), known)?;
                coach.hint(game, &mut effects)?;
            }
            Command::Act(action) => {
                profile.catch_up_clock(&self.slot, game)?;
                let (round, idle) = (game.game().round, why_idle(&action, game));
                let queues = matches!(action, Action::Queue { .. });
                look_changed = matches!(action, Action::SetLook { .. });
                if let Action::Paste { moves } | Action::Queue { moves, .. } = &action {
                    effects.notice = notice_of_moves(game.position(), moves);
                }
                if let Some(action) = within_playback(action, game) {
                    effects.change = game.act(action)?;
                }
                effects.queued = queues && game.playback().is_some();
                if effects.queued || !effects.change.is_none() {
                    coach.moved(game.round().cursor, round == game.game().round);
                } else if let Some(words) = idle {
                    effects.say(words);
                }
            }
        }
        let event = Event {
            moved: !effects.change.is_none(),
            helped: pasted || self.coach.is_hinting(),
        };
        if event.moved {
            self.record = None;
        }
        self.follow(
            profile,
            settings,
            (event, taught || event.moved),
            &mut effects,
        )?;
        let newly_helped = helped != self.session.round().assisted;
        let hinting = self.coach.is_hinting();
        let hint_changed = std::mem::replace(&mut self.session.game.hinting, hinting) != hinting;
        if look_changed
            || newly_helped
            || hint_changed
            || effects.queued
            || watching != self.session.playback().is_some()
            || taught
            || event.moved
        {
            self.keep(profile, &mut effects)?;
        }
        (self.coach).look_ahead(&self.session, settings, &mut effects);
        if self.preview.is_some() {
            (effects.change, effects.queued) = (Change::jump(""), true);
        }
        Ok((self, effects))
    }

    fn switch(
        self,
        profile: &Profile<'_>,
        settings: &Settings,
        opening: Opening,
        notice: Option<String>,
    ) -> Result<(Self, Effects), GameError> {
        self.keep_clock(profile)?;
        let (play, effects) = Self::take_up(profile, settings, opening, Some(&self))?;
        let notice = notice.or(effects.notice);
        Ok((play, Effects { notice, ..effects }))
    }

    fn keep(&mut self, profile: &Profile<'_>, effects: &mut Effects) -> Result<(), GameError> {
        profile.catch_up_clock(&self.slot, &mut self.session)?;
        if effects.change.is_play()
            && let Some(win) = self.session.take_win()
        {
            self.record = Some(profile.enter_win(&self.session, &win)?);
        }
        let (slot, forked) = profile.autosave(Some(&self.slot), &self.session)?;
        self.slot = slot;
        if forked {
            effects
                .say("This game moved on somewhere else, so you now play a copy. Both are kept.");
        }
        Ok(())
    }
}

/// In a playback, undo and redo go a move at a time, and nothing steps out of it.
pub(super) fn within_playback<P: Playable>(action: Action, game: &Session<P>) -> Option<Action> {
    let Some((_, span)) = game.playback() else {
        return Some(action);
    };
    match action {
        Action::Undo | Action::Back if game.round().cursor == span.start => None,
        Action::Undo => Some(Action::Back),
        Action::Redo => Some(Action::Forward),
        other => Some(other),
    }
}

/// What to say if an action turns out to do nothing.
fn why_idle<P: Playable>(action: &Action, game: &Session<P>) -> Option<&'static str> {
    Some(match action {
        Action::Undo if game.playback().is_some() => "This is the start of the playback.",
        Action::Undo => "There is nothing to undo in this game.",
        Action::Redo => "There is nothing to redo.",
        Action::Restart => "This is the start already.",
        Action::Paste { .. } | Action::Queue { .. } => "There are no moves in that.",
        _ => return None,
    })
}
