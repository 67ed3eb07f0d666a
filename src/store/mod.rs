//! What is kept on disk: the player's profile in one SQLite file, and the solvers' tables.

mod database;
mod error;
mod shelves;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use database::Store;
pub(crate) use error::Error;
pub(crate) use tables::TableFolder;
