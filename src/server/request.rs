//! The steps that every API route shares: read a bounded body, work aside, answer in JSON.

use axum::{
    body::HttpBody,
    extract::{DefaultBodyLimit, FromRequest, Request},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;

use super::ServerError;
use crate::api::ApiError;

/// The most bytes in a request, which may carry a photo or a collection as base64.
const MAX_BODY: usize = 96 << 20;

/// A request's body.
pub(super) struct Text(pub String);

impl<S: Send + Sync> FromRequest<S> for Text {
    type Rejection = ServerError;

    async fn from_request(mut request: Request, state: &S) -> Result<Self, ServerError> {
        // A declared length is refused before any of the body is read.
        if request.body().size_hint().lower() > MAX_BODY as u64 {
            return Err(ServerError::TooLarge(MAX_BODY));
        }
        DefaultBodyLimit::max(MAX_BODY).apply(&mut request);
        let text = String::from_request(request, state).await;
        text.map(Self).map_err(|cause| match cause.status() {
            StatusCode::PAYLOAD_TOO_LARGE => ServerError::TooLarge(MAX_BODY),
            _ => ServerError::Request(cause.body_text()),
        })
    }
}

/// Runs `work` on a thread of its own, so that a long search holds up no move, and sends the JSON
/// that it returns.
pub(super) async fn answer(
    work: impl FnOnce() -> Result<String, ServerError> + Send + 'static,
) -> Result<Response, ServerError> {
    let json = tokio::task::spawn_blocking(work).await??;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

pub(super) fn to_json(reply: impl Serialize) -> Result<String, ServerError> {
    Ok(serde_json::to_string(&reply).map_err(ApiError::from)?)
}
