//! The first release's way to play with an autosave, which the server offers as `/api/game`.

use serde::{Deserialize, Serialize};

use super::{
    ApiError, answer,
    rounds::{Reply, Request},
};
use crate::{
    game::{Action, Profile, Record, profile::Slot},
    puzzles::{Playable, with_puzzle},
};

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

/// Request and reply are JSON.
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
