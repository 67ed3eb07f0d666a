//! The saved-game document. Every later release must open what this one writes.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Known;
use crate::{
    puzzle::{Malformed, Recipe},
    puzzles::Kind,
};

const VERSION: u32 = 1;

/// Earlier games are forgotten once they take more than this many bytes of a document. The game
/// before the present one, and the restarts of both, always stay.
const PAST_BYTES: usize = 64 << 10;

/// A game: the rounds that undo and redo pass through, and the place reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    /// The format's version, which also marks a file as ours.
    unscramble: u32,
    pub puzzle: Kind,
    pub(super) rounds: Vec<Round>,
    /// The round being played.
    pub(super) round: usize,
}

/// One attempt at one start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Round {
    pub start: String,
    /// The moves that made the start from a solved position, if known.
    pub scramble: String,
    pub title: String,
    pub recipe: Option<Recipe>,
    /// What the view keeps with the round, such as its picture.
    pub look: Value,
    /// Every move, also those undone.
    pub moves: String,
    /// How many of the moves are made.
    pub cursor: usize,
    /// Stretches of moves, from and up to, that one gesture made and that undo takes as one.
    pub runs: Vec<(usize, usize)>,
    /// The cursor at the time when the next round began.
    pub left_at: Option<usize>,
    /// The best solution known from the start.
    pub par: Option<Known>,
    /// The best solution known from the cursor.
    pub plan: Option<Known>,
    pub millis: u64,
    /// Whether the engine has shown or made a move for the player.
    pub assisted: bool,
    /// The shortest win of this round that the records have been given.
    pub recorded: Option<usize>,
    /// Whether this is the round before it, begun again.
    pub restarted: bool,
}

impl Game {
    pub(super) fn new(puzzle: Kind, round: Round) -> Self {
        Self {
            unscramble: VERSION,
            puzzle,
            rounds: vec![round],
            round: 0,
        }
    }

    /// Checks what does not depend on the puzzle.
    pub(super) fn check(&self) -> Result<(), Malformed> {
        if self.unscramble > VERSION {
            return Err(Malformed::new("this game was saved by a newer Unscramble"));
        }
        if self.round >= self.rounds.len() {
            return Err(Malformed::new("the saved game lacks its current round"));
        }
        Ok(())
    }

    /// Adds a round after the present one, in place of any that were undone.
    pub(super) fn begin(&mut self, round: Round) {
        self.rounds.truncate(self.round + 1);
        let left = &mut self.rounds[self.round];
        left.left_at = Some(left.cursor);
        self.rounds.push(round);
        let (mut bytes, mut games, mut keep) = (0, 0, 0);
        for (index, round) in self.rounds.iter().enumerate().rev() {
            bytes += serde_json::to_vec(round).map_or(0, |json| json.len());
            if !round.restarted {
                games += 1;
                if games > 2 && bytes > PAST_BYTES {
                    break;
                }
                keep = index;
            }
        }
        self.rounds.drain(..keep);
        self.round = self.rounds.len() - 1;
    }
}
