//! The first release's way to play, which programs may rely on: a game and an action in, the game
//! and its frame out. Here a new start is a further round of the same game, and undo passes through it.

use serde::{Deserialize, Serialize};

use super::{ApiError, answer};
use crate::{
    game::{Action, Frame, Game, Profile, Record, Session, Summary, Win, profile::Slot},
    puzzle::Malformed,
    puzzles::{Kind, Playable, with_puzzle},
    search::Cancel,
};

#[derive(Debug, Deserialize)]
pub(super) struct Request {
    puzzle: Kind,
    /// `None` with the action `start`, to begin a game.
    game: Option<Game>,
    action: Action,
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
    win: Option<Win>,
}

#[derive(Deserialize)]
struct SavingRequest {
    id: Option<String>,
    revision: Option<i64>,
    #[serde(flatten)]
    play: Request,
}

#[derive(Serialize)]
struct SavingReply {
    id: String,
    revision: i64,
    /// Whether another tab or process had moved the game on, so that this one became a copy.
    forked: bool,
    /// The record of the win's category, with the win in it.
    record: Option<Record>,
    #[serde(flatten)]
    play: Reply,
}

impl Request {
    fn puzzle(&self) -> Kind {
        self.game.as_ref().map_or(self.puzzle, |game| game.puzzle)
    }

    fn carry_out<P: Playable>(self) -> Result<(Session<P>, Reply), ApiError> {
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

/// The same with an autosave. Request and reply are JSON.
pub(crate) fn play_and_save(request: &str, profile: &Profile<'_>) -> Result<String, ApiError> {
    answer(
        request,
        |request: SavingRequest| with_puzzle!(request.play.puzzle(), P => save::<P>(request, profile)),
    )
}

fn save<P: Playable>(
    request: SavingRequest,
    profile: &Profile<'_>,
) -> Result<SavingReply, ApiError> {
    let revision = request.revision.unwrap_or(0);
    let only_looking = matches!(request.play.action, Action::Open);
    let (session, play) = request.play.carry_out::<P>()?;
    let (Slot { id, revision }, forked) = match request.id.map(|id| Slot { id, revision }) {
        Some(slot) if only_looking => (slot, false),
        slot => profile.autosave(slot.as_ref(), &session)?,
    };
    let record = play
        .win
        .as_ref()
        .map(|win| profile.enter_win(&session, win));
    let record = record.transpose()?;
    Ok(SavingReply {
        id,
        revision,
        forked,
        record,
        play,
    })
}

/// The last place before the cursor that is not proven lost.
pub(super) fn rescue(game: Game, cancel: &Cancel) -> Result<usize, ApiError> {
    with_puzzle!(game.puzzle, P => Ok(Session::<P>::open(game)?.rescue(None, cancel).cursor))
}
