//! What both suites need.

/// Runs the cases side by side, since most of their time is spent waiting.
pub fn each<T: Send>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| test(case));
        }
    });
}

pub fn is_under_wine() -> bool {
    cfg!(windows) && std::env::var_os("WINEPREFIX").is_some()
}
