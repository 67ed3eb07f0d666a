//! The routes to the player's documents, whatever their shape.

use std::sync::Arc;

use axum::{
    extract::{Path, RawQuery, State, rejection::PathRejection},
    response::Response,
};
use serde::{Deserialize, Serialize};
use serde_json::{json, value::RawValue};

use super::{
    ServerError,
    request::{Text, answer, to_json},
};
use crate::{
    game::profile::{Bucket, Json},
    store::Store,
};

type Place = Result<Path<(Bucket, String)>, PathRejection>;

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

fn offered(bucket: Bucket) -> Result<Bucket, ServerError> {
    match Bucket::PLAYERS.contains(&bucket) {
        true => Ok(bucket),
        false => Err(ServerError::Request("there is no such shelf".into())),
    }
}

fn locate(place: Place) -> Result<(Bucket, String), ServerError> {
    let Path((bucket, key)) = place?;
    Ok((offered(bucket)?, key))
}

pub(super) async fn list(
    State(store): State<Arc<Store>>,
    bucket: Result<Path<Bucket>, PathRejection>,
    RawQuery(query): RawQuery,
) -> Result<Response, ServerError> {
    let bucket = offered(bucket?.0)?;
    let query = query.unwrap_or_default();
    let limit = query.split('&').find_map(|it| it.strip_prefix("limit="));
    let limit = limit.map(str::parse).transpose();
    let limit =
        limit.map_err(|_| ServerError::Request("the limit must be a whole number".into()))?;
    answer(move || to_json(store.transact(|profile| profile.list_json(bucket, limit))?)).await
}

pub(super) async fn get(
    State(store): State<Arc<Store>>,
    place: Place,
) -> Result<Response, ServerError> {
    let (bucket, key) = locate(place)?;
    answer(move || {
        let document = store.transact(|profile| profile.document(bucket, &key))?;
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
) -> Result<Response, ServerError> {
    let (bucket, key) = locate(place)?;
    answer(move || {
        let put: Put = serde_json::from_str(&request)
            .map_err(|cause| ServerError::Request(format!("this is not a document: {cause}")))?;
        let parts =
            || [put.summary, put.body].map(|part| part.unwrap_or(RawValue::NULL).to_owned());
        let revision =
            store.transact(|it| it.put_json(bucket, &key, parts().into(), put.revision))?;
        to_json(json!({"revision": revision}))
    })
    .await
}

pub(super) async fn delete(
    State(store): State<Arc<Store>>,
    place: Place,
) -> Result<Response, ServerError> {
    let (bucket, key) = locate(place)?;
    answer(move || {
        store.transact(|profile| profile.delete(bucket, &key))?;
        to_json(())
    })
    .await
}
