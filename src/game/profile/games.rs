//! Autosaves: keeping a game after each action, and finding it again.

use serde::Serialize;

use super::{Bucket, GAMES, Json, Listing, Profile, RECORDS, Slot, to_json};
use crate::{
    game::{Daily, Game, GameError, Session, Summary},
    puzzles::{Kind, Playable, with_puzzle},
};

/// How many games without a move stay when another game begins.
const UNTOUCHED_KEPT: usize = 20;
/// How many of the newest games are looked at first, so that the usual work does not grow with the
/// count of games.
const RECENT: u32 = 64;

/// What the home page shows.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Home {
    /// The date of the daily puzzles.
    pub today: String,
    /// The milliseconds until the next date begins.
    pub today_lasts: i64,
    /// The puzzles whose daily has been won.
    pub dailies_won: Vec<Kind>,
    /// Every game that there is play to carry on in, the latest first.
    pub unfinished: Vec<Listing<Summary>>,
    /// The puzzle that was played last.
    pub latest: Option<Kind>,
}

/// A game's summary, if the game opens.
pub(super) fn summary_of(game: Game) -> Result<Summary, GameError> {
    with_puzzle!(game.puzzle, P => Ok(Session::<P>::open(game)?.summary()))
}

impl Profile<'_> {
    /// `local_millis` is the time since 1970 by the player's own clock.
    pub fn home(&self, local_millis: i64) -> Result<Home, GameError> {
        let (today, mut games) = (Daily::at(local_millis), self.adopt_games()?);
        let records = self.list(RECORDS)?;
        let mut dailies_won = Vec::new();
        for &kind in Kind::ALL {
            // Dealing a daily takes a moment, which a player who has won none is spared.
            let mut named = records
                .iter()
                .filter(|it| it.summary.puzzle == kind && it.key.contains('#'));
            if named.clone().next().is_some() {
                let category = with_puzzle!(kind, P => today.category::<P>()?);
                dailies_won.extend(named.any(|it| it.key == category).then_some(kind));
            }
        }
        let latest = games.first().map(|game| game.summary.puzzle);
        games.retain(|game| game.summary.is_unfinished());
        Ok(Home {
            today: today.to_string(),
            today_lasts: Daily::millis_left(local_millis),
            dailies_won,
            unfinished: games,
            latest,
        })
    }

    /// Keeps a game in its slot or, if another tab or process has moved it on, as a copy. Says which.
    pub fn autosave<P: Playable>(
        &self,
        slot: Option<&Slot>,
        game: &Session<P>,
    ) -> Result<(Slot, bool), GameError> {
        let ((id, forked), summary) = (self.claim(Bucket::Games, slot, "")?, game.summary());
        let revision = self.put(GAMES, &id, &summary, game.game())?;
        if revision == 1 {
            self.forget_untouched()?;
        }
        self.bookmark(&id, &summary, !game.round().moves.is_empty())?;
        Ok((Slot { id, revision }, forked))
    }

    /// Keeps a new game, as the one that its start resumes.
    pub(in crate::game) fn begin<P: Playable>(&self, game: &Session<P>) -> Result<Slot, GameError> {
        let (slot, _) = self.autosave(None, game)?;
        self.bookmark(&slot.id, &game.summary(), true)?;
        Ok(slot)
    }

    fn forget_untouched(&self) -> Result<(), GameError> {
        let recent = self.newest(GAMES, Some(RECENT))?.into_iter();
        let untouched = recent.filter(|game| !game.summary.is_touched());
        (untouched.skip(UNTOUCHED_KEPT)).try_for_each(|game| self.delete(Bucket::Games, &game.key))
    }

    /// Takes up an autosave, which makes it the latest. `None` if there is none of this puzzle.
    pub(in crate::game) fn resume<P: Playable>(
        &self,
        id: &str,
    ) -> Result<Option<(Session<P>, Slot)>, GameError> {
        let (listing, body) = (
            self.listing(GAMES, id)?,
            self.database.body(Bucket::Games, id)?,
        );
        let listing = listing.filter(|it| it.summary.puzzle.name() == P::NAME);
        let (Some(mut listing), Some(body)) = (listing, body) else {
            return Ok(None);
        };
        let game = Game::read(body.get())?;
        if listing.summary.progress.is_none() {
            listing = self.adopt(listing, game.clone())?;
        }
        let session = Session::open(game.split().0)?;
        let slot = Slot {
            id: id.into(),
            revision: listing.revision,
        };
        let newest = self.newest(GAMES, Some(1))?.pop();
        if newest.is_none_or(|newest| newest.key != id) {
            listing.updated = self.latest_time(Bucket::Games)?;
            self.amend(&listing, body)?;
        }
        Ok(Some((session, slot)))
    }

    /// The newest autosave of this puzzle that is wanted and still opens.
    pub(in crate::game) fn latest_game<P: Playable>(
        &self,
        wanted: impl Fn(&Summary) -> bool,
    ) -> Result<Option<(Session<P>, Slot)>, GameError> {
        for limit in [Some(RECENT), None] {
            let games = self.newest(GAMES, limit)?;
            let fits = |game: &Summary| game.puzzle.name() == P::NAME && wanted(game);
            for game in games.iter().filter(|game| fits(&game.summary)) {
                match self.resume(&game.key) {
                    Err(GameError::Malformed(_) | GameError::Illegal(_)) => {}
                    outcome => return outcome,
                }
            }
        }
        Ok(None)
    }

    pub(in crate::game) fn has_game(&self, id: &str) -> Result<bool, GameError> {
        Ok(self.listing(GAMES, id)?.is_some())
    }

    /// The id of the newest unfinished game of a puzzle that was left with Learn open.
    pub(in crate::game) fn game_with_learn_open(
        &self,
        puzzle: &str,
    ) -> Result<Option<String>, GameError> {
        let fits = |game: &Summary| {
            let learning = game.progress.as_ref().is_some_and(|it| it.learning);
            game.puzzle.name() == puzzle && learning && !game.won && game.is_unfinished()
        };
        let mut games = self.newest(GAMES, Some(RECENT))?.into_iter();
        Ok(games.find(|game| fits(&game.summary)).map(|game| game.key))
    }

    /// Writes what is no move, and so keeps the revision: nobody who plays the game need fork it.
    fn amend(&self, listing: &Listing<Summary>, body: Json) -> Result<(), GameError> {
        let summary = to_json(&listing.summary);
        self.database
            .put(Bucket::Games, listing.clone().with(summary), body)
    }

    /// The stored game, if it is the slot's and this round's clock is running in it.
    fn ticking(&self, slot: &Slot, round: usize) -> Result<Option<Listing<Summary>>, GameError> {
        Ok(self.listing(GAMES, &slot.id)?.filter(|stored| {
            let Summary { won, progress, .. } = &stored.summary;
            let same_round = progress.as_ref().is_some_and(|it| it.round == round);
            stored.revision == slot.revision && same_round && !won
        }))
    }

    /// Stores the time that a round has been played for, unless a later one is stored.
    pub fn keep_clock(&self, slot: &Slot, round: usize, millis: u64) -> Result<(), GameError> {
        let behind = self
            .ticking(slot, round)?
            .filter(|it| it.summary.millis < millis);
        let Some(mut listing) = behind else {
            return Ok(());
        };
        let Some(game) = self
            .body(GAMES, &slot.id)?
            .filter(|game| game.check().is_ok())
        else {
            return Ok(());
        };
        let mut game = game.split().0;
        (game.rounds[game.round].millis, listing.summary.millis) = (millis, millis);
        self.amend(&listing, to_json(&game))
    }

    /// Takes over any time that another tab has spent on the same game without moving.
    pub(in crate::game) fn catch_up_clock<P: Playable>(
        &self,
        slot: &Slot,
        game: &mut Session<P>,
    ) -> Result<(), GameError> {
        if let Some(stored) = self.ticking(slot, game.game().round)? {
            let round = game.round_mut();
            round.millis = round.millis.max(stored.summary.millis);
        }
        Ok(())
    }

    /// Lists every game, after adopting those that need it.
    pub(super) fn adopt_games(&self) -> Result<Vec<Listing<Summary>>, GameError> {
        let (games, mut adopted) = (self.list(GAMES)?, false);
        for listing in games.iter().filter(|it| it.summary.progress.is_none()) {
            if let Some(game) = self.body(GAMES, &listing.key)? {
                match self.adopt(listing.clone(), game) {
                    Ok(_) => adopted = true,
                    Err(GameError::Malformed(_) | GameError::Illegal(_)) => {}
                    Err(failure) => return Err(failure),
                }
            }
        }
        if adopted { self.list(GAMES) } else { Ok(games) }
    }

    /// Makes a game that the first release wrote, or that has several starts, one that can be found.
    /// Its document stays whole, and from now on stands for the start that was being played.
    fn adopt(
        &self,
        mut listing: Listing<Summary>,
        game: Game,
    ) -> Result<Listing<Summary>, GameError> {
        game.check()?;
        let (body, (own, others)) = (to_json(&game), game.split());
        listing.summary = summary_of(own)?;
        self.amend(&listing, body)?;
        self.bookmark(&listing.key, &listing.summary, false)?;
        self.keep_apart(others, listing.updated)?;
        Ok(listing)
    }

    /// Keeps the played ones among the other starts of a game as games of their own, older than
    /// `updated`. Their ids come from their content, so none is kept twice.
    pub(super) fn keep_apart(&self, games: Vec<Game>, updated: i64) -> Result<(), GameError> {
        for (game, age) in games.into_iter().rev().zip(1..) {
            let (id, body) = (game.fingerprint(), to_json(&game));
            let summary = summary_of(game).ok().filter(Summary::is_touched);
            if let Some(summary) = summary
                && self.revision(Bucket::Games, &id)? == 0
            {
                let updated = updated.saturating_sub(age);
                self.put_dated(Bucket::Games, &id, updated, (to_json(&summary), body))?;
                self.bookmark(&id, &summary, false)?;
            }
        }
        Ok(())
    }
}
