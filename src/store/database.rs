//! The SQLite file: where it is, its schema, and transactions on it.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use directories::ProjectDirs;
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::Error;

/// How long to wait for another process to finish its write.
const PATIENCE: Duration = Duration::from_secs(10);

/// Steps are only ever added. `body` comes last so that a listing does not read it.
const SCHEMA: &[M] = &[M::up(
    "CREATE TABLE documents (
        shelf TEXT NOT NULL,
        key TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated INTEGER NOT NULL,
        summary TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (shelf, key)
    ) STRICT;
    CREATE INDEX documents_by_age ON documents (shelf, updated);",
)];

/// An open database, which threads may share.
#[derive(Debug)]
pub(crate) struct Store {
    path: PathBuf,
    connection: Mutex<Connection>,
}

impl Store {
    /// Opens the player's store: in `UNSCRAMBLE_DATA_DIR`, or else the platform's data folder.
    pub fn open_default() -> Result<Self, Error> {
        let chosen = env::var_os("UNSCRAMBLE_DATA_DIR").filter(|folder| !folder.is_empty());
        let usual = || {
            Some(
                ProjectDirs::from("", "", "unscramble")?
                    .data_local_dir()
                    .into(),
            )
        };
        let folder = chosen.map(PathBuf::from).or_else(usual);
        Self::open(&folder.ok_or(Error::Homeless)?)
    }

    /// Opens the store in a folder, making both if need be.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        // SQLite does not make two processes take turns at switching to WAL or at migrating.
        let _turn = fs::create_dir_all(folder)
            .and_then(|()| File::create(folder.join("unscramble.lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|cause| Error::unwritable(folder, cause))?;
        let path = folder.join("unscramble.db");
        let connection = Mutex::new(connect(&path)?);
        Ok(Self { path, connection })
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        // A panic rolls its transaction back, so the connection is sound after one.
        let turn = self.connection.lock();
        let mut connection = turn.unwrap_or_else(PoisonError::into_inner);
        query(&mut connection).map_err(|error| Error::sqlite(&self.path, error))
    }

    /// Makes all of a change or none of it, with no other writer in between.
    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        self.read(|connection| {
            let transaction = connection.transaction()?;
            let outcome = change(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        })
    }
}

/// Writes nothing until the file is known to be a database that this version understands.
fn connect(path: &Path) -> Result<Connection, Error> {
    let explain = |error| Error::sqlite(path, error);
    let mut connection = Connection::open(path).map_err(explain)?;
    connection.busy_timeout(PATIENCE).map_err(explain)?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    let version: i64 = connection
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .map_err(explain)?;
    if version > SCHEMA.len() as i64 {
        return Err(Error::Newer(path.into()));
    }
    if connection.is_readonly(MAIN_DB).map_err(explain)? {
        return Err(Error::unwritable(path, "it is read-only"));
    }
    // A commit is then in the system's hands when it returns, and no move waits for the disk.
    connection
        .execute_batch("PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL;")
        .map_err(explain)?;
    let migrated = Migrations::from_slice(SCHEMA).to_latest(&mut connection);
    migrated.map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => explain(err),
        other => Error::Damaged {
            path: path.into(),
            cause: other.to_string(),
        },
    })?;
    Ok(connection)
}
