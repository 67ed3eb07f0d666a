//! When the clock runs.
//!
//! With the setting Speed it starts at the first move, or when the puzzle's inspection is over.

use serde::Serialize;

use super::{Play, Session, Setting, Settings};
use crate::puzzles::Playable;

/// The most moves of a round whose times are kept.
const MAX_TIMED: usize = 1000;

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Timing {
    /// Whether time counts for nothing just now.
    pub held: bool,
    /// The milliseconds that pass before the clock starts.
    pub inspection: u64,
}

impl<P: Playable> Play<P> {
    pub fn timing(&self, settings: &Settings) -> Timing {
        let (game, round) = (self.session(), self.session().round());
        let waits = settings.is_on(Setting::SPEED) && P::length(&game.moves) == 0;
        let held = self.is_previewing() || round.is_replay() || (waits && P::INSPECTION.is_none());
        let is_fresh = round.millis == 0 && !game.position().is_solved();
        let allowed = P::INSPECTION.filter(|_| waits && !held && is_fresh);
        Timing {
            held,
            inspection: allowed.map_or(0, |it| it.saturating_sub(round.inspected)),
        }
    }

    /// Lets time pass. The next move or [`Play::keep_clock`] stores it.
    pub fn spend(&mut self, millis: u64, settings: &Settings) {
        let Timing { held, inspection } = self.timing(settings);
        if !held {
            self.session.round_mut().inspected += millis.min(inspection);
            self.session.spend(millis.saturating_sub(inspection));
        }
    }
}

impl<P: Playable> Session<P> {
    /// Notes the clock for the moves from `cursor` on, if they are the player's own.
    pub(super) fn time_moves(&mut self, cursor: usize, own: bool) {
        let (count, round) = (self.moves.len(), self.round_mut());
        round.times.truncate(cursor);
        if P::HAS_PHASES && own && round.times.len() == cursor {
            round.times.resize(count.min(MAX_TIMED), round.millis);
        }
    }

    /// The time from the end of one count of moves to the end of another, if both were timed.
    pub(super) fn time_between(&self, from: usize, to: usize) -> Option<u64> {
        let times = &self.round().times;
        let at = |count: usize| {
            count
                .checked_sub(1)
                .map_or(Some(0), |it| times.get(it).copied())
        };
        Some(at(to)?.saturating_sub(at(from)?))
    }
}
