//! A real passcode is eight small letters, and has one shortest path. Most passcodes have no path
//! at all, so they are tried until one fits. The scale bounds how many paths there are to follow.

use aoc_core::generate::{LETTERS, Rng, Scale};

use super::{Floor, Passcode, reference};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let most_paths = scale.up_to(2000, 200_000);
    loop {
        let text = rng.text(8, LETTERS);
        if Passcode::parse(&text).is_ok_and(|passcode| is_fair(&passcode, most_paths)) {
            return text + "\n";
        }
    }
}

fn is_fair(passcode: &Passcode, most_paths: usize) -> bool {
    let floor = Floor::default();
    let mut lengths = Vec::new();
    for (tried, path) in reference::paths(passcode, floor).enumerate() {
        if tried == most_paths {
            return false;
        }
        if path.room == floor.vault() {
            lengths.push(path.length);
        }
    }

    lengths.sort_unstable();
    matches!(lengths[..], [shortest, next, ..] if shortest < next)
}
