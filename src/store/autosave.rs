//! Keeping a game after each action, and a win in the records.

use rusqlite::Connection;
use serde::Serialize;

use super::{
    Error, Shelf, Store,
    shelf::{Slot, check_key},
};
use crate::game::{Game, Record, Summary, Win};

/// How many games without a move stay when another game begins.
pub(super) const UNTOUCHED_KEPT: u32 = 20;

/// Where a game was kept. The next autosave must give this id and revision.
#[derive(Debug, Serialize)]
pub(crate) struct Saved {
    pub id: String,
    pub revision: i64,
    /// Whether another tab or process had moved the game on, so that this one became a copy.
    pub forked: bool,
    /// The record of the win's category, with the win in it.
    pub record: Option<Record>,
}

impl Store {
    /// Keeps a game under `id` if `revision` is the one stored there (0 for none), and otherwise
    /// under a new id: nobody's moves are ever written over.
    pub fn autosave(
        &self,
        id: Option<&str>,
        revision: i64,
        game: &Game,
        summary: &Summary,
        win: Option<&Win>,
    ) -> Result<Saved, Error> {
        id.map(check_key).transpose()?;
        self.write(|connection| {
            let stored = match id {
                Some(id) => Slot::new(connection, Shelf::Games, id).revision()?,
                None => 0,
            };
            let id = match id.filter(|_| stored == revision) {
                Some(id) => id.to_owned(),
                None => new_id(connection)?,
            };
            let forked = stored != 0 && stored != revision;
            let revision = Slot::new(connection, Shelf::Games, &id).fill(summary, game)?;
            if revision == 1 {
                forget_untouched(connection)?;
            }
            Ok(Saved {
                id,
                revision,
                forked,
                record: win.map(|win| enter(connection, win)).transpose()?,
            })
        })
    }
}

fn new_id(connection: &Connection) -> rusqlite::Result<String> {
    connection.query_row("SELECT lower(hex(randomblob(8)))", [], |row| row.get(0))
}

/// Removes the older games that have no move made, none to redo and no other round.
fn forget_untouched(connection: &Connection) -> rusqlite::Result<()> {
    let delete = "DELETE FROM documents WHERE rowid IN (
        SELECT rowid FROM documents
        WHERE shelf = ?1 AND summary ->> 'length' = 0
            AND json_array_length(body, '$.rounds') = 1 AND body ->> '$.rounds[0].moves' = ''
        ORDER BY updated DESC LIMIT -1 OFFSET ?2)";
    let values = (Shelf::Games, UNTOUCHED_KEPT);
    connection.execute(delete, values).map(drop)
}

fn enter(connection: &Connection, win: &Win) -> rusqlite::Result<Record> {
    let slot = Slot::new(connection, Shelf::Records, &win.category);
    // Something that is not a record must not make the winning move fail for ever.
    let stored = slot.document()?;
    let before = stored.and_then(|record| serde_json::from_str(record.summary.get()).ok());
    let record = Record::after(before, win);
    slot.fill(&record, ())?;
    Ok(record)
}
