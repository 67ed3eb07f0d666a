//! Which game a daily, a room or any other start with a name resumes.

use super::{BOOKMARKS, Bucket, GAMES, Listing, Profile, to_json};
use crate::game::{GameError, Summary};

/// There is a document under this key once the games of the first release have their bookmarks.
const COMPLETE: &str = "complete";

/// Of two games with one start, the bookmark goes to the one that has more to come back to.
fn rank(game: &Summary) -> (bool, bool) {
    (game.is_unfinished(), game.is_touched())
}

impl Profile<'_> {
    pub(in crate::game) fn bookmarked_game(
        &self,
        key: &str,
    ) -> Result<Option<Listing<Summary>>, GameError> {
        if self.listing(BOOKMARKS, COMPLETE)?.is_none() {
            self.adopt_games()?;
            self.put(BOOKMARKS, COMPLETE, &String::new(), &())?;
        }
        self.holder(key)
    }

    pub(super) fn holder(&self, key: &str) -> Result<Option<Listing<Summary>>, GameError> {
        match self.summary(BOOKMARKS, key)? {
            Some(id) => self.listing(GAMES, &id),
            None => Ok(None),
        }
    }

    /// Gives a game its start's bookmark, if it ranks higher than the holder or is being `played`.
    pub(super) fn bookmark(&self, id: &str, game: &Summary, played: bool) -> Result<(), GameError> {
        let Some(key) = game.progress.as_ref().and_then(|it| it.bookmark.as_ref()) else {
            return Ok(());
        };
        let yields =
            |held: Listing<Summary>| held.key != id && (played || rank(game) > rank(&held.summary));
        if self.holder(key)?.is_none_or(yields) {
            self.put_dated(
                Bucket::Bookmarks,
                key,
                self.now,
                (to_json(&id), to_json(&())),
            )?;
        }
        Ok(())
    }
}
