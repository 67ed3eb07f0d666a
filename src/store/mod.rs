//! What a player keeps, as JSON documents on shelves in one SQLite file.
//!
//! Every write is one immediate transaction and raises its document's revision, so that tabs and
//! processes which share the file can tell when another has written first.

mod autosave;
mod database;
mod error;
mod shelf;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use autosave::Saved;
pub(crate) use database::Store;
pub(crate) use error::Error;
pub(crate) use shelf::Shelf;
pub(crate) use tables::TableFolder;
