//! The call behind every move: a game and an action in, the game and its frame out.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::Fault;
use crate::{
    game::{Action, Game, Session, Summary, Win},
    puzzle::{Malformed, Playable},
    puzzles::{Kind, with_puzzle},
};

#[derive(Debug, Deserialize)]
pub(crate) struct PlayRequest {
    pub puzzle: Kind,
    /// `None` with the action `start`, to begin a game.
    pub game: Option<Game>,
    pub action: Action,
    /// Time played since the last action.
    #[serde(default)]
    pub millis: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct PlayReply {
    pub game: Game,
    pub frame: Box<RawValue>,
    pub summary: Summary,
    /// Set when a move of this action won the round.
    pub win: Option<Win>,
}

pub(crate) fn play(request: PlayRequest) -> Result<PlayReply, Fault> {
    let puzzle = request
        .game
        .as_ref()
        .map_or(request.puzzle, |game| game.puzzle);
    with_puzzle!(puzzle, P => play_as::<P>(request))
}

fn play_as<P: Playable>(request: PlayRequest) -> Result<PlayReply, Fault> {
    let (mut session, action) = match (request.game, request.action) {
        (Some(game), action) => (Session::<P>::open(game)?, action),
        (None, Action::Start(start)) => (Session::new(start)?, Action::Open),
        (None, _) => return Err(Malformed::new("there is no game to act on").into()),
    };
    session.spend(request.millis);
    let change = session.act(action)?;
    Ok(PlayReply {
        win: change.is_play().then(|| session.take_win()).flatten(),
        summary: session.summary(),
        frame: to_raw_value(&session.frame(change))?,
        game: session.game().clone(),
    })
}
