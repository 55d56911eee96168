//! As in real inputs, the platform is square, and repeats within a few hundred cycles at a real
//! size.

use aoc_core::generate::{Rng, Scale};

use super::fast;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(4, 100);
    loop {
        let text = rng.grid(side, side, "OOOOOO#####...................").to_string();

        // Separate loops of rocks can combine into a very long one, which real inputs avoid.
        let most_cycles = 200 + side * side / 50;
        let load =
            fast::parse(&text).and_then(|platform| fast::load_at_the_end(&platform, most_cycles));
        if load.is_some() && text.contains('O') {
            return text;
        }
    }
}
