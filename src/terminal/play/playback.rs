//! Moves that lie ahead of the cursor, played one by one under keys for pause, step and speed.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use ratatui::crossterm::event::KeyCode;

use super::{Board, PlayScreen, Show, TerminalError};
use crate::game::{Action, Command};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 16.0, 0.5];
const STEP: Duration = Duration::from_millis(420);

pub(super) struct Playback {
    pub show: Show,
    /// The cursor before the first move and after the last.
    span: Range<usize>,
    pub paused: bool,
    speed: usize,
    stepped: Instant,
}

impl Playback {
    pub fn new(show: Show, span: Range<usize>) -> Self {
        Self {
            show,
            span,
            paused: false,
            speed: 0,
            stepped: Instant::now(),
        }
    }

    /// The time until the next move.
    pub fn wait(&self) -> Option<Duration> {
        let step = STEP.div_f32(SPEEDS[self.speed]);
        (!self.paused).then(|| step.saturating_sub(self.stepped.elapsed()))
    }

    pub fn progress(&self, cursor: usize) -> String {
        let label = match self.show {
            Show::Solution => "Solving",
            Show::Unscramble => "Unscrambling",
            Show::Pasted => "Playing",
        };
        let (made, total) = (cursor - self.span.start, self.span.len());
        format!("{label} {made}/{total} at {}×", SPEEDS[self.speed])
    }
}

impl<P: Board> PlayScreen<P> {
    /// Makes the playback's next move, if it is due. A dialog holds it up.
    pub(super) fn play_on(&mut self) -> Result<(), TerminalError> {
        let wait = self.playback.as_ref().and_then(Playback::wait);
        match wait == Some(Duration::ZERO) && self.dialog.is_none() {
            true => self.step(Action::Forward),
            false => Ok(()),
        }
    }

    fn step(&mut self, way: Action) -> Result<(), TerminalError> {
        self.send(Command::Act(way))?;
        let session = self.scene.session();
        self.playback.take_if(|playback| {
            playback.stepped = Instant::now();
            session.is_won() || session.round().cursor >= playback.span.end
        });
        Ok(())
    }

    /// Returns whether the key was one of the playback's.
    pub(super) fn steer_playback(&mut self, code: KeyCode) -> Result<bool, TerminalError> {
        let Some(playback) = &mut self.playback else {
            return Ok(false);
        };
        // RubicCube halts its Unscramble with H, and returns control with R.
        let code = match (playback.show, code) {
            (Show::Unscramble, KeyCode::Char('h')) => KeyCode::Char(' '),
            (Show::Unscramble, KeyCode::Char('r')) => KeyCode::Esc,
            _ => code,
        };
        match code {
            KeyCode::Char(' ') => playback.paused = !playback.paused,
            KeyCode::Char('+' | '=') => playback.speed = (playback.speed + 1) % SPEEDS.len(),
            KeyCode::Char('.') => {
                playback.paused = true;
                self.step(Action::Forward)?;
            }
            KeyCode::Char(',') => {
                playback.paused = true;
                if self.scene.session().round().cursor > playback.span.start {
                    self.step(Action::Back)?;
                }
            }
            KeyCode::Esc => self.playback = None,
            _ => return Ok(false),
        }
        Ok(true)
    }
}
