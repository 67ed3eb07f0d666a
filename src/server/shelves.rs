//! The routes to the player's documents, whatever their shape.

use std::sync::Arc;

use axum::{
    extract::{Path, RawQuery, State, rejection::PathRejection},
    response::Response,
};
use serde::{Deserialize, Serialize};
use serde_json::{json, value::RawValue};

use super::{
    Failure,
    request::{Text, answer, to_json},
};
use crate::{
    game::profile::{Json, Shelf},
    store::Store,
};

type Place = Result<Path<(Shelf, String)>, PathRejection>;

/// A document to write. A part that is left out is `null`.
#[derive(Deserialize)]
struct Put<'a> {
    #[serde(borrow)]
    summary: Option<&'a RawValue>,
    #[serde(borrow)]
    body: Option<&'a RawValue>,
    revision: Option<i64>,
}

#[derive(Serialize)]
struct Got {
    revision: i64,
    summary: Json,
    body: Json,
}

fn offered(shelf: Shelf) -> Result<Shelf, Failure> {
    match Shelf::PLAYERS.contains(&shelf) {
        true => Ok(shelf),
        false => Err(Failure::Request("there is no such shelf".into())),
    }
}

fn locate(place: Place) -> Result<(Shelf, String), Failure> {
    let Path((shelf, key)) = place?;
    Ok((offered(shelf)?, key))
}

pub(super) async fn list(
    State(store): State<Arc<Store>>,
    shelf: Result<Path<Shelf>, PathRejection>,
    RawQuery(query): RawQuery,
) -> Result<Response, Failure> {
    let shelf = offered(shelf?.0)?;
    let query = query.unwrap_or_default();
    let limit = query.split('&').find_map(|it| it.strip_prefix("limit="));
    let limit = limit.map(str::parse).transpose();
    let limit = limit.map_err(|_| Failure::Request("the limit must be a whole number".into()))?;
    answer(move || to_json(store.transact(|profile| profile.list_json(shelf, limit))?)).await
}

pub(super) async fn get(
    State(store): State<Arc<Store>>,
    place: Place,
) -> Result<Response, Failure> {
    let (shelf, key) = locate(place)?;
    answer(move || {
        let document = store.transact(|profile| profile.document(shelf, &key))?;
        to_json(document.map(|it| Got {
            revision: it.revision,
            summary: it.summary,
            body: it.body,
        }))
    })
    .await
}

pub(super) async fn put(
    State(store): State<Arc<Store>>,
    place: Place,
    Text(request): Text,
) -> Result<Response, Failure> {
    let (shelf, key) = locate(place)?;
    answer(move || {
        let put: Put = serde_json::from_str(&request)
            .map_err(|cause| Failure::Request(format!("this is not a document: {cause}")))?;
        let parts =
            || [put.summary, put.body].map(|part| part.unwrap_or(RawValue::NULL).to_owned());
        let revision =
            store.transact(|it| it.put_json(shelf, &key, parts().into(), put.revision))?;
        to_json(json!({"revision": revision}))
    })
    .await
}

pub(super) async fn delete(
    State(store): State<Arc<Store>>,
    place: Place,
) -> Result<Response, Failure> {
    let (shelf, key) = locate(place)?;
    answer(move || {
        store.transact(|profile| profile.delete(shelf, &key))?;
        to_json(())
    })
    .await
}
