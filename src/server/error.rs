//! Requests that fail, and the JSON that says why.

use axum::{
    Json,
    extract::{Request, rejection::PathRejection},
    http::StatusCode,
    middleware::Next,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use thiserror::Error;

use crate::{api::ApiError, game::GameError};

#[derive(Debug, Error)]
pub(super) enum ServerError {
    #[error(transparent)]
    Api(#[from] ApiError),
    #[error("{0}")]
    Request(String),
    #[error("only Unscramble's own page, at 127.0.0.1 or localhost, may use this server")]
    Foreign,
    #[error("there is nothing at this address")]
    Missing,
    #[error("this address does not take that method")]
    Method,
    #[error("the request is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("Unscramble has a bug: {0}")]
    Panic(#[from] tokio::task::JoinError),
}

impl From<PathRejection> for ServerError {
    fn from(cause: PathRejection) -> Self {
        Self::Request(cause.body_text())
    }
}

impl From<GameError> for ServerError {
    fn from(error: GameError) -> Self {
        Self::Api(error.into())
    }
}

impl ServerError {
    fn status_and_kind(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Api(ApiError { kind, .. }) => {
                let status = match *kind {
                    "request" => StatusCode::BAD_REQUEST,
                    "conflict" => StatusCode::CONFLICT,
                    "storage" => StatusCode::INTERNAL_SERVER_ERROR,
                    _ => StatusCode::UNPROCESSABLE_ENTITY,
                };
                (status, kind)
            }
            Self::Request(_) => (StatusCode::BAD_REQUEST, "request"),
            Self::Foreign => (StatusCode::FORBIDDEN, "foreign"),
            Self::Missing => (StatusCode::NOT_FOUND, "missing"),
            Self::Method => (StatusCode::METHOD_NOT_ALLOWED, "request"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "oversized"),
            Self::Panic(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        }
    }
}

/// Marks a refusal that is part of ordinary play, and holds its JSON.
#[derive(Clone)]
struct Routine(Value);

impl IntoResponse for ServerError {
    fn into_response(self) -> Response {
        let (status, kind) = self.status_and_kind();
        let body = match &self {
            Self::Api(fault) if status == StatusCode::UNPROCESSABLE_ENTITY => json!(fault),
            _ => json!({"kind": kind, "message": self.to_string()}),
        };
        let mut response = (status, Json(&body)).into_response();
        if matches!(
            status,
            StatusCode::UNPROCESSABLE_ENTITY | StatusCode::CONFLICT
        ) {
            response.extensions_mut().insert(Routine(body));
        }
        response
    }
}

/// A browser logs every error status, so the page asks for routine refusals, such as a step into
/// a wall, as status 200 with `{"fault": ...}`.
pub(super) async fn inline_on_request(request: Request, next: Next) -> Response {
    let asked = request.headers().get("x-unscramble-faults");
    let inline = asked.is_some_and(|value| value == "inline");
    let mut response = next.run(request).await;
    match response.extensions_mut().remove() {
        Some(Routine(fault)) if inline => Json(json!({"fault": fault})).into_response(),
        _ => response,
    }
}
