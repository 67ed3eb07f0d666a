//! The saved-game document. Every later release must open what this one writes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, error::Category, json};

use super::{BoundedSolution, Origin, digest, learn::Learning, playback::Playback, read_json};
use crate::{
    puzzle::{Malformed, Recipe},
    puzzles::Kind,
};

const VERSION: u32 = 1;

/// Earlier starts are forgotten once they take more than this many bytes of a document. The start
/// before the present one, and the restarts of both, always stay.
const PAST_BYTES: usize = 64 << 10;

/// A game: the rounds that undo and redo pass through, and the place reached.
///
/// The front ends keep one start and its restarts in a game. The first release, and the routes that
/// it offered, also add rounds with other starts; [`Game::split`] takes such a game apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Game {
    /// The format's version, which also marks a file as ours.
    unscramble: u32,
    pub puzzle: Kind,
    pub(super) rounds: Vec<Round>,
    /// The round being played.
    pub(super) round: usize,
    /// The same in a game, its saves and all copies of either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) lineage: Option<String>,
    /// Whether the plan's first move stands as a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) hinting: bool,
    /// Set once Learn has been opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) learning: Option<Learning>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) playback: Option<Playback>,
}

/// One attempt at one start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Round {
    pub start: String,
    /// The moves that made the start from a solved position, if known.
    pub scramble: String,
    pub title: String,
    pub recipe: Option<Recipe>,
    /// How the player brought the start, if they did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// What the view keeps with the round, such as its picture. A restart without one has the look
    /// of the round before it: read it through [`Game::look`].
    #[cfg_attr(test, ts(type = "unknown"))]
    pub(super) look: Value,
    /// Every move, also those undone.
    pub moves: String,
    /// How many of the moves are made.
    pub cursor: usize,
    /// Stretches of moves, from and up to, that one gesture made and that undo takes as one.
    pub runs: Vec<(usize, usize)>,
    /// The cursor at the time when the next round began.
    pub left_at: Option<usize>,
    /// The best solution known from the start.
    pub par: Option<BoundedSolution>,
    /// The best solution known from the cursor.
    pub plan: Option<BoundedSolution>,
    pub millis: u64,
    /// The milliseconds of inspection that have passed.
    #[serde(skip_serializing_if = "is_zero")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub inspected: u64,
    /// The clock at each move, for a puzzle whose solves have phases.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub times: Vec<u64>,
    /// Whether the engine has shown or made a move for the player.
    pub assisted: bool,
    /// The moves of a win that was made before any help came.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unaided_win: Option<String>,
    /// The index from which the moves were queued to be watched, and not made by the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queued_from: Option<usize>,
    /// The shortest win of this round that the records have been given.
    pub recorded: Option<usize>,
    /// Whether this is the round before it, begun again.
    pub restarted: bool,
}

impl Round {
    /// Whether all its moves were put there to be watched.
    pub(super) fn is_only_watched(&self) -> bool {
        self.queued_from == Some(0)
    }

    /// Whether it shows a solve from the list, which the player has not taken over.
    pub(super) fn is_replay(&self) -> bool {
        self.origin == Some(Origin::Replayed) && self.is_only_watched()
    }
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

/// Why a file of ours does not read, in a player's words.
pub(super) fn damage(file: &str, error: &serde_json::Error) -> Malformed {
    let (line, column) = (error.line(), error.column());
    let cause = match error.classify() {
        Category::Eof => "it is cut short".into(),
        Category::Data => "a part of it is missing or wrong".into(),
        _ => format!("it cannot be read past line {line}, column {column}"),
    };
    Malformed::new(format!("{file} is damaged: {cause}"))
}

fn check_version(version: u32) -> Result<(), Malformed> {
    match version {
        0..=VERSION => Ok(()),
        _ => Err(Malformed::new("this game was saved by a newer Unscramble")),
    }
}

impl Game {
    pub(super) fn new(puzzle: Kind, round: Round) -> Self {
        Self {
            unscramble: VERSION,
            puzzle,
            rounds: vec![round],
            round: 0,
            lineage: None,
            hinting: false,
            learning: None,
            playback: None,
        }
    }

    /// Reads a saved game, and checks what does not depend on the puzzle.
    pub(super) fn read(text: &str) -> Result<Self, Malformed> {
        #[derive(Deserialize)]
        struct Mark {
            unscramble: u32,
        }
        let damaged = |error| damage("the saved game", &error);
        // A newer format need not have these fields.
        let mark: Mark = read_json(text).map_err(damaged)?;
        check_version(mark.unscramble)?;
        let game: Self = read_json(text).map_err(damaged)?;
        game.check().map(|()| game)
    }

    /// Checks what does not depend on the puzzle.
    pub(super) fn check(&self) -> Result<(), Malformed> {
        check_version(self.unscramble)?;
        if self.round >= self.rounds.len() {
            return Err(Malformed::new("the saved game lacks its current round"));
        }
        Ok(())
    }

    /// The index of the round that holds the present one's look.
    fn look_holder(&self) -> usize {
        let holds = |round: &Round| !round.restarted || !round.look.is_null();
        let holder = self.rounds[..=self.round].iter().rposition(holds);
        holder.unwrap_or(0)
    }

    /// What the view keeps with the present round.
    pub fn look(&self) -> &Value {
        &self.rounds[self.look_holder()].look
    }

    pub(super) fn set_look(&mut self, look: Value) {
        let holder = self.look_holder();
        self.rounds[holder].look = look;
    }

    /// Drops each restart's copy of the look before it.
    fn share_looks(&mut self) {
        let mut worn = 0;
        for index in 1..self.rounds.len() {
            let round = &self.rounds[index];
            if round.restarted && (round.look.is_null() || round.look == self.rounds[worn].look) {
                self.rounds[index].look = Value::Null;
            } else {
                worn = index;
            }
        }
    }

    pub(super) fn has_one_start(&self) -> bool {
        self.rounds.iter().skip(1).all(|round| round.restarted)
    }

    /// Makes a game of each start with its restarts. Gives the one being played, and then the
    /// others, each at its last round. The game must have passed [`Game::check`].
    pub(super) fn split(mut self) -> (Self, Vec<Self>) {
        self.share_looks();
        let (mut games, mut present) = (Vec::<Self>::new(), (0, 0));
        for (index, round) in self.rounds.into_iter().enumerate() {
            match games.last_mut().filter(|_| round.restarted) {
                Some(game) => {
                    game.round = game.rounds.len();
                    game.rounds.push(round);
                }
                None => games.push(Self::new(self.puzzle, round)),
            }
            if index == self.round {
                present = (games.len() - 1, games[games.len() - 1].round);
            }
        }
        let mut own = games.remove(present.0);
        (own.round, own.lineage, own.hinting) = (present.1, self.lineage, self.hinting);
        own.learning = self.learning;
        own.playback = self.playback;
        (own, games)
    }

    /// The same for two games that differ at most in their clocks and in what searches have found.
    pub(super) fn fingerprint(&self) -> String {
        let play = |round: &Round| {
            let Round { start, title, .. } = round;
            json!([start, title, round.moves, round.cursor, round.assisted])
        };
        let rounds: Vec<_> = self.rounds.iter().map(play).collect();
        digest(&json!([self.puzzle, self.round, self.look(), rounds]).to_string())
    }

    /// Adds a round after the present one, in place of any that were undone.
    pub(super) fn begin(&mut self, round: Round) {
        self.playback = None;
        self.rounds.truncate(self.round + 1);
        let left = &mut self.rounds[self.round];
        left.left_at = Some(left.cursor);
        self.rounds.push(round);
        self.share_looks();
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
