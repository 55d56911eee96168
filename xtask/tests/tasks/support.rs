pub mod authority;
pub mod checkout;
pub mod pages;
pub mod player;
pub mod proxy;
pub mod server;

pub use player::{COOKIE, INPUT, Player};
pub use server::Reply;

pub use crate::common::{each, is_under_wine};

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
