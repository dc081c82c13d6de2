//! Lets through only requests that have the token and come from the station's own page.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderValue, StatusCode, header, uri::Authority},
    middleware::{self, Next},
    response::{IntoResponse, Redirect, Response},
};

const MAX_BODY_BYTES: usize = 2 << 20;
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Makes a token of 80 random bits, in characters that can be typed on a phone.
pub fn new_token() -> String {
    data_encoding::BASE32_NOPAD.encode(&rand::random::<[u8; 10]>()).to_lowercase()
}

/// Puts `routes` under the token, so that every relative link carries it.
pub fn protect(routes: Router, token: String) -> Router {
    Router::new()
        .nest(&format!("/{token}/"), routes)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::from(token), check))
}

/// Returns why the request is refused, if it is.
fn refusal(request: &Request, token: &str) -> Option<&'static str> {
    let text = |name| request.headers().get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    let is_own_page = text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
    let has_token = constant_time_eq(request.uri().path().split('/').nth(1).unwrap_or_default(), token);
    if !is_own_host(host) {
        return Some(
            "Use the address in numbers that Zeitnot shows. Names are refused, as another site could point one here.\n",
        );
    }
    (!is_own_page || !has_token).then_some("Open the whole address that Zeitnot shows, or scan its QR code.\n")
}

async fn check(State(token): State<Arc<str>>, request: Request, next: Next) -> Response {
    let mut response = if let Some(reason) = refusal(&request, &token) {
        (StatusCode::FORBIDDEN, reason).into_response()
    } else if request.uri().path()[1..] == *token {
        Redirect::temporary(&format!("/{token}/")).into_response()
    } else {
        next.run(request).await
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Allows only `localhost` and IP addresses. Any other name could be one that a stranger's site has pointed at this
/// machine.
fn is_own_host(host: &str) -> bool {
    !host.contains('@')
        && host.parse::<Authority>().is_ok_and(|authority| {
            let name = authority.host();
            name.eq_ignore_ascii_case("localhost") || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        })
}

/// Compares two tokens in a time that does not depend on where they differ.
fn constant_time_eq(offered: &str, token: &str) -> bool {
    offered.len() == token.len() && offered.bytes().zip(token.bytes()).fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
}
