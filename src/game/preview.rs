//! A look at some moves of a game, or at others in their place, that leaves the game as it is.

use std::ops::Range;

use super::{
    Action, Change, Command, Effects, Game, GameError, Play, Profile, Round, Session, Settings,
    Show, play::within_playback,
};
use crate::puzzles::Playable;

impl<P: Playable> Session<P> {
    /// A playback of a stretch of the moves made, or of others `instead`. Those count as help.
    pub(super) fn preview(
        &mut self,
        stretch: Range<usize>,
        instead: Option<&str>,
    ) -> Result<Self, GameError> {
        let own = self.made().get(stretch.clone());
        let own = own.ok_or_else(|| GameError::because("those moves have been undone"))?;
        let (moves, show) = match instead {
            Some(moves) => (moves.into(), Show::Alternative),
            None => (P::format_moves(own), Show::Own),
        };
        let round = Round {
            moves: P::format_moves(&self.made()[..stretch.start]),
            cursor: stretch.start,
            ..self.first_attempt()
        };
        let mut preview = Self::open(Game::new(self.game().puzzle, round))?;
        preview.act(Action::Queue { moves, show })?;
        if preview.playback().is_none() {
            return Err(GameError::because("there are no moves to show"));
        }
        if instead.is_some() {
            self.note_help();
        }
        Ok(preview)
    }

    /// The round as it was before its first move, fit to begin a game of its own.
    pub(super) fn first_attempt(&self) -> Round {
        let round = self.round();
        Round {
            start: round.start.clone(),
            scramble: round.scramble.clone(),
            title: round.title.clone(),
            recipe: round.recipe.clone(),
            origin: round.origin,
            look: self.look().clone(),
            par: round.par.clone(),
            ..Round::default()
        }
    }
}

impl<P: Playable> Play<P> {
    pub fn is_previewing(&self) -> bool {
        self.preview.is_some()
    }

    /// Steps go to the preview, and the coach's work goes on behind it. All else closes it.
    pub(super) fn obey_in_preview(
        mut self,
        mut preview: Session<P>,
        profile: &Profile<'_>,
        settings: &Settings,
        command: Command,
    ) -> Result<(Self, Effects), GameError> {
        use Action::{Back, Forward, Redo, Seek, SetLook, Undo};
        let (play, mut effects) = match command {
            Command::Act(
                action @ (Undo | Redo | Back | Forward | Seek { .. } | SetLook { .. }),
            ) => {
                let action = within_playback(action, &preview);
                let change = action.map(|action| preview.act(action)).transpose()?;
                let effects = Effects::new(change.unwrap_or_else(Change::none));
                if preview.playback().is_some() {
                    self.preview = Some(preview);
                    return Ok((self, effects));
                }
                (self, effects)
            }
            Command::Hear { .. } | Command::Refresh | Command::Cancel => {
                let (mut play, effects) = self.obey(profile, settings, command)?;
                play.preview = Some(preview);
                return Ok((play, effects));
            }
            // The player meant these for the board that they saw.
            Command::TakeOver
            | Command::Act(
                Action::Gesture { .. }
                | Action::Play { .. }
                | Action::Paste { .. }
                | Action::Queue { .. }
                | Action::Restart,
            ) => (self, Effects::new(Change::none())),
            other => self.obey(profile, settings, other)?,
        };
        effects.change = Change::jump("Back in your game.");
        Ok((play, effects))
    }
}
