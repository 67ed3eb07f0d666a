//! Everything that the player has, as one file. Every later release must read what this one writes.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{Bucket, Document, Profile, check_key};
use crate::{
    game::{Game, GameError, counted, document::damage},
    puzzle::Malformed,
    puzzles::Kind,
};

const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Backup {
    /// The format's version, which also marks a file as a backup.
    unscramble_backup: u32,
    documents: Vec<Document>,
}

/// The marks by which our two kinds of JSON file are known.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Marks {
    unscramble_backup: Option<u32>,
    unscramble: Option<IgnoredAny>,
}

/// What restoring did.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Restored {
    /// The documents that brought something new.
    pub merged: usize,
    /// Those that were here already.
    pub known: usize,
}

/// What a file of ours turned out to be.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Imported {
    /// A sentence for the player.
    pub notice: String,
    /// For a saved game: its puzzle, and the id of the game that carries on from it.
    pub game: Option<(Kind, String)>,
}

fn begins_with_mark(text: &str, mark: &str) -> bool {
    let end = text.char_indices().nth(64);
    end.map_or(text, |(end, _)| &text[..end]).contains(mark)
}

impl Backup {
    /// Whether a file begins as a backup does, even if it is cut short.
    pub fn is_one(text: &str) -> bool {
        begins_with_mark(text, "\"unscrambleBackup\"")
    }

    pub fn read(text: &str) -> Result<Self, Malformed> {
        let damaged = |error| damage("the backup", &error);
        let marks = match serde_json::from_str::<Marks>(text) {
            Err(error) if Self::is_one(text) => return Err(damaged(error)),
            marks => marks.unwrap_or_default(),
        };
        match marks.unscramble_backup {
            None if marks.unscramble.is_some() => Err(Malformed::new(
                "this is one saved game, and no backup: import it in the page",
            )),
            None => Err(Malformed::new("this is not a backup of Unscramble")),
            Some(VERSION) => serde_json::from_str(text).map_err(damaged),
            Some(_) => Err(Malformed::new("this backup was made by a newer Unscramble")),
        }
    }

    pub fn len(&self) -> usize {
        self.documents.len()
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("every document is JSON") + "\n"
    }
}

impl Restored {
    pub fn notice(&self) -> String {
        match (self.merged, self.known) {
            (0, 0) => "That backup is empty.".into(),
            (0, _) => "Everything in that backup is here already.".into(),
            (merged, 0) => format!("Restored {}.", counted(merged, "items")),
            (merged, known) => {
                format!(
                    "Restored {}, beside {known} already here.",
                    counted(merged, "items")
                )
            }
        }
    }
}

impl Profile<'_> {
    pub fn backup(&self) -> Result<Backup, GameError> {
        let mut documents = Vec::new();
        for bucket in Bucket::PLAYERS {
            for listing in self.list_json(bucket, None)? {
                documents.extend(self.document(bucket, &listing.key)?);
            }
        }
        Ok(Backup {
            unscramble_backup: VERSION,
            documents,
        })
    }

    /// Merges a backup with what is here. Nothing of either is lost.
    pub fn restore(&self, backup: &Backup) -> Result<Restored, GameError> {
        self.adopt_games()?;
        let mut merged = 0;
        for (document, number) in backup.documents.iter().zip(1..) {
            if !Bucket::PLAYERS.contains(&document.bucket) || check_key(&document.key).is_err() {
                let reason = format!("the backup is damaged: item {number} has no place here");
                return Err(GameError::because(reason));
            }
            merged += usize::from(self.merge(document.clone())?);
        }
        self.adopt_games()?;
        let known = backup.len() - merged;
        Ok(Restored { merged, known })
    }

    /// Takes a backup, or a saved game, which is kept under its file's name.
    pub fn import(&self, name: &str, text: &str) -> Result<Imported, GameError> {
        let marks = serde_json::from_str::<Marks>(text).unwrap_or_default();
        if marks.unscramble_backup.is_some() || Backup::is_one(text) {
            let notice = self.restore(&Backup::read(text)?)?.notice();
            return Ok(Imported { notice, game: None });
        }
        // The marks of a file that is cut short cannot be read.
        if marks.unscramble.is_none() && !begins_with_mark(text, "\"unscramble\":") {
            let complaint = "is not a saved game or a backup of Unscramble";
            return Err(Malformed::token(name, complaint).into());
        }
        let game = Game::read(text)?;
        let save = self.save_as(name.trim_end_matches(".unscramble"), &game)?;
        Ok(Imported {
            notice: format!("Imported as “{}”.", save.name),
            game: Some((game.puzzle, self.load_save(&save.key)?)),
        })
    }
}
