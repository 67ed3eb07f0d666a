//! Documents by shelf and key: list, get, put and delete.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::{
    Connection, OptionalExtension, Row, ToSql, params,
    types::{ToSqlOutput, Type},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Error, Store};

/// The most bytes in a key.
pub(super) const MAX_KEY: usize = 1024;

/// A kind of document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
}

impl ToSql for Shelf {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::from(match self {
            Self::Games => "games",
            Self::Saves => "saves",
            Self::Records => "records",
            Self::Collections => "collections",
            Self::Solutions => "solutions",
            Self::Pictures => "pictures",
            Self::Settings => "settings",
            Self::Drafts => "drafts",
        }))
    }
}

/// A document in a list.
#[derive(Debug, Serialize)]
pub(crate) struct Listing {
    pub key: String,
    pub revision: i64,
    /// Milliseconds since 1970.
    pub updated: i64,
    pub summary: Box<RawValue>,
}

/// A whole document.
#[derive(Debug, Serialize)]
pub(crate) struct Document {
    /// Counts the writes, from 1.
    pub revision: i64,
    pub summary: Box<RawValue>,
    pub body: Box<RawValue>,
}

impl Store {
    /// What is on a shelf, newest first.
    pub fn list(&self, shelf: Shelf, limit: Option<u32>) -> Result<Vec<Listing>, Error> {
        self.read(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT key, revision, updated, summary FROM documents
                 WHERE shelf = ?1 ORDER BY updated DESC LIMIT coalesce(?2, -1)",
            )?;
            let listings = query.query_map(params![shelf, limit], |row| {
                Ok(Listing {
                    key: row.get(0)?,
                    revision: row.get(1)?,
                    updated: row.get(2)?,
                    summary: json_at(row, 3)?,
                })
            })?;
            listings.collect()
        })
    }

    pub fn get(&self, shelf: Shelf, key: &str) -> Result<Option<Document>, Error> {
        check_key(key)?;
        self.read(|connection| Slot::new(connection, shelf, key).document())
    }

    /// Writes a document and returns its revision. Given an `expected` revision, where 0 stands
    /// for no document, it refuses to write over any other.
    pub fn put(
        &self,
        shelf: Shelf,
        key: &str,
        summary: &RawValue,
        body: &RawValue,
        expected: Option<i64>,
    ) -> Result<i64, Error> {
        check_key(key)?;
        let written = self.write(|connection| {
            let slot = Slot::new(connection, shelf, key);
            let stored = slot.revision()?;
            let agreed = expected.is_none_or(|revision| revision == stored);
            agreed.then(|| slot.fill(summary, body)).transpose()
        })?;
        written.ok_or(Error::Conflict)
    }

    /// Removes a document, if it is there.
    pub fn delete(&self, shelf: Shelf, key: &str) -> Result<(), Error> {
        check_key(key)?;
        self.write(|connection| {
            let delete = "DELETE FROM documents WHERE shelf = ?1 AND key = ?2";
            connection.execute(delete, params![shelf, key]).map(drop)
        })
    }
}

pub(super) fn check_key(key: &str) -> Result<(), Error> {
    match key.len() {
        1..=MAX_KEY => Ok(()),
        bytes => Err(Error::Key(bytes)),
    }
}

/// The place of one document, which may be empty.
pub(super) struct Slot<'a> {
    connection: &'a Connection,
    shelf: Shelf,
    key: &'a str,
}

impl<'a> Slot<'a> {
    pub fn new(connection: &'a Connection, shelf: Shelf, key: &'a str) -> Self {
        Self {
            connection,
            shelf,
            key,
        }
    }

    /// The document's revision, or 0 if there is none.
    pub fn revision(&self) -> rusqlite::Result<i64> {
        let mut query = self
            .connection
            .prepare_cached("SELECT revision FROM documents WHERE shelf = ?1 AND key = ?2")?;
        let found = query.query_row(params![self.shelf, self.key], |row| row.get(0));
        Ok(found.optional()?.unwrap_or(0))
    }

    pub fn document(&self) -> rusqlite::Result<Option<Document>> {
        let mut query = self.connection.prepare_cached(
            "SELECT revision, summary, body FROM documents WHERE shelf = ?1 AND key = ?2",
        )?;
        let found = query.query_row(params![self.shelf, self.key], |row| {
            Ok(Document {
                revision: row.get(0)?,
                summary: json_at(row, 1)?,
                body: json_at(row, 2)?,
            })
        });
        found.optional()
    }

    /// Writes the document and returns its revision. It becomes the shelf's newest, even if the
    /// clock has not moved on or has been put back.
    pub fn fill(&self, summary: impl Serialize, body: impl Serialize) -> rusqlite::Result<i64> {
        let mut query = self.connection.prepare_cached(
            "INSERT INTO documents (shelf, key, revision, updated, summary, body)
             VALUES (?1, ?2, 1,
                max(?3, coalesce((SELECT max(updated) FROM documents WHERE shelf = ?1), 0) + 1),
                ?4, ?5)
             ON CONFLICT DO UPDATE SET revision = revision + 1, updated = excluded.updated,
                summary = excluded.summary, body = excluded.body
             RETURNING revision",
        )?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        let now = now.unwrap_or_default().as_millis() as i64;
        let values = params![self.shelf, self.key, now, to_json(summary)?, to_json(body)?];
        query.query_row(values, |row| row.get(0))
    }
}

fn to_json(value: impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(&value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

fn json_at(row: &Row, column: usize) -> rusqlite::Result<Box<RawValue>> {
    RawValue::from_string(row.get(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}
