//! Keeps other web sites away from the server, and other sites' content out of the page.

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::ServerError;

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// The page scans a cube with the camera, and keeps the screen on while a solution is followed.
const PERMISSIONS: &str = "camera=(self), screen-wake-lock=(self), microphone=()";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("permissions-policy", PERMISSIONS),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

pub(super) async fn protect(request: Request, next: Next) -> Response {
    let mut response = if is_ours(request.headers()) {
        next.run(request).await
    } else {
        ServerError::Foreign.into_response()
    };
    for (name, value) in HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

/// The Host stops a site whose name resolves to loopback, and the Origin stops one that posts
/// here. Any port will do in the Host, so that a forwarded one works.
fn is_ours(headers: &HeaderMap) -> bool {
    let Some(Ok(host)) = headers.get(header::HOST).map(HeaderValue::to_str) else {
        return false;
    };
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    let is_loopback = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    let own = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    is_loopback && origins.all(|origin| *origin == own)
}
