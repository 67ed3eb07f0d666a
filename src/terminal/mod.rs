//! The five puzzles in a terminal, over the same game layer and store as the browser.
//!
//! One loop sleeps until a key, a search's answer or the screen's own next deadline, and then draws
//! the screen that is showing: the home screen or a game.

mod boards;
mod burst;
mod canvas;
mod command;
mod dialog;
mod home;
mod inks;
mod input;
mod lettering;
mod play;
mod settings;
mod tty;

use std::{
    cell::RefCell,
    error::Error,
    io::{self, Write},
    rc::Rc,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use chrono::Local;
use ratatui::buffer::Buffer;

use crate::{
    game::{Daily, Opening, Start},
    puzzles::{Kind, with_puzzle},
    store::Store,
};
use canvas::Canvas;
use home::Home;
use inks::Depth;
use input::{Event, Input, Pointer};
use play::PlayScreen;
pub(crate) use tty::require_terminal;

/// The fewest columns and rows in which anything is drawn.
const SMALLEST: (i32, i32) = (40, 12);

/// Something that went wrong, in words for the player.
type TerminalError = Box<dyn Error>;

/// Which screen to show.
#[derive(Clone, Debug)]
pub(crate) enum Route {
    Home,
    Play(Kind, Box<Opening>),
    /// The first of these starts, with the others as its next games.
    Series(Kind, Vec<Start>),
    /// A file of rooms for Crates.
    Rooms {
        name: String,
        file: Vec<u8>,
    },
    Quit,
}

impl Route {
    pub fn play(kind: Kind, opening: Opening) -> Self {
        Self::Play(kind, Box::new(opening))
    }
}

/// The milliseconds since 1970 by the player's own clock.
fn local_millis() -> i64 {
    Local::now().naive_local().and_utc().timestamp_millis()
}

/// Today's daily puzzle.
fn daily() -> Opening {
    let date = Daily::at(local_millis()).to_string();
    Opening::Daily { date }
}

/// What every screen shares.
struct Context {
    store: Store,
    depth: Depth,
    /// Wakes the loop from another thread.
    events: Sender<Event>,
    /// What was copied last. Not every terminal has a clipboard, so it is printed at the end.
    copied: RefCell<String>,
}

trait Screen {
    fn draw(&mut self, canvas: &mut Canvas<'_>);

    /// Takes an input, and says where to go if it leads away.
    fn take(&mut self, input: Input) -> Option<Route>;

    /// Shows a passing message.
    fn say(&mut self, words: String);

    /// Stores what would be lost with the screen.
    fn leave(&mut self) {}

    /// Does what is due, and says how long the screen may then sleep if no input comes.
    fn tick(&mut self) -> Option<Duration> {
        None
    }
}

/// The screen that is showing, and what the mouse can reach on it.
struct App {
    context: Rc<Context>,
    screen: Box<dyn Screen>,
    pointer: Pointer,
}

impl App {
    fn new(context: Context, route: Route) -> Result<Self, TerminalError> {
        let context = Rc::new(context);
        Ok(Self {
            screen: open(&context, route)?,
            context,
            pointer: Pointer::default(),
        })
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, self.context.depth);
        match canvas.room_for(SMALLEST.0, SMALLEST.1) {
            Ok(_) => self.screen.draw(&mut canvas),
            Err(cramped) => canvas.complain(cramped),
        }
        self.pointer.spots = canvas.finish();
    }

    /// Returns whether to go on.
    fn take(&mut self, event: Event) -> bool {
        let input = self.pointer.read(event);
        let route = input.and_then(|input| match input {
            Input::Interrupt => Some(Route::Quit),
            input => self.screen.take(input),
        });
        if route.is_some() {
            self.screen.leave();
        }
        match route {
            Some(Route::Quit) => return false,
            Some(route) => match open(&self.context, route) {
                Ok(screen) => (self.screen, self.pointer) = (screen, Pointer::default()),
                Err(error) => self.screen.say(error.to_string()),
            },
            None => {}
        }
        true
    }
}

fn open(context: &Rc<Context>, route: Route) -> Result<Box<dyn Screen>, TerminalError> {
    let (kind, opening, series) = match route {
        Route::Home | Route::Quit => return Ok(Box::new(Home::open(context.clone())?)),
        Route::Play(kind, opening) => (kind, *opening, Vec::new()),
        Route::Series(kind, mut starts) => {
            let first = starts.drain(..starts.len().min(1)).next();
            (kind, Opening::Given(first.unwrap_or_default()), starts)
        }
        Route::Rooms { name, file } => {
            let key = context.store.transact(|it| it.add_rooms(&name, &file))?.key;
            (Kind::Crates, Opening::Collection { key }, Vec::new())
        }
    };
    with_puzzle!(kind, P => Ok(Box::new(PlayScreen::<P>::open(context.clone(), opening, series)?)))
}

/// Plays until the player quits. A game that cannot open is reported before the terminal is touched.
pub(crate) fn run(route: Route) -> Result<(), TerminalError> {
    let (sender, events) = mpsc::channel();
    let context = Context {
        store: Store::open_default()?,
        depth: Depth::of_terminal(),
        events: sender.clone(),
        copied: RefCell::default(),
    };
    let mut app = App::new(context, route)?;
    let mut tty = tty::Tty::take(sender)?;
    let outcome = show(&mut app, &mut tty, &events);
    // The store closes first, since giving back a terminal that has gone away may fail.
    app.screen.leave();
    let copied = app.context.copied.take();
    drop(app);
    drop(tty);
    if !copied.is_empty() {
        writeln!(io::stdout(), "{}", copied.trim_end())?;
    }
    outcome
}

fn show(app: &mut App, tty: &mut tty::Tty, events: &Receiver<Event>) -> Result<(), TerminalError> {
    loop {
        let sleep = app.screen.tick();
        tty.terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        let first = events.recv_timeout(sleep.unwrap_or(Duration::MAX)).ok();
        // Keys that came in a burst are all taken before the next drawing, so a slow line never lags.
        for event in first.into_iter().chain(events.try_iter()) {
            let changes_spots = event.is_click();
            if !app.take(event) {
                return Ok(());
            }
            if changes_spots {
                break;
            }
        }
    }
}
