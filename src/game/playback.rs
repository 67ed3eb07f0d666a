//! Moves that were queued to be watched. The playback is part of the game, so it outlasts a reload,
//! and it stays open at its last move until the player takes over.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Session;
use crate::puzzles::Playable;

/// The most moves that are listed at once.
const PAGE: usize = 1000;
/// The most comments that are kept, and the most characters of each.
const MAX_COMMENTS: usize = 200;
const MAX_COMMENT: usize = 120;

/// What a playback shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Show {
    /// Moves that the player brought.
    #[default]
    Replay,
    Solution,
    Unscramble,
    /// The player's solution, as the solver has shortened it.
    Improved,
    /// In a preview: the player's moves, and others in their place.
    Own,
    Alternative,
}

/// An open playback. It runs to the round's last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Playback {
    pub show: Show,
    /// The cursor before its first move.
    from: usize,
    /// Each with the count of the playback's moves that come before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<(usize, String)>,
}

/// A playback as a front end lists it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Transcript {
    #[serde(flatten)]
    playback: Playback,
    made: usize,
    total: usize,
    ended: bool,
    /// All the moves or, of very many, those around the next one.
    moves: Vec<String>,
    /// How many come before those.
    earlier: usize,
}

/// The words after `//`, unless that is part of a link.
fn comment_on(line: &str) -> Option<&str> {
    let (before, words) = line.split_once("//")?;
    Some(words.trim()).filter(|words| !words.is_empty() && !before.ends_with(':'))
}

impl<P: Playable> Session<P> {
    /// Opens a playback of the moves ahead of the cursor, which were read from `text`.
    pub(super) fn open_playback(&mut self, show: Show, text: &str) {
        let (mut comments, mut moves) = (Vec::new(), 0);
        let (mut counted, mut end) = (0, 0);
        let lines = text.split_inclusive('\n').filter_map(|line| {
            end += line.len();
            Some((end, comment_on(line)?))
        });
        for (end, words) in lines.take(MAX_COMMENTS) {
            // Within brackets a comment has no place among the moves.
            if let Ok(since) = self.position().parse_moves(&text[counted..end]) {
                (moves, counted) = (moves + since.len(), end);
                comments.push((moves, words.chars().take(MAX_COMMENT).collect()));
            }
        }
        self.game.playback = Some(Playback {
            show,
            from: self.round().cursor,
            comments,
        });
    }

    pub(super) fn close_playback(&mut self) {
        self.game.playback = None;
    }

    /// The open playback, and the indices of its moves.
    pub fn playback(&self) -> Option<(&Playback, Range<usize>)> {
        let playback = self.game.playback.as_ref();
        let playback = playback.filter(|it| it.from <= self.round().cursor)?;
        Some((playback, playback.from..self.moves.len()))
    }

    /// Whether the playback has another move to show.
    pub fn is_playing_back(&self) -> bool {
        self.playback().is_some() && !self.ahead().is_empty() && !self.is_won()
    }

    pub(super) fn transcript(&self) -> Option<Transcript> {
        let (playback, span) = self.playback()?;
        let made = self.round().cursor - span.start;
        let earlier = made.min(span.len().saturating_sub(1)) / PAGE * PAGE;
        let listed = self.moves[span.clone()].iter().skip(earlier).take(PAGE);
        Some(Transcript {
            playback: playback.clone(),
            made,
            total: span.len(),
            ended: !self.is_playing_back(),
            moves: listed.map(|&step| P::format_moves(&[step])).collect(),
            earlier,
        })
    }
}
