//! Deletion that can be undone.

use serde::{Deserialize, Serialize};

use super::{
    Bucket, Document, Draft, Listing, Profile, TRASH, from_json, pictures::title_in, saves::name_in,
};
use crate::game::{
    GameError, Summary,
    rooms::RoomsSummary,
    times::{Solve, Time},
};

/// How many things the trash holds. The oldest then go for good.
const KEPT: usize = 100;

/// What a thing in the trash is.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Deleted {
    /// A word or two, such as “Saved game”.
    pub kind: String,
    pub name: String,
    /// Whether a later version took its place.
    pub replaced: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Trashed {
    pub(super) document: Document,
    /// Where one of the player's own rooms stood among them. The document holds that room alone.
    pub(super) index: Option<usize>,
}

fn describe(document: &Document) -> (&'static str, Option<String>) {
    let Document {
        key, summary, body, ..
    } = document;
    let game = |it: Summary| format!("{}: {}", it.puzzle.title(), it.title);
    match document.bucket {
        Bucket::Games => ("Game", from_json(summary).map(game)),
        Bucket::Saves => ("Saved game", Some(name_in(key).into())),
        Bucket::Collections => (
            "Collection",
            from_json(summary).map(|it: RoomsSummary| it.title),
        ),
        Bucket::Pictures => ("Picture", Some(title_in(key).into())),
        Bucket::Drafts => ("Draft", from_json(body).map(|it: Draft| it.title().into())),
        Bucket::Solves => {
            let name = |it: Solve| format!("{} in {}", it.title, Time::exact(it.millis));
            ("Solve", from_json(summary).map(name))
        }
        _ => ("Document", Some(key.clone())),
    }
}

impl Profile<'_> {
    /// The latest first.
    pub fn trash(&self) -> Result<Vec<Listing<Deleted>>, GameError> {
        self.list(TRASH)
    }

    /// Moves a document to the trash, and gives its key there. `None` if it was gone already.
    pub fn remove(&self, bucket: Bucket, key: &str) -> Result<Option<String>, GameError> {
        let trashed = self.copy_to_trash(bucket, key, false)?;
        self.delete(bucket, key)?;
        Ok(trashed)
    }

    pub(super) fn copy_to_trash(
        &self,
        bucket: Bucket,
        key: &str,
        replaced: bool,
    ) -> Result<Option<String>, GameError> {
        let Some(document) = self.document(bucket, key)? else {
            return Ok(None);
        };
        let (kind, name) = describe(&document);
        let (kind, name) = (kind.into(), name.unwrap_or_default());
        let trashed = Trashed {
            document,
            index: None,
        };
        self.discard(
            &Deleted {
                kind,
                name,
                replaced,
            },
            &trashed,
        )
        .map(Some)
    }

    pub(super) fn discard(&self, what: &Deleted, trashed: &Trashed) -> Result<String, GameError> {
        let key = self.new_id();
        self.put(TRASH, &key, what, trashed)?;
        for old in self.trash()?.iter().skip(KEPT) {
            self.delete(Bucket::Trash, &old.key)?;
        }
        Ok(key)
    }

    /// Puts a thing back, beside anything that has taken its place. Doing so twice does nothing more.
    pub fn recover(&self, key: &str) -> Result<(), GameError> {
        let Some(Trashed { document, index }) = self.body(TRASH, key)? else {
            return Ok(());
        };
        match index.zip(from_json(&document.body)) {
            Some((index, rooms)) => drop(self.join_own_rooms(rooms, Some(index))?),
            None => drop(self.merge(document)?),
        }
        self.delete(Bucket::Trash, key)
    }

    /// The same, but what took its place goes to the trash in turn.
    pub fn revert(&self, key: &str) -> Result<(), GameError> {
        if self.summary(TRASH, key)?.is_some_and(|it| it.replaced)
            && let Some(Trashed {
                document,
                index: None,
            }) = self.body(TRASH, key)?
        {
            self.copy_to_trash(document.bucket, &document.key, true)?;
            self.delete(document.bucket, &document.key)?;
        }
        self.recover(key)
    }
}
