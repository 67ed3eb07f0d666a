//! The first release's way to play, which programs may rely on: a game and an action in, the game
//! and its frame out. Here a new start is a further round of the same game, and undo passes through it.

use serde::{Deserialize, Serialize};

use super::ApiError;
use crate::{
    game::{Action, Frame, Game, Session, Summary, Win},
    puzzle::Malformed,
    puzzles::{Kind, Playable, with_puzzle},
    search::Cancel,
};

#[derive(Debug, Deserialize)]
pub(super) struct Request {
    puzzle: Kind,
    /// `None` with the action `start`, to begin a game.
    game: Option<Game>,
    pub action: Action,
    /// Time played since the last action.
    #[serde(default)]
    millis: u64,
}

#[derive(Debug, Serialize)]
pub(super) struct Reply {
    game: Game,
    frame: Frame,
    summary: Summary,
    /// Set when a move of this action won the round, for the first time or in fewer moves.
    pub win: Option<Win>,
}

impl Request {
    pub fn puzzle(&self) -> Kind {
        self.game.as_ref().map_or(self.puzzle, |game| game.puzzle)
    }

    pub fn carry_out<P: Playable>(self) -> Result<(Session<P>, Reply), ApiError> {
        let (mut session, action) = match (self.game, self.action) {
            (Some(game), action) => (Session::<P>::open(game)?, action),
            (None, Action::Start(start)) => (Session::new(start)?, Action::Open),
            (None, _) => return Err(Malformed::new("there is no game to act on").into()),
        };
        session.spend(self.millis);
        let change = session.act(action)?;
        let recorded = session.round().recorded.unwrap_or(usize::MAX);
        let win = change.is_play().then(|| session.take_win()).flatten();
        let reply = Reply {
            win: win.filter(|win| win.length < recorded),
            summary: session.summary(),
            frame: session.frame(change),
            game: session.game().clone(),
        };
        Ok((session, reply))
    }
}

pub(super) fn play(request: Request) -> Result<Reply, ApiError> {
    with_puzzle!(request.puzzle(), P => Ok(request.carry_out::<P>()?.1))
}

/// The last place before the cursor that is not proven lost.
pub(super) fn rescue(game: Game, cancel: &Cancel) -> Result<usize, ApiError> {
    with_puzzle!(game.puzzle, P => Ok(Session::<P>::open(game)?.rescue(None, cancel).cursor))
}
