//! A real passcode is eight small letters, and has one shortest path. Most passcodes have no path
//! at all, so they are tried until one fits. The scale bounds how many paths there are to follow.

use aoc_core::generate::{LETTERS, Rng, Scale};

use super::paths_to_the_vault;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let most_paths = scale.up_to(2000, 200_000);
    loop {
        let passcode = rng.text(8, LETTERS);
        let arrivals = paths_to_the_vault(&passcode, most_paths).unwrap_or_default();

        if matches!(&arrivals[..], [shortest, next, ..] if shortest.len() < next.len()) {
            return passcode + "\n";
        }
    }
}
