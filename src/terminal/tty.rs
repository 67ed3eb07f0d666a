//! Taking the terminal over, and giving it back however the program ends.

use std::{
    env,
    io::{self, IsTerminal, Stdout},
    panic, process,
    sync::mpsc::Sender,
    thread,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use ratatui::{
    Terminal,
    backend::CrosstermBackend,
    crossterm::{
        cursor::Show,
        event::{
            self, DisableBracketedPaste, DisableFocusChange, DisableMouseCapture,
            EnableBracketedPaste, EnableFocusChange, EnableMouseCapture,
        },
        execute,
        style::{Print, ResetColor},
        terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
    },
};

use super::{Event, TerminalError, burst};
use crate::signals;

/// The status with which Rust ends a program that panics.
const PANICKED: i32 = 101;

/// Refuses output that cannot show a game.
pub(crate) fn require_terminal() -> Result<(), TerminalError> {
    let advice = "run `unscramble` to play in the browser, or `unscramble show` to print a board";
    if !io::stdout().is_terminal() {
        return Err(format!("play needs a terminal, and its output is not one; {advice}").into());
    }
    if env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(format!("this terminal cannot move its cursor (TERM=dumb); {advice}").into());
    }
    Ok(())
}

/// The terminal in raw mode on its alternate screen, until this is dropped.
pub(super) struct Tty {
    pub terminal: Terminal<CrosstermBackend<Stdout>>,
}

impl Tty {
    /// Takes the terminal, and passes on its events from a thread that sleeps between them.
    pub fn take(events: Sender<Event>) -> io::Result<Self> {
        let terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // After a panic on another thread, the game would go on drawing over the shell.
            process::exit(PANICKED);
        }));
        let stops = events.clone();
        signals::on_stop(move |_| drop(stops.send(Event::Stop)))?;
        enable_raw_mode()?;
        let tty = Self { terminal };
        execute!(io::stdout(), EnterAlternateScreen)?;
        // A terminal that lacks these still plays.
        let _ = execute!(
            io::stdout(),
            EnableMouseCapture,
            EnableFocusChange,
            EnableBracketedPaste
        );
        thread::Builder::new().spawn(move || {
            let send = |event| events.send(Event::Terminal(event)).is_ok();
            while read().is_ok_and(|read| read.into_iter().all(send)) {}
            let _ = events.send(Event::Stop);
        })?;
        Ok(tty)
    }
}

/// Asks the terminal to put text on the clipboard, by OSC 52. It does not say whether it did.
pub(super) fn copy(text: &str) -> io::Result<()> {
    let request = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text));
    execute!(io::stdout(), Print(request))
}

/// Waits for the next events. Other systems than Windows mark a paste themselves.
fn read() -> io::Result<Vec<event::Event>> {
    let mut events = vec![event::read()?];
    if cfg!(windows) && burst::typed(&events[0]).is_some() {
        while event::poll(burst::GAP)? {
            events.push(event::read()?);
        }
    }
    Ok(burst::gather(events))
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried whatever became of the others: the terminal may be gone.
fn restore() {
    let mut out = io::stdout();
    let _ = execute!(
        out,
        DisableMouseCapture,
        DisableFocusChange,
        DisableBracketedPaste
    );
    let _ = execute!(out, ResetColor, LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}
