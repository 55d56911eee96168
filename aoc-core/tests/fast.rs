//! The fast solvers' readers, against the standard library.

use aoc_core::fast::{Bitmap, Cursor};
use aoc_core::generate::Rng;

#[test]
fn numbers_agree_with_parsing_at_every_length() {
    let mut rng = Rng::new(1);
    for length in (0..20).cycle().take(2000) {
        let digits = rng.text(length, "0123456789");
        let text = digits.clone() + rng.pick(&["", "/1", ":1", " 12345678", "é1"]);
        let within = |most| digits.parse().ok().filter(|_| length <= most);

        assert_eq!(Cursor::new(&text).short_number(), within(7), "{text}");
        let mut cursor = Cursor::new(&text);
        assert_eq!(cursor.number(), within(15), "{text}");
        assert!(length > 15 || cursor.position() == length);
    }
}

#[test]
fn a_bitmap_agrees_with_testing_each_byte() {
    let mut rng = Rng::new(2);
    for length in 0..300 {
        let text = rng.text(length, [",", "a,", "aaaaaaaaa,"][length % 3]);
        let commas = Bitmap::of(text.as_bytes(), |byte| byte == b',');

        assert!(text.match_indices(',').map(|(at, _)| at as u32).eq(commas.places()));
        let at = rng.range(0..=length);
        let window = text
            .bytes()
            .skip(at)
            .take(64)
            .enumerate()
            .map(|(bit, byte)| u64::from(byte == b',') << bit);
        assert_eq!(commas.window(at), window.sum::<u64>());
    }
}
