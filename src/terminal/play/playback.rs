//! Moves that lie ahead of the cursor, played one by one under keys for pause, step and speed.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::KeyCode;

use super::{Board, PlayScreen, TerminalError};
use crate::game::{Action, Command, Show};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 16.0, 0.5];
const STEP: Duration = Duration::from_millis(420);

/// How fast the game's playback goes.
pub(super) struct Pace {
    pub paused: bool,
    speed: usize,
    stepped: Instant,
}

impl Pace {
    pub fn new(paused: bool) -> Self {
        Self {
            paused,
            speed: 0,
            stepped: Instant::now(),
        }
    }

    pub fn progress(&self, show: Show, made: usize, total: usize) -> String {
        let label = match show {
            Show::Solution => "Solving",
            Show::Unscramble => "Unscrambling",
            Show::Replay => "Playing",
            Show::Improved => "Improved",
            Show::Own => "Your moves",
            Show::Alternative => "The other way",
        };
        format!("{label} {made}/{total} at {}×", SPEEDS[self.speed])
    }
}

impl<P: Board> PlayScreen<P> {
    /// The time until the playback's next move. A dialog holds it up.
    pub(super) fn next_step_in(&self) -> Option<Duration> {
        let (session, pace) = (self.scene.session(), &self.pace);
        let runs = session.is_playing_back() && !pace.paused && self.dialog.is_none();
        runs.then(|| (STEP.div_f32(SPEEDS[pace.speed])).saturating_sub(pace.stepped.elapsed()))
    }

    /// Makes the playback's next move, if it is due.
    pub(super) fn play_on(&mut self) -> Result<(), TerminalError> {
        if self.next_step_in() == Some(Duration::ZERO) {
            self.send(Command::Act(Action::Forward))?;
            self.pace.stepped = Instant::now();
        }
        Ok(())
    }

    /// Returns whether the key was one of the playback's.
    pub(super) fn steer_playback(&mut self, code: KeyCode) -> Result<bool, TerminalError> {
        let session = self.scene.session();
        let Some((playback, _)) = session.playback() else {
            return Ok(false);
        };
        let (pace, goes_on) = (&mut self.pace, session.is_playing_back());
        // RubicCube halts its Unscramble with H, and returns control with R.
        let code = match (playback.show, code) {
            (Show::Unscramble, KeyCode::Char('h')) if goes_on => KeyCode::Char(' '),
            (Show::Unscramble, KeyCode::Char('u' | '0')) if goes_on && pace.paused => {
                KeyCode::Char(' ')
            }
            (Show::Unscramble, KeyCode::Char('r')) => KeyCode::Esc,
            _ => code,
        };
        match code {
            KeyCode::Char(' ') if goes_on => pace.paused = !pace.paused,
            KeyCode::Char('+' | '=') => pace.speed = (pace.speed + 1) % SPEEDS.len(),
            KeyCode::Char(key @ ('.' | ',')) => {
                pace.paused = true;
                let way = if key == '.' {
                    Action::Forward
                } else {
                    Action::Back
                };
                self.send(Command::Act(way))?;
            }
            KeyCode::Esc => self.send(Command::TakeOver)?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}
