//! What a database must offer: JSON documents, by bucket and key. It decides nothing.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::GameError;

/// A kind of document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Bucket {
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
    /// What the player has managed in Learn.
    Stages,
    /// Each win, with its time.
    Solves,
    /// For each start that has a name, the game that it resumes.
    Bookmarks,
    /// What was deleted or replaced lately.
    Trash,
}

impl Bucket {
    /// Those that hold what the player has. The others are the profile's own books.
    pub const PLAYERS: [Self; 10] = [
        Self::Games,
        Self::Saves,
        Self::Records,
        Self::Collections,
        Self::Solutions,
        Self::Pictures,
        Self::Settings,
        Self::Drafts,
        Self::Stages,
        Self::Solves,
    ];

    #[cfg(feature = "app")]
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
            Self::Stages => "stages",
            Self::Solves => "solves",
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
pub(crate) trait Database {
    /// Newest first.
    fn list(&self, bucket: Bucket, limit: Option<u32>) -> Result<Vec<Listing<Json>>, GameError>;

    fn listing(&self, bucket: Bucket, key: &str) -> Result<Option<Listing<Json>>, GameError>;

    fn body(&self, bucket: Bucket, key: &str) -> Result<Option<Json>, GameError>;

    fn put(&self, bucket: Bucket, listing: Listing<Json>, body: Json) -> Result<(), GameError>;

    fn delete(&self, bucket: Bucket, key: &str) -> Result<(), GameError>;
}
