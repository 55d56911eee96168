//! The page's files, compiled in. Nothing is served from disk.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! web {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../web/", $name)))),*] };
}

pub fn routes() -> Router {
    let files = web![
        "index.html",
        "style.css",
        "icon.svg",
        "api.js",
        "app.js",
        "board.js",
        "catalogue.js",
        "city.js",
        "dom.js",
        "editing.js",
        "loading.js",
        "notice.js",
        "outage.js",
        "palette.js",
        "pasting.js",
        "playback.js",
        "readout.js",
        "rules.js",
        "saving.js",
        "session.js",
        "solving.js",
        "trouble.js"
    ];
    files.into_iter().fold(Router::new(), |router, (name, text)| {
        let (path, kind) = match name.rsplit('.').next() {
            Some("html") => ("", "text/html; charset=utf-8"),
            Some("css") => (name, "text/css; charset=utf-8"),
            Some("svg") => (name, "image/svg+xml"),
            _ => (name, "text/javascript; charset=utf-8"),
        };
        router
            .route(&format!("/{path}"), get(move || async move { ([(CONTENT_TYPE, kind)], text) }))
    })
}
