//! Keeps other web pages away from the server, and the page away from everything else.

use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Far more than the largest grid needs, so it ends only a request whose body never comes.
const LONGEST_REQUEST: Duration = Duration::from_secs(60);

pub async fn check(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let suffix = if port == 80 { String::new() } else { format!(":{port}") };
        ["127.0.0.1", "localhost"].iter().any(|host| *value == format!("{scheme}{host}{suffix}"))
    };
    // Another Host is DNS rebinding, and another Origin is another site's script.
    let headers = request.headers();
    let allowed = headers.get(header::HOST).is_some_and(|host| is_ours(host, ""))
        && headers.get_all(header::ORIGIN).iter().all(|origin| is_ours(origin, "http://"));

    let mut response = if allowed {
        let answer = tokio::time::timeout(LONGEST_REQUEST, next.run(request)).await;
        answer.unwrap_or_else(|_| {
            (StatusCode::REQUEST_TIMEOUT, "The request took too long.").into_response()
        })
    } else {
        (StatusCode::FORBIDDEN, format!("Open the router at http://127.0.0.1:{port}/."))
            .into_response()
    };
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("cross-origin-resource-policy", "same-origin"),
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
