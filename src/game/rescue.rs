//! The way back from a lost position.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Advice, Session, advise};
use crate::{
    puzzles::Playable,
    search::{Aim, Cancel, Effort},
};

/// The time for each position that is tried. It is no less than the coach then gives to that
/// position, so that the way back does not end in another warning.
const PROBE_TIME: Duration = Duration::from_millis(super::coach::WATCH_MILLIS);

/// The last place in a round that is not proven lost, or else the start.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rescue {
    pub cursor: usize,
    /// What is known of that place.
    pub advice: Advice,
}

impl<P: Playable> Session<P> {
    /// Finds it by bisection, since every position after a lost one is lost. A search that runs
    /// out of time proves nothing. `lost` is a count of moves after which the round is proven lost;
    /// without one, some place before the cursor is wanted all the same.
    pub fn rescue(&self, lost: Option<usize>, cancel: &Cancel) -> Rescue {
        let effort = Effort::in_play(Aim::First, cancel).within(PROBE_TIME);
        let probe = |cursor: usize| {
            let position = self.positions().nth(cursor);
            let position = position.expect("a probe lies no later than the cursor");
            let advice = Advice::of::<P>(advise(&position, None, &effort));
            Rescue { cursor, advice }
        };
        let evident = self.position().check_solvable().is_err();
        let mut lost = match lost.or(evident.then_some(self.round().cursor)) {
            Some(lost) => self.first_lost(lost),
            None => self.round().cursor,
        };
        let mut open = None::<Rescue>;
        // The fatal move is most often the last one.
        let mut cursor = lost.saturating_sub(1);
        loop {
            let found = probe(cursor);
            match found.advice {
                Advice::Unsolvable(_) if cursor == 0 => return found,
                Advice::Unsolvable(_) => lost = self.first_lost(cursor),
                _ => open = Some(found),
            }
            match open {
                Some(open) if open.cursor + 1 >= lost => return open,
                Some(ref open) => cursor = open.cursor.midpoint(lost),
                None => cursor = lost / 2,
            }
        }
    }

    /// The first place that it takes no search to prove lost, given one that is. A move that another
    /// takes back, such as a step that pushes nothing, loses nothing.
    fn first_lost(&self, lost: usize) -> usize {
        let (mut first, mut before) = (0, None::<P>);
        for (cursor, position) in self.positions().enumerate().take(lost.saturating_add(1)) {
            let leads_back = |step| {
                let mut after = position.clone();
                after.apply(step).is_ok() && Some(&after) == before.as_ref()
            };
            if !position.legal_moves().into_iter().any(leads_back) {
                first = cursor;
                if position.check_solvable().is_err() {
                    break;
                }
            }
            before = Some(position);
        }
        first
    }
}
