//! A game as lists show it.

use serde::{Deserialize, Serialize};

use super::{Round, Session};
use crate::{puzzles::Kind, puzzles::Playable};

/// What is known of a stored game without opening it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    pub puzzle: Kind,
    pub title: String,
    pub length: usize,
    pub millis: u64,
    pub won: bool,
    /// Absent where the first release wrote the game, or it has several starts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
}

/// How far a game has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Progress {
    /// The index of the round being played.
    pub round: usize,
    /// Whether the player has made anything of it: a move, a request for help, or its start.
    pub touched: bool,
    /// Whether there is play to carry on.
    pub unfinished: bool,
    /// The key by which its start finds it, if the start has a name.
    pub bookmark: Option<String>,
    /// What it shares with its saves and copies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lineage: Option<String>,
    /// Whether Learn is open in it, and it is no first lesson.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub learning: bool,
}

impl Summary {
    pub(super) fn is_touched(&self) -> bool {
        self.progress.as_ref().is_none_or(|it| it.touched)
    }

    pub(super) fn lineage(&self) -> Option<&str> {
        self.progress.as_ref()?.lineage.as_deref()
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.progress.as_ref().is_some_and(|it| it.unfinished)
    }
}

/// A position that the player brought is their work even before its first move.
fn is_touched(round: &Round) -> bool {
    let brought = round.origin.is_some() && !round.restarted;
    !round.is_replay() && (!round.moves.is_empty() || round.assisted || brought)
}

impl<P: Playable> Session<P> {
    pub fn summary(&self) -> Summary {
        Summary {
            puzzle: self.game().puzzle,
            title: self.title(),
            length: self.score(),
            millis: self.round().millis,
            won: self.is_won(),
            progress: self.game().has_one_start().then(|| self.progress()),
        }
    }

    /// A win finishes its round and the attempts before it, but not a later one.
    pub(super) fn progress(&self) -> Progress {
        let (rounds, present) = (&self.game().rounds, self.game().round);
        let open = |round: &Round| is_touched(round) && round.recorded.is_none();
        let since_win = rounds.iter().rev().take_while(|it| it.recorded.is_none());
        Progress {
            round: present,
            touched: rounds.iter().any(is_touched),
            unfinished: match self.is_won() {
                _ if self.is_lesson() => false,
                true => rounds[present + 1..].iter().any(open),
                false => is_touched(self.round()) || since_win.into_iter().any(open),
            },
            // A game that is only watched leaves the bookmark where it is.
            bookmark: self.bookmark().filter(|_| !self.round().is_only_watched()),
            lineage: self.game().lineage.clone(),
            learning: self.learning().is_some() && !self.is_lesson(),
        }
    }
}
