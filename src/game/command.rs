//! What a front end asks of a play, and what it is told of the outcome.

use serde::Deserialize;

use super::{
    Action, Answer, BoundedSolution, Change, Improvement, Job, Opening, Review, Terms, Wish,
    learn::Request,
};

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
    /// The same for the room before this one.
    Previous,
    Ask {
        wish: Wish,
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<_>", optional))]
        terms: Terms,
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
    /// Plays a stretch of the moves back beside the game, or other moves from where it begins.
    Preview {
        from: usize,
        to: usize,
        instead: Option<String>,
    },
    /// Keeps a shorter solution than the player's, marked as improved.
    KeepImproved {
        moves: String,
    },
    /// Closes the playback, at the position reached. After a preview, the game is as it was.
    TakeOver,
    /// Follows a change of settings.
    Refresh,
    /// Of these, `start` begins a game of its own, and `hint` asks for one.
    #[serde(untagged)]
    Act(Action),
}

impl From<Wish> for Command {
    fn from(wish: Wish) -> Self {
        let terms = Terms::default();
        Self::Ask { wish, terms }
    }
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
    pub improvement: Option<Improvement>,
}

impl Effects {
    pub(super) fn new(change: Change) -> Self {
        Self {
            change,
            jobs: Vec::new(),
            notice: None,
            hinted: false,
            queued: false,
            review: None,
            improvement: None,
        }
    }

    pub(super) fn say(&mut self, words: impl Into<String>) {
        self.notice = Some(words.into());
    }
}
