//! The routes to the calls of the engine and of the profile.

use std::sync::Arc;

use axum::{
    extract::{Path, State, rejection::PathRejection},
    response::Response,
};

use super::{
    ServerError,
    crowd::politely,
    request::{Text, answer},
};
use crate::{api, search::Cancel, store::Store};

pub(super) async fn call(
    name: Result<Path<String>, PathRejection>,
    Text(request): Text,
) -> Result<Response, ServerError> {
    let Path(name) = name?;
    let abandoned = CancelOnDrop::default();
    let cancel = abandoned.0.clone();
    answer(move || {
        let work = || api::call(&name, &request, &cancel);
        Ok(if api::searches(&name) {
            politely(work)?
        } else {
            work()?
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
) -> Result<Response, ServerError> {
    answer(move || Ok(store.transact(|profile| api::play_and_save(&request, profile))?)).await
}

pub(super) async fn profile(
    State(store): State<Arc<Store>>,
    name: Result<Path<String>, PathRejection>,
    Text(request): Text,
) -> Result<Response, ServerError> {
    let Path(name) = name?;
    answer(move || Ok(store.transact(|profile| api::call_profile(&name, &request, profile))?)).await
}
