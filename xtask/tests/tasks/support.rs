pub mod authority;
pub mod checkout;
pub mod pages;
pub mod player;
pub mod proxy;
pub mod server;

pub use player::{COOKIE, INPUT, Player};
pub use server::Reply;

/// Runs the cases side by side, since most of their time is spent waiting.
pub fn each<T: Send>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| test(case));
        }
    });
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
