//! The steps that every API route shares: read a bounded body, work aside, answer in JSON.

use axum::{
    body::HttpBody,
    extract::{DefaultBodyLimit, FromRequest, Request},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;

use super::Failure;
use crate::api::Fault;

/// The most bytes in a request, which may carry a photo or a collection as base64.
const MAX_BODY: usize = 96 << 20;

/// A request's body.
pub(super) struct Text(pub String);

impl<S: Send + Sync> FromRequest<S> for Text {
    type Rejection = Failure;

    async fn from_request(mut request: Request, state: &S) -> Result<Self, Failure> {
        // A declared length is refused before any of the body is read.
        if request.body().size_hint().lower() > MAX_BODY as u64 {
            return Err(Failure::TooLarge(MAX_BODY));
        }
        DefaultBodyLimit::max(MAX_BODY).apply(&mut request);
        let text = String::from_request(request, state).await;
        text.map(Self).map_err(|cause| match cause.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Failure::TooLarge(MAX_BODY),
            _ => Failure::Request(cause.body_text()),
        })
    }
}

/// Runs `work` on a thread of its own, so that a long search holds up no move, and sends the JSON
/// that it returns.
pub(super) async fn answer(
    work: impl FnOnce() -> Result<String, Failure> + Send + 'static,
) -> Result<Response, Failure> {
    let json = tokio::task::spawn_blocking(work).await??;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

pub(super) fn to_json(reply: impl Serialize) -> Result<String, Failure> {
    Ok(serde_json::to_string(&reply).map_err(Fault::from)?)
}
