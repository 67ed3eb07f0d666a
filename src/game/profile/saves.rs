//! Named saves: moments of a game that the player keeps.

use serde::Serialize;

use super::{Bucket, GAMES, Listing, Profile, SAVES, games::summary_of, merge::numbered};
use crate::{
    game::{Game, GameError, Session, Summary},
    puzzles::{Kind, Playable, with_puzzle},
};

const MAX_NAME: usize = 80;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NamedSave {
    pub key: String,
    pub name: String,
    pub updated: i64,
    pub summary: Summary,
}

/// The name in a save's key.
pub(super) fn name_in(key: &str) -> &str {
    key.split_once('/').map_or(key, |(_, name)| name)
}

impl Profile<'_> {
    /// Newest first.
    pub fn saves(&self, puzzle: Kind) -> Result<Vec<NamedSave>, GameError> {
        let own = self
            .list(SAVES)?
            .into_iter()
            .filter(|it| it.summary.puzzle == puzzle);
        let named = own.map(|save| NamedSave {
            name: name_in(&save.key).into(),
            key: save.key,
            updated: save.updated,
            summary: save.summary,
        });
        Ok(named.collect())
    }

    /// Keeps a game under a name, or under that name with a number if another has it. Without a
    /// name, its title serves. Saving the same moment again adds nothing.
    pub fn save_as(&self, name: &str, game: &Game) -> Result<NamedSave, GameError> {
        let summary = summary_of(game.clone())?;
        let name = Some(name.trim()).filter(|name| !name.is_empty());
        let name: String = name
            .unwrap_or(&summary.title)
            .chars()
            .take(MAX_NAME)
            .collect();
        let (wanted, fingerprint) = (format!("{}/{name}", game.puzzle), game.fingerprint());
        let mut copy = 1;
        let key = loop {
            let key = numbered(Bucket::Saves, &wanted, copy);
            if self.revision(Bucket::Saves, &key)? == 0 {
                self.put(SAVES, &key, &summary, game)?;
            }
            let stored = self.body(SAVES, &key)?.filter(|game| game.check().is_ok());
            if stored.is_some_and(|stored| stored.fingerprint() == fingerprint) {
                break key;
            }
            copy += 1;
        };
        Ok(NamedSave {
            name: name_in(&key).into(),
            key,
            updated: self.now,
            summary,
        })
    }

    pub fn saved_game(&self, key: &str) -> Result<Game, GameError> {
        let body = self.database.body(Bucket::Saves, key)?;
        let body = body.ok_or_else(|| GameError::because("that save has been deleted"))?;
        Ok(Game::read(body.get())?)
    }

    /// The id of an autosave that stands where a named save does. It is a new one only if there is
    /// none yet, so loading a save again and again makes one game.
    pub(in crate::game) fn load_save(&self, key: &str) -> Result<String, GameError> {
        let (game, others) = self.saved_game(key)?.split();
        self.keep_apart(others, self.now)?;
        let games = self.adopt_games()?;
        let game = with_puzzle!(game.puzzle, P => self.with_later_play::<P>(game, &games)?);
        let (summary, fingerprint) = (summary_of(game.clone())?, game.fingerprint());
        let outline = |game: &Summary| (game.puzzle, game.length, game.title.clone());
        for listing in games {
            if outline(&listing.summary) == outline(&summary)
                && let Some(stored) = self.body(GAMES, &listing.key)?
                && stored.check().is_ok()
                && stored.split().0.fingerprint() == fingerprint
            {
                return Ok(listing.key);
            }
        }
        let id = self.new_id();
        self.put(GAMES, &id, &summary, &game)?;
        self.bookmark(&id, &summary, false)?;
        Ok(id)
    }

    /// A saved game, with what it inherits from its copies among `games`.
    fn with_later_play<P: Playable>(
        &self,
        game: Game,
        games: &[Listing<Summary>],
    ) -> Result<Game, GameError> {
        let lineage = game.lineage.clone();
        let is_copy = |it: &&Listing<Summary>| {
            lineage.is_some() && it.summary.lineage() == lineage.as_deref()
        };
        let mut session = Session::<P>::open(game)?;
        for listing in games.iter().filter(is_copy) {
            if let Some(copy) = self.body(GAMES, &listing.key)? {
                session.inherit(&copy);
            }
        }
        Ok(session.game)
    }
}
