//! The buckets of one transaction, as rows of the table `documents`.

use std::{cell::Cell, path::Path};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, params, types::Type};
use serde_json::value::RawValue;

use super::Error;
use crate::game::{
    GameError,
    profile::{Bucket, Database, Json, Listing},
};

pub(super) struct Rows<'a> {
    pub connection: &'a Connection,
    pub path: &'a Path,
    /// Whether a statement has failed because another connection was writing.
    pub was_busy: Cell<bool>,
}

impl Rows<'_> {
    pub fn attempt<T>(
        &self,
        statement: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, GameError> {
        statement(self.connection).map_err(|error| {
            self.was_busy
                .set(error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy));
            Error::sqlite(self.path, error).into()
        })
    }
}

impl Database for Rows<'_> {
    fn list(&self, bucket: Bucket, limit: Option<u32>) -> Result<Vec<Listing<Json>>, GameError> {
        self.attempt(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT key, revision, updated, summary FROM documents
                 WHERE shelf = ?1 ORDER BY updated DESC LIMIT coalesce(?2, -1)",
            )?;
            query
                .query_map(params![bucket.name(), limit], listing)?
                .collect()
        })
    }

    fn listing(&self, bucket: Bucket, key: &str) -> Result<Option<Listing<Json>>, GameError> {
        self.attempt(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT key, revision, updated, summary FROM documents WHERE shelf = ?1 AND key = ?2",
            )?;
            query.query_row([bucket.name(), key], listing).optional()
        })
    }

    fn body(&self, bucket: Bucket, key: &str) -> Result<Option<Json>, GameError> {
        self.attempt(|connection| {
            let mut query = connection
                .prepare_cached("SELECT body FROM documents WHERE shelf = ?1 AND key = ?2")?;
            query
                .query_row([bucket.name(), key], |row| json_at(row, 0))
                .optional()
        })
    }

    fn put(&self, bucket: Bucket, listing: Listing<Json>, body: Json) -> Result<(), GameError> {
        let Listing {
            key,
            revision,
            updated,
            summary,
        } = listing;
        self.attempt(|connection| {
            let mut insert = connection.prepare_cached(
                "INSERT INTO documents (shelf, key, revision, updated, summary, body)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT DO UPDATE SET revision = ?3, updated = ?4, summary = ?5, body = ?6",
            )?;
            let values = params![
                bucket.name(),
                key,
                revision,
                updated,
                summary.get(),
                body.get()
            ];
            insert.execute(values).map(drop)
        })
    }

    fn delete(&self, bucket: Bucket, key: &str) -> Result<(), GameError> {
        let delete = "DELETE FROM documents WHERE shelf = ?1 AND key = ?2";
        self.attempt(|connection| connection.execute(delete, [bucket.name(), key]).map(drop))
    }
}

fn listing(row: &Row) -> rusqlite::Result<Listing<Json>> {
    Ok(Listing {
        key: row.get(0)?,
        revision: row.get(1)?,
        updated: row.get(2)?,
        summary: json_at(row, 3)?,
    })
}

fn json_at(row: &Row, column: usize) -> rusqlite::Result<Json> {
    RawValue::from_string(row.get(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}
