//! The player's profile, in one SQLite file.

mod database;
mod error;
mod rows;
#[cfg(test)]
mod tests;

pub(crate) use database::Store;
pub(crate) use error::Error;
