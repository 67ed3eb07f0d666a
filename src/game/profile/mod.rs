//! All that a player has: games, saves, records, rooms, pictures, settings and drafts.
//!
//! What is kept under which key is decided here, over any database that offers [`Database`]. Every
//! write raises its document's revision, so that tabs and processes can tell when another has
//! written first. A document that does not read as its bucket's type is passed over and left alone.

mod backup;
mod bookmarks;
mod collections;
mod database;
mod drafts;
mod games;
mod merge;
mod own_rooms;
mod pictures;
mod records;
mod saves;
mod snapshots;
mod solves;
pub(crate) mod staged;
mod stages;
mod trash;

use std::{cell::Cell, marker::PhantomData};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, value::to_raw_value};

#[cfg(feature = "app")]
pub(crate) use backup::Backup;
pub(crate) use backup::Imported;
pub(crate) use collections::{Added, RoomList};
pub(crate) use database::{Bucket, Database, Json, Listing};
pub(crate) use drafts::{Draft, DraftKind, KeptDraft};
pub(crate) use games::Home;
pub(crate) use own_rooms::OwnRoom;
pub(crate) use pictures::{KeptPicture, PictureFile, TitledPicture};
pub(crate) use records::OwnSolution;
pub(crate) use saves::NamedSave;
pub(crate) use snapshots::Snapshots;
pub(crate) use solves::RealSolve;
pub(crate) use stages::StageRecord;
pub(crate) use trash::{Deleted, Trashed};

use super::{
    Game, GameError, Record, Round, Summary, digest, read_json,
    rooms::{Rooms, RoomsSummary},
    times::Solve,
};

/// The most bytes in a key.
pub(crate) const MAX_KEY: usize = 1024;

/// A bucket, with the types of its documents' summaries and bodies.
pub(crate) struct Typed<S, B>(Bucket, PhantomData<(S, B)>);

/// An empty object.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Nothing {}

const fn typed<S, B>(bucket: Bucket) -> Typed<S, B> {
    Typed(bucket, PhantomData)
}

/// By the game's id.
pub(crate) const GAMES: Typed<Summary, Game> = typed(Bucket::Games);
/// By `PUZZLE/NAME`.
const SAVES: Typed<Summary, Game> = typed(Bucket::Saves);
/// By category.
const RECORDS: Typed<Record, ()> = typed(Bucket::Records);
const COLLECTIONS: Typed<RoomsSummary, Rooms> = typed(Bucket::Collections);
/// By the room's category.
const SOLUTIONS: Typed<Vec<OwnSolution>, Nothing> = typed(Bucket::Solutions);
/// By `picture:TITLE`. The file is the summary, so that one list draws the whole gallery.
const PICTURES: Typed<PictureFile, Nothing> = typed(Bucket::Pictures);
/// By the setting's name, with its value as the summary.
pub(super) const SETTINGS: Typed<Value, ()> = typed(Bucket::Settings);
/// By `KIND:ID`.
const DRAFTS: Typed<Nothing, Draft> = typed(Bucket::Drafts);
/// By `PUZZLE/METHOD/STAGE`, or `PUZZLE/lesson`.
const STAGES: Typed<StageRecord, ()> = typed(Bucket::Stages);
/// By an id.
const SOLVES: Typed<Solve, Round> = typed(Bucket::Solves);
/// The summary is a game's id.
const BOOKMARKS: Typed<String, ()> = typed(Bucket::Bookmarks);
const TRASH: Typed<Deleted, Trashed> = typed(Bucket::Trash);

/// Where a game or a draft is kept, and the revision that its writer last saw there.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Slot {
    pub id: String,
    pub revision: i64,
}

/// A whole document of any bucket.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Document {
    #[serde(rename = "shelf")]
    pub bucket: Bucket,
    pub key: String,
    #[serde(skip)]
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "only the server's routes give it")
    )]
    pub revision: i64,
    pub updated: i64,
    pub summary: Json,
    pub body: Json,
}

/// The player's things, for the length of one transaction.
pub(crate) struct Profile<'a> {
    database: &'a dyn Database,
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
    read_json(json.get()).ok()
}

fn check_key(key: &str) -> Result<(), GameError> {
    match key.len() {
        1..=MAX_KEY => Ok(()),
        bytes => Err(GameError::Key(bytes)),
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

/// Documents of any shape, as the bucket routes and backups take them.
impl<'a> Profile<'a> {
    pub fn new(database: &'a dyn Database, now: i64, seed: u64) -> Self {
        let ids = Cell::new(0);
        Self {
            database,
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
        bucket: Bucket,
        limit: Option<u32>,
    ) -> Result<Vec<Listing<Json>>, GameError> {
        self.database.list(bucket, limit)
    }

    pub fn document(&self, bucket: Bucket, key: &str) -> Result<Option<Document>, GameError> {
        check_key(key)?;
        let found = self.database.listing(bucket, key)?;
        let found = found.zip(self.database.body(bucket, key)?);
        Ok(found.map(|(listing, body)| Document {
            bucket,
            key: listing.key,
            revision: listing.revision,
            updated: listing.updated,
            summary: listing.summary,
            body,
        }))
    }

    /// The document's revision, or 0 if there is none.
    fn revision(&self, bucket: Bucket, key: &str) -> Result<i64, GameError> {
        check_key(key)?;
        Ok(self
            .database
            .listing(bucket, key)?
            .map_or(0, |it| it.revision))
    }

    /// A time that makes a document its bucket's newest, even if the clock has been put back.
    fn latest_time(&self, bucket: Bucket) -> Result<i64, GameError> {
        let newest = self.database.list(bucket, Some(1))?.pop();
        Ok(newest.map_or(self.now, |it| self.now.max(it.updated.saturating_add(1))))
    }

    /// Writes a document and returns its revision. Given an `expected` revision, where 0 stands for
    /// no document, it refuses to write over any other.
    pub fn put_json(
        &self,
        bucket: Bucket,
        key: &str,
        (summary, body): (Json, Json),
        expected: Option<i64>,
    ) -> Result<i64, GameError> {
        let (stored, updated) = (self.revision(bucket, key)?, self.latest_time(bucket)?);
        if expected.is_some_and(|revision| revision != stored) {
            return Err(GameError::Conflict);
        }
        self.put_dated(bucket, key, updated, (summary, body))
    }

    /// The same for a document that was last changed at some other time than now.
    fn put_dated(
        &self,
        bucket: Bucket,
        key: &str,
        updated: i64,
        (summary, body): (Json, Json),
    ) -> Result<i64, GameError> {
        let (key, revision) = (key.into(), self.revision(bucket, key)? + 1);
        let listing = Listing {
            key,
            revision,
            updated,
            summary,
        };
        self.database.put(bucket, listing, body)?;
        Ok(revision)
    }

    /// Removes a document for good, if it is there.
    pub fn delete(&self, bucket: Bucket, key: &str) -> Result<(), GameError> {
        match self.revision(bucket, key)? {
            0 => Ok(()),
            _ => self.database.delete(bucket, key),
        }
    }

    /// The key to write under, and whether that makes a copy. It is the slot's own only if nobody
    /// else has written there, so that no work is ever written over.
    fn claim(
        &self,
        bucket: Bucket,
        slot: Option<&Slot>,
        prefix: &str,
    ) -> Result<(String, bool), GameError> {
        let fresh = format!("{prefix}{}", self.new_id());
        let Some(slot) = slot else {
            return Ok((fresh, false));
        };
        Ok(match self.revision(bucket, &slot.id)? {
            stored if stored == slot.revision => (slot.id.clone(), false),
            stored => (fresh, stored != 0),
        })
    }
}

/// Documents of their bucket's type.
impl Profile<'_> {
    /// Newest first.
    pub(super) fn list<S: DeserializeOwned, B>(
        &self,
        bucket: Typed<S, B>,
    ) -> Result<Vec<Listing<S>>, GameError> {
        self.newest(bucket, None)
    }

    fn newest<S: DeserializeOwned, B>(
        &self,
        bucket: Typed<S, B>,
        limit: Option<u32>,
    ) -> Result<Vec<Listing<S>>, GameError> {
        let listings = self.database.list(bucket.0, limit)?.into_iter();
        Ok(listings.filter_map(Listing::read).collect())
    }

    fn listing<S: DeserializeOwned, B>(
        &self,
        bucket: Typed<S, B>,
        key: &str,
    ) -> Result<Option<Listing<S>>, GameError> {
        Ok(self
            .database
            .listing(bucket.0, key)?
            .and_then(Listing::read))
    }

    fn summary<S: DeserializeOwned, B>(
        &self,
        bucket: Typed<S, B>,
        key: &str,
    ) -> Result<Option<S>, GameError> {
        Ok(self.listing(bucket, key)?.map(|listing| listing.summary))
    }

    pub(super) fn body<S, B: DeserializeOwned>(
        &self,
        bucket: Typed<S, B>,
        key: &str,
    ) -> Result<Option<B>, GameError> {
        Ok(self
            .database
            .body(bucket.0, key)?
            .as_ref()
            .and_then(from_json))
    }

    pub(super) fn put<S: Serialize, B: Serialize>(
        &self,
        bucket: Typed<S, B>,
        key: &str,
        summary: &S,
        body: &B,
    ) -> Result<i64, GameError> {
        self.put_json(bucket.0, key, (to_json(summary), to_json(body)), None)
    }
}
