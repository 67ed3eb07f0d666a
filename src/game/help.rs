//! What counts as help.
//!
//! A round is helped once the engine has shown or made a move in it, or moves were pasted into it.
//! That does not reach back to a win already made, nor on to a restart. A win whose last move the
//! player only watched is not theirs at all.

use super::{Game, Session};
use crate::puzzles::Playable;

impl<P: Playable> Session<P> {
    pub(super) fn note_help(&mut self) {
        if self.round().assisted {
            return;
        }
        // The win may lie ahead of the cursor, to be redone.
        let mut end = self.position().clone();
        let won = end.apply_all(&self.moves[self.round().cursor..]).is_ok() && end.is_solved();
        let unaided_win = won.then(|| P::format_moves(&self.moves));
        let round = self.round_mut();
        (round.assisted, round.unaided_win) = (true, unaided_win);
    }

    /// Takes over the help, the win and the time that a copy of this round has had. So going back to a
    /// save counts as undoing to there does.
    pub(super) fn inherit(&mut self, copy: &Game) {
        let Some(later) = copy.rounds.get(self.game().round) else {
            return;
        };
        if later.assisted {
            self.note_help();
        }
        if !self.is_won() {
            let round = self.round_mut();
            round.recorded = round.recorded.into_iter().chain(later.recorded).min();
            round.millis = round.millis.max(later.millis);
        }
    }

    /// Whether the moves made had help.
    pub fn is_assisted(&self) -> bool {
        let round = self.round();
        let was_won_alone = |moves: &String| self.is_won() && *moves == self.made_text();
        round.assisted && !round.unaided_win.as_ref().is_some_and(was_won_alone)
    }

    /// Whether the last move made was one that the player only watched.
    pub(super) fn is_watched(&self) -> bool {
        let round = self.round();
        round.queued_from.is_some_and(|first| first < round.cursor)
    }
}
