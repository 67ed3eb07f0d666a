//! The routes to the store's shelves.

use std::sync::Arc;

use axum::{
    extract::{Path, RawQuery, State, rejection::PathRejection},
    response::Response,
};
use serde::Deserialize;
use serde_json::{json, value::RawValue};

use super::{
    Failure,
    request::{Text, answer, to_json},
};
use crate::store::{Shelf, Store};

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

pub(super) async fn list(
    State(store): State<Arc<Store>>,
    shelf: Result<Path<Shelf>, PathRejection>,
    RawQuery(query): RawQuery,
) -> Result<Response, Failure> {
    let Path(shelf) = shelf?;
    let query = query.unwrap_or_default();
    let limit = query.split('&').find_map(|it| it.strip_prefix("limit="));
    let limit = limit.map(str::parse).transpose();
    let limit = limit.map_err(|_| Failure::Request("the limit must be a whole number".into()))?;
    answer(move || to_json(store.list(shelf, limit)?)).await
}

pub(super) async fn get(
    State(store): State<Arc<Store>>,
    place: Place,
) -> Result<Response, Failure> {
    let Path((shelf, key)) = place?;
    answer(move || to_json(store.get(shelf, &key)?)).await
}

pub(super) async fn put(
    State(store): State<Arc<Store>>,
    place: Place,
    Text(request): Text,
) -> Result<Response, Failure> {
    let Path((shelf, key)) = place?;
    answer(move || {
        let put: Put = serde_json::from_str(&request)
            .map_err(|cause| Failure::Request(format!("this is not a document: {cause}")))?;
        let [summary, body] = [put.summary, put.body].map(|part| part.unwrap_or(RawValue::NULL));
        let revision = store.put(shelf, &key, summary, body, put.revision)?;
        to_json(json!({"revision": revision}))
    })
    .await
}

pub(super) async fn delete(
    State(store): State<Arc<Store>>,
    place: Place,
) -> Result<Response, Failure> {
    let Path((shelf, key)) = place?;
    answer(move || {
        store.delete(shelf, &key)?;
        to_json(())
    })
    .await
}
