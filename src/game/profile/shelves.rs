//! What a database must offer: JSON documents on shelves, by key. It decides nothing.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::Refusal;

/// A kind of document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shelf {
    /// Autosaves.
    Games,
    /// Games that the player has named.
    Saves,
    Records,
    Collections,
    Solutions,
    Pictures,
    Settings,
    Drafts,
    /// For each start that has a name, the game that it resumes.
    Bookmarks,
    /// What was deleted or replaced lately.
    Trash,
}

impl Shelf {
    /// Those that hold what the player has. The others are the profile's own books.
    pub const PLAYERS: [Self; 8] = [
        Self::Games,
        Self::Saves,
        Self::Records,
        Self::Collections,
        Self::Solutions,
        Self::Pictures,
        Self::Settings,
        Self::Drafts,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Saves => "saves",
            Self::Records => "records",
            Self::Collections => "collections",
            Self::Solutions => "solutions",
            Self::Pictures => "pictures",
            Self::Settings => "settings",
            Self::Drafts => "drafts",
            Self::Bookmarks => "bookmarks",
            Self::Trash => "trash",
        }
    }
}

/// A document without its body.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listing<S> {
    pub key: String,
    /// Counts the writes, from 1.
    pub revision: i64,
    /// Milliseconds since 1970.
    pub updated: i64,
    pub summary: S,
}

/// JSON that has not been read.
pub(crate) type Json = Box<RawValue>;

/// A database, within one transaction.
pub(crate) trait Shelves {
    /// Newest first.
    fn list(&self, shelf: Shelf, limit: Option<u32>) -> Result<Vec<Listing<Json>>, Refusal>;

    fn listing(&self, shelf: Shelf, key: &str) -> Result<Option<Listing<Json>>, Refusal>;

    fn body(&self, shelf: Shelf, key: &str) -> Result<Option<Json>, Refusal>;

    fn put(&self, shelf: Shelf, listing: Listing<Json>, body: Json) -> Result<(), Refusal>;

    fn delete(&self, shelf: Shelf, key: &str) -> Result<(), Refusal>;
}
