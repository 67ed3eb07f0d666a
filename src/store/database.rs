//! The SQLite file: where it is, its schema, and transactions on it.

use std::{
    cell::Cell,
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError, RwLock},
    time::Duration,
};

use chrono::Utc;
use directories::ProjectDirs;
use rusqlite::{Connection, MAIN_DB, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{Error, rows::Rows};
use crate::game::{GameError, Profile};

/// How long to wait for another process to finish its write.
const PATIENCE: Duration = Duration::from_secs(10);
/// How many connections stay open between transactions.
const MOST_IDLE: usize = 4;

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

/// An open database, which threads may share. Each transaction has a connection to itself, so that
/// none waits behind another that is waiting for the write lock.
#[derive(Debug)]
pub(crate) struct Store {
    path: PathBuf,
    idle: Mutex<Vec<Connection>>,
    /// Each transaction holds this for reading, and closing holds it for writing.
    in_use: RwLock<()>,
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
        let mut connection = connect(&path)?;
        migrate(&mut connection, &path)?;
        let (idle, in_use) = (Mutex::new(vec![connection]), RwLock::default());
        Ok(Self { path, idle, in_use })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does all of `work` or none of it, with no other writer in between.
    ///
    /// It first runs as a reader, which waits for nobody. If it comes to write and another connection
    /// is writing, it runs again once it holds the write lock.
    pub fn transact<T, E: From<GameError>>(
        &self,
        work: impl Fn(&Profile<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let _in_use = self.in_use.read();
        let idle = self.idle().pop();
        let connection = idle
            .map_or_else(|| connect(&self.path), Ok)
            .map_err(GameError::from)?;
        let rows = Rows {
            connection: &connection,
            path: &self.path,
            was_busy: Cell::new(false),
        };
        let attempt = |behaviour| {
            let seed = getrandom::u64().map_err(|error| GameError::Storage(error.to_string()))?;
            let transaction =
                rows.attempt(|_| Transaction::new_unchecked(&connection, behaviour))?;
            let outcome = work(&Profile::new(&rows, Utc::now().timestamp_millis(), seed))?;
            rows.attempt(|_| transaction.commit())?;
            Ok(outcome)
        };
        let outcome = match attempt(TransactionBehavior::Deferred) {
            Err(_) if rows.was_busy.get() => attempt(TransactionBehavior::Immediate),
            outcome => outcome,
        };
        let mut idle = self.idle();
        if idle.len() < MOST_IDLE {
            idle.push(connection);
        }
        outcome
    }

    /// Waits for the transactions under way, leaves everything in the one file, and calls `then`
    /// before any other can begin.
    pub fn close(&self, then: impl FnOnce()) {
        const BRIEF: Duration = Duration::from_millis(500);
        let _closed = self.in_use.write();
        let connections = std::mem::take(&mut *self.idle());
        // SQLite does this itself only for the last process that has the file open.
        if let Some(connection) = connections.first() {
            let checkpoint = || connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
            let _ = connection.busy_timeout(BRIEF).and_then(|()| checkpoint());
        }
        drop(connections);
        then();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close(|| {});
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
    Ok(connection)
}

fn migrate(connection: &mut Connection, path: &Path) -> Result<(), Error> {
    let migrated = Migrations::from_slice(SCHEMA).to_latest(connection);
    migrated.map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => Error::sqlite(path, err),
        other => Error::Damaged {
            path: path.into(),
            cause: other.to_string(),
        },
    })
}
