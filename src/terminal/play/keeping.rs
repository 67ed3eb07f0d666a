//! Taking a game up from the store, and keeping it there: autosaves and named saves.

use std::collections::{HashSet, VecDeque};

use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde_json::{Value, value::to_raw_value};

use super::{Board, Opening, Play, Screen, Settings, Trouble};
use crate::{
    game::{Session, Start, Summary, Win},
    puzzle::Recipe,
    store::{self, Shelf, Store},
    terminal::rooms::{Place, Rooms},
};

/// Where a game's autosave is, and the revision that this program last saw there.
pub(super) struct Slot {
    id: String,
    revision: i64,
}

/// The keys and summaries on a shelf, newest first, without those that are not a `T`.
pub(in crate::terminal) fn summaries<T: DeserializeOwned>(
    store: &Store,
    shelf: Shelf,
) -> Result<Vec<(String, T)>, Trouble> {
    let listings = store.list(shelf, None)?.into_iter();
    let read = |text: &str| serde_json::from_str(text).ok();
    Ok(listings
        .filter_map(|listing| Some((listing.key, read(listing.summary.get())?)))
        .collect())
}

/// The start that a recipe makes from a new seed.
pub(super) fn seeded(recipe: Recipe) -> Result<Start, Trouble> {
    let seed = getrandom::u64().map_err(|error| format!("no seed is at hand: {error}"))?;
    let seed = format!("{seed:016x}");
    Ok(Start {
        recipe: Some(Recipe { seed, ..recipe }.index(0)),
        ..Start::default()
    })
}

/// The date where the player is, which SQLite knows and the standard library does not.
pub(super) fn today() -> rusqlite::Result<String> {
    Connection::open_in_memory()?.query_row("SELECT date('now', 'localtime')", [], |row| row.get(0))
}

fn resume<P: Board>(store: &Store, shelf: Shelf, key: &str) -> Result<(Session<P>, Slot), Trouble> {
    let kept = store.get(shelf, key)?.ok_or("that game has been deleted")?;
    let session = Session::open(serde_json::from_str(kept.body.get())?)?;
    let (id, revision) = (key.into(), kept.revision);
    Ok((session, Slot { id, revision }))
}

/// The newest autosave of this puzzle that is wanted and still opens.
fn latest<P: Board>(
    store: &Store,
    wanted: impl Fn(&Summary) -> bool,
) -> Result<Option<(Session<P>, Slot)>, Trouble> {
    let games = summaries::<Summary>(store, Shelf::Games)?.into_iter();
    let mut own = games.filter(|(_, game)| game.puzzle.name() == P::NAME && wanted(game));
    Ok(own.find_map(|(id, _)| resume(store, Shelf::Games, &id).ok()))
}

/// The first room that has no record or, if all have, the first.
fn first_unsolved(store: &Store, rooms: &Rooms) -> Result<Start, Trouble> {
    let records = store.list(Shelf::Records, None)?.into_iter();
    let solved: HashSet<String> = records.map(|record| record.key).collect();
    let playable = (rooms.rooms.iter().enumerate())
        .filter_map(|(index, room)| Some((solved.contains(room.category.as_ref()?), index)));
    rooms.start(playable.min().map_or(0, |(_, index)| index))
}

/// A game, its autosave if it has one, and the games that follow it.
type TakenUp<P> = (Session<P>, Option<Slot>, VecDeque<Start>);

pub(super) fn take_up<P: Board>(
    store: &Store,
    settings: &Settings,
    opening: Opening,
) -> Result<TakenUp<P>, Trouble> {
    let dress = |start| P::dress(start, settings, &Value::Null);
    let mut queue = VecDeque::new();
    let (kept, start) = match opening {
        Opening::Kept(id) => (Some(resume(store, Shelf::Games, &id)?), Start::default()),
        Opening::Latest => {
            let first = seeded(Recipe::default().preset(P::FIRST_PRESET))?;
            (latest(store, |_| true)?, dress(first))
        }
        // The daily puzzle is the same for everyone, so no setting may dress it.
        Opening::Daily => {
            let date = today()?;
            let title = format!("Daily {date}");
            let kept = latest(store, |game| game.title == title)?;
            let start = Start {
                recipe: Some(Recipe::seeded(format!("daily-{date}")).preset(P::DAILY_PRESET)),
                title: Some(title),
                ..Start::default()
            };
            (kept, start)
        }
        Opening::Starts(starts) => {
            queue = starts.into();
            (None, queue.pop_front().unwrap_or_default())
        }
        Opening::Rooms { name, file } => {
            let rooms = Rooms::add(store, &name, &file)?;
            let kept = latest(store, |game| game.title.ends_with(&rooms.title))?;
            let kept = kept.filter(|(session, _): &(Session<P>, _)| {
                let place = Place::of(session.round());
                !session.is_won() && place.is_some_and(|place| place.collection == rooms.key)
            });
            (kept, first_unsolved(store, &rooms)?)
        }
    };
    Ok(match kept {
        Some((session, slot)) => (session, Some(slot), queue),
        None => (Session::new(start)?, None, queue),
    })
}

impl<P: Board> Play<P> {
    pub(super) fn autosave(&mut self, win: Option<Win>) -> Result<(), Trouble> {
        let (store, session) = (&self.scene.context.store, &self.scene.session);
        let id = self.slot.as_ref().map(|slot| slot.id.as_str());
        let revision = self.slot.as_ref().map_or(0, |slot| slot.revision);
        let saved = store
            .autosave(
                id,
                revision,
                session.game(),
                &session.summary(),
                win.as_ref(),
            )
            .map_err(|error| format!("the game is not saved: {error}"))?;
        if saved.forked {
            self.say("This game has moved on elsewhere, so you are now playing a copy.".into());
        }
        self.record = saved.record.or(self.record.take());
        let (id, revision) = (saved.id, saved.revision);
        self.slot = Some(Slot { id, revision });
        Ok(())
    }

    /// Keeps the game under a name, or under that name with a number if it is taken.
    pub(super) fn save_as(&mut self, name: &str) -> Result<(), Trouble> {
        let (store, session) = (&self.scene.context.store, &self.scene.session);
        let name = match name {
            "" => session.title(),
            name => name.into(),
        };
        let summary = to_raw_value(&session.summary())?;
        let game = to_raw_value(session.game())?;
        let mut free = name.clone();
        for copy in 2.. {
            let key = format!("{}/{free}", P::NAME);
            match store.put(Shelf::Saves, &key, &summary, &game, Some(0)) {
                Ok(_) => break,
                Err(store::Error::Conflict) => free = format!("{name} ({copy})"),
                Err(error) => return Err(error.into()),
            }
        }
        self.say(format!("Saved as “{free}”."));
        Ok(())
    }

    /// Carries on from a named save in a new autosave, so that the save stays as it is.
    pub(super) fn load(&mut self, key: &str) -> Result<(), Trouble> {
        (self.scene.session, _) = resume(&self.scene.context.store, Shelf::Saves, key)?;
        (self.slot, self.playback, self.coach) = Default::default();
        self.moved(false);
        self.autosave(None)
    }
}
