//! Points in a room that have names: the player's saves of it, and those that its file brought.

use serde::Serialize;

use super::{NamedSave, Profile, SAVES};
use crate::{
    game::{Action, Game, GameError, Session, Show, rooms::read_collection},
    puzzles::{Playable, crates::StoredSolution},
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Snapshots {
    /// Newest first.
    pub own: Vec<NamedSave>,
    pub brought: Vec<BroughtSnapshot>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BroughtSnapshot {
    pub name: String,
    /// The steps up to its point.
    pub length: usize,
    /// Why it cannot be played, if it cannot.
    pub fault: Option<String>,
}

/// A game of the room that stands at the snapshot's `*`, or else at its end.
fn play<P: Playable>(room: &Session<P>, saved: &StoredSolution) -> Result<Session<P>, GameError> {
    if saved.steps.contains(['[', '{']) {
        return Err(GameError::because(
            "it is played backwards, or by several players",
        ));
    }
    let mut game = Session::<P>::open(Game::new(room.game().puzzle, room.first_attempt()))?;
    let made = saved.steps.split('*').next().unwrap_or_default();
    let cursor = game.position().parse_moves(made)?.len();
    let (moves, show) = (saved.steps.replace('*', ""), Show::Replay);
    game.act(Action::Queue { moves, show })?;
    game.act(Action::Seek { cursor })?;
    Ok(game)
}

impl Profile<'_> {
    fn brought<P: Playable>(&self, game: &Session<P>) -> Result<Vec<StoredSolution>, GameError> {
        let Some((rooms, index)) = self.home_of(game)? else {
            return Ok(Vec::new());
        };
        let level = read_collection(rooms.text.as_bytes())?
            .levels
            .into_iter()
            .nth(index);
        Ok(level.map(|it| it.about.saved_games).unwrap_or_default())
    }

    pub fn snapshots<P: Playable>(&self, game: &Session<P>) -> Result<Snapshots, GameError> {
        let mut own = Vec::new();
        for save in self.saves(game.game().puzzle)? {
            let saved = self.body(SAVES, &save.key)?;
            let round = saved.as_ref().and_then(|it| it.rounds.get(it.round));
            own.extend(
                round
                    .filter(|it| it.start == game.round().start)
                    .map(|_| save),
            );
        }
        let brought = self.brought(game)?.into_iter().map(|saved| {
            let played = play(game, &saved);
            BroughtSnapshot {
                name: saved.label,
                length: played.as_ref().map_or(0, Session::score),
                fault: played.err().map(|fault| fault.to_string()),
            }
        });
        let brought = brought.collect();
        Ok(Snapshots { own, brought })
    }

    pub(in crate::game) fn play_snapshot<P: Playable>(
        &self,
        room: &Session<P>,
        index: usize,
    ) -> Result<Session<P>, GameError> {
        let saved = self.brought(room)?.into_iter().nth(index);
        play(
            room,
            &saved.ok_or_else(|| GameError::because("there is no such snapshot"))?,
        )
    }
}
