//! A stand-in for a database that can only be read asynchronously, as a browser's is.
//!
//! A call runs on the answers that it has been given. Where it lacks one, it notes the read and goes
//! on as if there were no such document, so that one run finds most of the reads that it needs. The
//! caller then makes those reads and runs the call again, all within one transaction. A run that
//! lacked nothing is the real one, and its writes are carried out.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use super::{Bucket, Database, Json, Listing};
use crate::{game::GameError, search::sort_by_rank};

/// A question to the database.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "of", rename_all = "camelCase")]
pub(crate) enum Read {
    /// The newest listings, newest first.
    Bucket {
        bucket: Bucket,
        limit: Option<u32>,
    },
    Listing {
        bucket: Bucket,
        key: String,
    },
    Body {
        bucket: Bucket,
        key: String,
    },
}

/// A read, and the database's answer to it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fetched {
    pub read: Read,
    pub listings: Vec<Listing<String>>,
    pub body: Option<String>,
}

/// A document to write, with its summary and body as JSON text. Without one, the key is deleted.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Write {
    pub bucket: Bucket,
    pub key: String,
    pub document: Option<(Listing<String>, String)>,
}

/// What a run leaves to its caller.
#[derive(Debug)]
pub(crate) enum Run {
    Lacked(Vec<Read>),
    Wrote(Vec<Write>),
}

/// A bucket's writes, by key.
type Written = BTreeMap<String, Option<(Listing<String>, String)>>;

#[derive(Default)]
pub(crate) struct Staged {
    fetched: BTreeMap<Read, Fetched>,
    lacked: RefCell<BTreeSet<Read>>,
    written: RefCell<BTreeMap<Bucket, Written>>,
}

fn parse(text: &str) -> Result<Json, GameError> {
    serde_json::value::RawValue::from_string(text.into())
        .map_err(|error| GameError::Storage(error.to_string()))
}

fn parse_listing(listing: &Listing<String>) -> Result<Listing<Json>, GameError> {
    Ok(listing.clone().with(parse(&listing.summary)?))
}

impl Staged {
    pub fn new(fetched: Vec<Fetched>) -> Self {
        Self {
            fetched: fetched
                .into_iter()
                .map(|it| (it.read.clone(), it))
                .collect(),
            ..Self::default()
        }
    }

    pub fn finish(self) -> Run {
        let lacked = self.lacked.into_inner();
        if !lacked.is_empty() {
            return Run::Lacked(lacked.into_iter().collect());
        }
        let writes = self
            .written
            .into_inner()
            .into_iter()
            .flat_map(|(bucket, written)| {
                (written.into_iter()).map(move |(key, document)| Write {
                    bucket,
                    key,
                    document,
                })
            });
        Run::Wrote(writes.collect())
    }

    fn fetch(&self, read: Read) -> Option<&Fetched> {
        let fetched = self.fetched.get(&read);
        let is_whole = |read: &Read| matches!(read, Read::Bucket { limit: None, .. });
        let mut lacked = self.lacked.borrow_mut();
        // A whole bucket is costly, and may be wanted only because a document seemed not to be there.
        if fetched.is_none() && (!is_whole(&read) || lacked.iter().all(is_whole)) {
            lacked.insert(read);
        }
        fetched
    }

    fn write(&self, bucket: Bucket, key: String, document: Option<(Listing<String>, String)>) {
        self.written
            .borrow_mut()
            .entry(bucket)
            .or_default()
            .insert(key, document);
    }
}

impl Database for Staged {
    fn list(&self, bucket: Bucket, limit: Option<u32>) -> Result<Vec<Listing<Json>>, GameError> {
        let (all_written, none) = (self.written.borrow(), Written::new());
        let written = all_written.get(&bucket).unwrap_or(&none);
        // Each deleted document leaves a gap that an older one must fill.
        let gaps = || written.values().filter(|it| it.is_none()).count() as u32;
        let read = Read::Bucket {
            bucket,
            limit: limit.map(|limit| limit.saturating_add(gaps())),
        };
        let stored = self.fetch(read).into_iter().flat_map(|it| &it.listings);
        let mut listings: Vec<_> = stored.filter(|it| !written.contains_key(&it.key)).collect();
        listings.extend(written.values().flatten().map(|(listing, _)| listing));
        sort_by_rank(&mut listings, |listing| !listing.updated);
        listings.truncate(limit.map_or(usize::MAX, |limit| limit as usize));
        listings.into_iter().map(parse_listing).collect()
    }

    fn listing(&self, bucket: Bucket, key: &str) -> Result<Option<Listing<Json>>, GameError> {
        let written = self.written.borrow();
        let listing = match written.get(&bucket).and_then(|written| written.get(key)) {
            Some(document) => document.as_ref().map(|(listing, _)| listing),
            None => (self.fetch(Read::Listing {
                bucket,
                key: key.into(),
            }))
            .and_then(|it| it.listings.first()),
        };
        listing.map(parse_listing).transpose()
    }

    fn body(&self, bucket: Bucket, key: &str) -> Result<Option<Json>, GameError> {
        let written = self.written.borrow();
        let body = match written.get(&bucket).and_then(|written| written.get(key)) {
            Some(document) => document.as_ref().map(|(_, body)| body),
            None => (self.fetch(Read::Body {
                bucket,
                key: key.into(),
            }))
            .and_then(|it| it.body.as_ref()),
        };
        body.map(|body| parse(body)).transpose()
    }

    fn put(&self, bucket: Bucket, listing: Listing<Json>, body: Json) -> Result<(), GameError> {
        let (key, summary) = (listing.key.clone(), listing.summary.get().to_owned());
        self.write(
            bucket,
            key,
            Some((listing.with(summary), body.get().into())),
        );
        Ok(())
    }

    fn delete(&self, bucket: Bucket, key: &str) -> Result<(), GameError> {
        self.write(bucket, key.into(), None);
        Ok(())
    }
}
