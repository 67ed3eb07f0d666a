//! The routes to the engine: its calls as they are, and `play` with an autosave.

use std::sync::Arc;

use axum::{
    extract::{Path, State, rejection::PathRejection},
    response::Response,
};
use serde::{Deserialize, Serialize};

use super::{
    Failure,
    crowd::politely,
    request::{Text, answer, to_json},
};
use crate::{
    api::{self, Fault, PlayReply, PlayRequest},
    game::Action,
    search::Cancel,
    store::{Saved, Store},
};

#[derive(Deserialize)]
struct GameRequest {
    id: Option<String>,
    revision: Option<i64>,
    #[serde(flatten)]
    play: PlayRequest,
}

#[derive(Serialize)]
struct GameReply {
    #[serde(flatten)]
    saved: Saved,
    #[serde(flatten)]
    play: PlayReply,
}

pub(super) async fn call(
    name: Result<Path<String>, PathRejection>,
    Text(request): Text,
) -> Result<Response, Failure> {
    let Path(name) = name?;
    let abandoned = CancelOnDrop::default();
    let cancel = abandoned.0.clone();
    answer(move || {
        let work = || api::call(&name, &request, &cancel);
        Ok(match name.as_str() {
            "advise" | "review" | "rescue" => politely(work)?,
            _ => work()?,
        })
    })
    .await
}

/// A request's future is dropped when its connection closes, which must end its search.
#[derive(Default)]
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub(super) async fn game(
    State(store): State<Arc<Store>>,
    Text(request): Text,
) -> Result<Response, Failure> {
    answer(move || {
        let request = serde_json::from_str(&request).map_err(Fault::from)?;
        to_json(play_and_save(&store, request)?)
    })
    .await
}

fn play_and_save(store: &Store, request: GameRequest) -> Result<GameReply, Failure> {
    let revision = request.revision.unwrap_or(0);
    let only_looking = matches!(request.play.action, Action::Open);
    let play = api::play(request.play)?;
    let saved = match request.id {
        Some(id) if only_looking => Saved {
            id,
            revision,
            forked: false,
            record: None,
        },
        id => {
            let win = play.win.as_ref();
            store.autosave(id.as_deref(), revision, &play.game, &play.summary, win)?
        }
    };
    Ok(GameReply { saved, play })
}
