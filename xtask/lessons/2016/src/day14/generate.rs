//! A real salt is eight small letters, and no salt is much less work than another.
//!
//! On about one salt in 60, a search that stops as soon as it knows 64 keys gets the wrong one. A try
//! takes so long that a search would never meet such a salt by chance, so scale 1 has known ones.

use aoc_core::generate::{LETTERS, Rng, Scale};

/// The first is hard in part 1, and the second in both parts.
const HARD_SALTS: [&str; 2] = ["jitrnxex", "yqmichuw"];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let salt = if scale.get() == 1 { rng.pick(&HARD_SALTS).into() } else { rng.text(8, LETTERS) };
    salt + "\n"
}
