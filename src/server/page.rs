//! The files of `web/`: inside the program in a release build, and from disk in a debug build.

use axum::{
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use rust_embed::Embed;

use super::ServerError;

#[derive(Embed)]
#[folder = "web/"]
struct Web;

pub(super) async fn file(
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ServerError> {
    let file = match uri.path().trim_start_matches('/') {
        "" => Web::get("index.html"),
        path => Web::get(path),
    };
    let file = file.ok_or(ServerError::Missing)?;
    if method != Method::GET && method != Method::HEAD {
        return Err(ServerError::Method);
    }
    let hash = BASE64_STANDARD.encode(file.metadata.sha256_hash());
    let tag = format!("\"{hash}\"");
    let cached = headers.get(header::IF_NONE_MATCH);
    if cached.is_some_and(|cached| *cached == tag) {
        return Ok((StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response());
    }
    let kind = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.into(),
    };
    let headers = [(header::CONTENT_TYPE, kind), (header::ETAG, tag)];
    Ok((headers, file.data).into_response())
}
