//! A game as a front end drives it: a session, with its coach and its autosave.

use serde::{Deserialize, Serialize};

use super::{
    Action, Answer, BoundedSolution, Change, Coaching, Game, GameError, Job, Opening, Profile,
    Record, Review, Session, Settings, Standing, Wish,
    coach::Coach,
    learn::{Event, Request, is_newcomer},
    profile::Slot,
    start::{notice_of_moves, notice_of_start},
};
use crate::puzzles::Playable;

/// What a front end can ask of a play.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum Command {
    /// Leaves this game as it is, and takes up another.
    Switch {
        to: Opening,
    },
    /// The same for the game that follows this one.
    Next,
    Ask {
        wish: Wish,
    },
    Teach {
        request: Request,
    },
    /// Stops waiting for a wish.
    Cancel,
    /// Brings a job's answer.
    Hear {
        answer: Answer,
    },
    /// Goes back to a move that a review has named, and hints at the solution that it gave.
    Revisit {
        cursor: usize,
        known: BoundedSolution,
    },
    /// Closes the playback, at the position reached.
    TakeOver,
    /// Follows a change of settings.
    Refresh,
    /// Of these, `start` begins a game of its own, and `hint` asks for one.
    #[serde(untagged)]
    Act(Action),
}

/// What a command did, beside changing the play.
#[derive(Debug)]
pub(crate) struct Effects {
    pub change: Change,
    /// Searches to begin.
    pub jobs: Vec<Job>,
    /// A sentence for the player.
    pub notice: Option<String>,
    /// Whether a hint was given.
    pub hinted: bool,
    /// Whether moves were queued, to be played back.
    pub queued: bool,
    pub review: Option<Review>,
}

impl Effects {
    fn new(change: Change) -> Self {
        Self {
            change,
            jobs: Vec::new(),
            notice: None,
            hinted: false,
            queued: false,
            review: None,
        }
    }

    pub(super) fn say(&mut self, words: impl Into<String>) {
        self.notice = Some(words.into());
    }
}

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
        let queued = matches!(opening, Opening::Watch { .. });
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
        })
    }

    pub fn into_state(self) -> PlayState {
        PlayState {
            game: self.session.game,
            slot: self.slot,
            coach: self.coach,
            record: self.record,
            newcomer: self.newcomer,
        }
    }

    pub fn session(&self) -> &Session<P> {
        &self.session
    }

    pub fn coaching(&self, settings: &Settings) -> Coaching {
        self.coach.coaching(&self.session, settings)
    }

    /// The move that stands as a hint.
    #[cfg(feature = "app")]
    pub fn hint(&self) -> Option<P::Move> {
        self.coach.is_hinting().then(|| self.session.next_step())?
    }

    /// The ids of the jobs whose answers are still wanted. Any other can be stopped.
    pub fn running(&self) -> Vec<u32> {
        self.coach.running()
    }

    pub fn standing(&self) -> Option<Standing> {
        self.session.standing(self.record.as_ref())
    }

    /// Adds time to the clock. The next move or [`Play::keep_clock`] stores it.
    pub fn spend(&mut self, millis: u64) {
        self.session.spend(millis);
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
            Command::Ask { wish } => coach.wish(wish, game, &mut effects)?,
            Command::Act(Action::Hint) => coach.wish(Wish::Hint, game, &mut effects)?,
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
fn within_playback<P: Playable>(action: Action, game: &Session<P>) -> Option<Action> {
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
