//! Why the store could not be opened, read or written.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;
use thiserror::Error;

use crate::game::GameError;

const ELSEWHERE: &str = "set UNSCRAMBLE_DATA_DIR to another folder";

#[derive(Debug, Error)]
pub(crate) enum Error {
    #[error("there is no home folder to keep games in; set UNSCRAMBLE_DATA_DIR to a folder")]
    Homeless,
    #[error("cannot write to {path} ({cause}); {ELSEWHERE}")]
    Unwritable { path: PathBuf, cause: String },
    #[error("{0} was written by a newer Unscramble; upgrade, or {ELSEWHERE}")]
    Newer(PathBuf),
    #[error("{path} is damaged ({cause}); move it away to start afresh, or {ELSEWHERE}")]
    Damaged { path: PathBuf, cause: String },
    #[error("another program has kept {0} locked for too long; try again when it is done")]
    Locked(PathBuf),
    #[error("cannot use {path}: {cause}")]
    Failed { path: PathBuf, cause: String },
}

impl Error {
    pub(super) fn unwritable(path: &Path, cause: impl ToString) -> Self {
        Self::Unwritable {
            path: path.into(),
            cause: cause.to_string(),
        }
    }

    /// Puts SQLite's complaint about the file at `path` in terms of what the player can do.
    pub(super) fn sqlite(path: &Path, error: rusqlite::Error) -> Self {
        let (path, cause) = (path.to_owned(), error.to_string());
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                Self::Damaged { path, cause }
            }
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::DiskFull) => {
                Self::Unwritable { path, cause }
            }
            Some(ErrorCode::DatabaseBusy) => Self::Locked(path),
            _ => Self::Failed { path, cause },
        }
    }
}

impl From<Error> for GameError {
    fn from(error: Error) -> Self {
        Self::Storage(error.to_string())
    }
}
