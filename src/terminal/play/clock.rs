//! The time that a round is played for.

use std::time::{Duration, Instant};

pub(super) struct Clock {
    /// Whether the terminal has the focus, as far as it says.
    pub watched: bool,
    since: Option<Instant>,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            watched: true,
            since: None,
        }
    }
}

impl Clock {
    /// Returns the milliseconds run since the last lap, and runs on only if the game is in play.
    pub fn lap(&mut self, in_play: bool) -> u64 {
        let since = self.since.unwrap_or_else(Instant::now);
        let millis = since.elapsed().as_millis() as u64;
        self.since = (in_play && self.watched).then(|| since + Duration::from_millis(millis));
        millis
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }
}
