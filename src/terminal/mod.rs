//! The five puzzles in a terminal, over the same game layer and store as the browser.
//!
//! One loop sleeps until a key, a search's answer or the screen's own next deadline, and then draws
//! the screen that is showing: the home screen or a game.

mod boards;
mod canvas;
mod command;
mod dialog;
mod home;
mod inks;
mod input;
mod lettering;
mod play;
mod rooms;
mod settings;
mod tty;

use std::{
    error::Error,
    rc::Rc,
    sync::mpsc::{self, Sender},
    time::Duration,
};

use ratatui::buffer::Buffer;

use crate::{
    game::Start,
    puzzles::{Kind, with_puzzle},
    store::Store,
};
use canvas::Canvas;
use home::Home;
use inks::Depth;
use input::{Event, Input, Pointer};
use play::Play;
pub(crate) use tty::require_terminal;

/// The fewest columns and rows in which anything is drawn.
const SMALLEST: (i32, i32) = (40, 12);

/// Something that went wrong, in words for the player.
type Trouble = Box<dyn Error>;

/// Which screen to show.
#[derive(Clone, Debug)]
pub(crate) enum Route {
    Home,
    Play(Kind, Opening),
    Quit,
}

/// Which game of a puzzle to take up.
#[derive(Clone, Debug)]
pub(crate) enum Opening {
    /// The last one played, or else a first game.
    Latest,
    Daily,
    /// The autosave with this id.
    Kept(String),
    /// The first of these, with the others as its next games.
    Starts(Vec<Start>),
    /// A file of rooms for Crates.
    Rooms {
        name: String,
        file: Vec<u8>,
    },
}

/// What every screen shares.
struct Context {
    store: Store,
    depth: Depth,
    /// Wakes the loop from another thread.
    events: Sender<Event>,
}

trait Screen {
    fn draw(&mut self, canvas: &mut Canvas<'_>);

    /// Takes an input, and says where to go if it leads away.
    fn take(&mut self, input: Input) -> Option<Route>;

    /// Shows a passing message.
    fn say(&mut self, words: String);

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
    fn new(context: Context, route: Route) -> Result<Self, Trouble> {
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
        match route {
            Some(Route::Quit) => return false,
            Some(route) => match open(&self.context, route) {
                Ok(screen) => (self.screen, self.pointer) = (screen, Pointer::default()),
                Err(trouble) => self.screen.say(trouble.to_string()),
            },
            None => {}
        }
        true
    }
}

fn open(context: &Rc<Context>, route: Route) -> Result<Box<dyn Screen>, Trouble> {
    Ok(match route {
        Route::Play(kind, opening) => {
            with_puzzle!(kind, P => Box::new(Play::<P>::open(context.clone(), opening)?))
        }
        Route::Home | Route::Quit => Box::new(Home::open(context)?),
    })
}

/// Plays until the player quits. A game that cannot open is reported before the terminal is touched.
pub(crate) fn run(route: Route) -> Result<(), Trouble> {
    let (sender, events) = mpsc::channel();
    let context = Context {
        store: Store::open_default()?,
        depth: Depth::of_terminal(),
        events: sender.clone(),
    };
    let mut app = App::new(context, route)?;
    let mut tty = tty::Tty::take(sender)?;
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
