//! All that a player has: games, saves, records, rooms, pictures, settings and drafts.
//!
//! What is kept under which key is decided here, over any database that offers [`Shelves`]. Every
//! write raises its document's revision, so that tabs and processes can tell when another has
//! written first. A document that does not read as its shelf's type is passed over and left alone.

mod backup;
mod bookmarks;
mod collections;
mod drafts;
mod games;
mod merge;
mod own_rooms;
mod pictures;
mod records;
mod saves;
mod shelves;
#[cfg(any(site, test))]
pub(crate) mod staged;
mod trash;

use std::{cell::Cell, marker::PhantomData};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, value::to_raw_value};

pub(crate) use backup::{Backup, Imported};
pub(crate) use collections::{Added, RoomList};
pub(crate) use drafts::{Draft, DraftKind, KeptDraft};
pub(crate) use games::Home;
pub(crate) use own_rooms::OwnRoom;
pub(crate) use pictures::{KeptPicture, PictureFile, TitledPicture};
pub(crate) use records::OwnSolution;
pub(crate) use saves::NamedSave;
pub(crate) use shelves::{Json, Listing, Shelf, Shelves};
pub(crate) use trash::{Deleted, Trashed};

use super::{
    Game, Record, Refusal, Summary, digest,
    rooms::{Rooms, RoomsSummary},
};

/// The most bytes in a key.
pub(crate) const MAX_KEY: usize = 1024;

/// A shelf, with the types of its documents' summaries and bodies.
pub(crate) struct Typed<S, B>(Shelf, PhantomData<(S, B)>);

/// An empty object.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Nothing {}

const fn typed<S, B>(shelf: Shelf) -> Typed<S, B> {
    Typed(shelf, PhantomData)
}

/// By the game's id.
pub(crate) const GAMES: Typed<Summary, Game> = typed(Shelf::Games);
/// By `PUZZLE/NAME`.
const SAVES: Typed<Summary, Game> = typed(Shelf::Saves);
/// By category.
const RECORDS: Typed<Record, ()> = typed(Shelf::Records);
const COLLECTIONS: Typed<RoomsSummary, Rooms> = typed(Shelf::Collections);
/// By the room's category.
const SOLUTIONS: Typed<Vec<OwnSolution>, Nothing> = typed(Shelf::Solutions);
/// By `picture:TITLE`. The file is the summary, so that one list draws the whole gallery.
const PICTURES: Typed<PictureFile, Nothing> = typed(Shelf::Pictures);
/// By the setting's name, with its value as the summary.
pub(super) const SETTINGS: Typed<Value, ()> = typed(Shelf::Settings);
/// By `KIND:ID`.
const DRAFTS: Typed<Nothing, Draft> = typed(Shelf::Drafts);
/// The summary is a game's id.
const BOOKMARKS: Typed<String, ()> = typed(Shelf::Bookmarks);
const TRASH: Typed<Deleted, Trashed> = typed(Shelf::Trash);

/// Where a game or a draft is kept, and the revision that its writer last saw there.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Slot {
    pub id: String,
    pub revision: i64,
}

/// A whole document of any shelf.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Document {
    pub shelf: Shelf,
    pub key: String,
    #[serde(skip)]
    pub revision: i64,
    pub updated: i64,
    pub summary: Json,
    pub body: Json,
}

/// The player's things, for the length of one transaction.
pub(crate) struct Profile<'a> {
    shelves: &'a dyn Shelves,
    /// Milliseconds since 1970.
    now: i64,
    /// Random, and different in every transaction.
    seed: u64,
    ids: Cell<u32>,
}

fn to_json(value: &impl Serialize) -> Json {
    to_raw_value(value).expect("every document is plain data")
}

fn from_json<T: DeserializeOwned>(json: &Json) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}

fn check_key(key: &str) -> Result<(), Refusal> {
    match key.len() {
        1..=MAX_KEY => Ok(()),
        bytes => Err(Refusal::Key(bytes)),
    }
}

impl<S> Listing<S> {
    fn with<T>(self, summary: T) -> Listing<T> {
        Listing {
            key: self.key,
            revision: self.revision,
            updated: self.updated,
            summary,
        }
    }
}

impl Listing<Json> {
    fn read<S: DeserializeOwned>(self) -> Option<Listing<S>> {
        from_json(&self.summary).map(|summary| self.with(summary))
    }
}

/// Documents of any shape, as the shelf routes and backups take them.
impl<'a> Profile<'a> {
    pub fn new(shelves: &'a dyn Shelves, now: i64, seed: u64) -> Self {
        let ids = Cell::new(0);
        Self {
            shelves,
            now,
            seed,
            ids,
        }
    }

    /// Sixteen random hexadecimal digits.
    pub(super) fn new_id(&self) -> String {
        let count = self.ids.replace(self.ids.get() + 1);
        digest(&format!("{} {count}", self.seed))
    }

    /// Newest first.
    pub fn list_json(
        &self,
        shelf: Shelf,
        limit: Option<u32>,
    ) -> Result<Vec<Listing<Json>>, Refusal> {
        self.shelves.list(shelf, limit)
    }

    pub fn document(&self, shelf: Shelf, key: &str) -> Result<Option<Document>, Refusal> {
        check_key(key)?;
        let found = self.shelves.listing(shelf, key)?;
        let found = found.zip(self.shelves.body(shelf, key)?);
        Ok(found.map(|(listing, body)| Document {
            shelf,
            key: listing.key,
            revision: listing.revision,
            updated: listing.updated,
            summary: listing.summary,
            body,
        }))
    }

    /// The document's revision, or 0 if there is none.
    fn revision(&self, shelf: Shelf, key: &str) -> Result<i64, Refusal> {
        check_key(key)?;
        Ok(self
            .shelves
            .listing(shelf, key)?
            .map_or(0, |it| it.revision))
    }

    /// A time that makes a document its shelf's newest, even if the clock has been put back.
    fn latest_time(&self, shelf: Shelf) -> Result<i64, Refusal> {
        let newest = self.shelves.list(shelf, Some(1))?.pop();
        Ok(newest.map_or(self.now, |it| self.now.max(it.updated.saturating_add(1))))
    }

    /// Writes a document and returns its revision. Given an `expected` revision, where 0 stands for
    /// no document, it refuses to write over any other.
    pub fn put_json(
        &self,
        shelf: Shelf,
        key: &str,
        (summary, body): (Json, Json),
        expected: Option<i64>,
    ) -> Result<i64, Refusal> {
        let (stored, updated) = (self.revision(shelf, key)?, self.latest_time(shelf)?);
        if expected.is_some_and(|revision| revision != stored) {
            return Err(Refusal::Conflict);
        }
        self.put_dated(shelf, key, updated, (summary, body))
    }

    /// The same for a document that was last changed at some other time than now.
    fn put_dated(
        &self,
        shelf: Shelf,
        key: &str,
        updated: i64,
        (summary, body): (Json, Json),
    ) -> Result<i64, Refusal> {
        let (key, revision) = (key.into(), self.revision(shelf, key)? + 1);
        let listing = Listing {
            key,
            revision,
            updated,
            summary,
        };
        self.shelves.put(shelf, listing, body)?;
        Ok(revision)
    }

    /// Removes a document for good, if it is there.
    pub fn delete(&self, shelf: Shelf, key: &str) -> Result<(), Refusal> {
        match self.revision(shelf, key)? {
            0 => Ok(()),
            _ => self.shelves.delete(shelf, key),
        }
    }

    /// The key to write under, and whether that makes a copy. It is the slot's own only if nobody
    /// else has written there, so that no work is ever written over.
    fn claim(
        &self,
        shelf: Shelf,
        slot: Option<&Slot>,
        prefix: &str,
    ) -> Result<(String, bool), Refusal> {
        let fresh = format!("{prefix}{}", self.new_id());
        let Some(slot) = slot else {
            return Ok((fresh, false));
        };
        Ok(match self.revision(shelf, &slot.id)? {
            stored if stored == slot.revision => (slot.id.clone(), false),
            stored => (fresh, stored != 0),
        })
    }
}

/// Documents of their shelf's type.
impl Profile<'_> {
    /// Newest first.
    pub(super) fn list<S: DeserializeOwned, B>(
        &self,
        shelf: Typed<S, B>,
    ) -> Result<Vec<Listing<S>>, Refusal> {
        self.newest(shelf, None)
    }

    fn newest<S: DeserializeOwned, B>(
        &self,
        shelf: Typed<S, B>,
        limit: Option<u32>,
    ) -> Result<Vec<Listing<S>>, Refusal> {
        let listings = self.shelves.list(shelf.0, limit)?.into_iter();
        Ok(listings.filter_map(Listing::read).collect())
    }

    fn listing<S: DeserializeOwned, B>(
        &self,
        shelf: Typed<S, B>,
        key: &str,
    ) -> Result<Option<Listing<S>>, Refusal> {
        Ok(self.shelves.listing(shelf.0, key)?.and_then(Listing::read))
    }

    fn summary<S: DeserializeOwned, B>(
        &self,
        shelf: Typed<S, B>,
        key: &str,
    ) -> Result<Option<S>, Refusal> {
        Ok(self.listing(shelf, key)?.map(|listing| listing.summary))
    }

    pub(super) fn body<S, B: DeserializeOwned>(
        &self,
        shelf: Typed<S, B>,
        key: &str,
    ) -> Result<Option<B>, Refusal> {
        Ok(self
            .shelves
            .body(shelf.0, key)?
            .as_ref()
            .and_then(from_json))
    }

    pub(super) fn put<S: Serialize, B: Serialize>(
        &self,
        shelf: Typed<S, B>,
        key: &str,
        summary: &S,
        body: &B,
    ) -> Result<i64, Refusal> {
        self.put_json(shelf.0, key, (to_json(summary), to_json(body)), None)
    }
}
