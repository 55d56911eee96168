//! As in real lists, the lowest and the highest address are blocked, and the allowed ones stand
//! alone. The ranges between two of those touch, overlap and lie inside each other.

use aoc_core::generate::{Rng, Scale};

const HIGHEST: u64 = u32::MAX as u64;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // A small list keeps to small numbers, but for the end of its last range.
    let widest = if scale.get() < 10 { 12 } else { 2 * HIGHEST / 3 / scale.count(1, 550) as u64 };
    let pieces = scale.count(3, 550);

    let mut blocked = Vec::new();
    let mut next = 0;
    let surely_a_gap = rng.range(1..pieces);
    for piece in 0..pieces {
        let is_after_a_gap = piece == surely_a_gap || (piece > 0 && rng.one_in(5));
        let first = next + u64::from(is_after_a_gap);
        let last = if piece == pieces - 1 { HIGHEST } else { first + rng.range(3..=widest) };
        blocked.push((first, last));

        // One that starts inside this piece, and may reach past it.
        let reach = HIGHEST.min(last + 2);
        next = last + 1;
        if !rng.one_in(scale.up_to(2, 8)) {
            let start = rng.range(first + 1..last.min(first + widest));
            let end = rng.range(start + 1..=reach.min(start + widest));
            blocked.push((start, end));
            next = next.max(end + 1);
        }
    }

    rng.shuffle(&mut blocked);
    blocked.iter().map(|(first, last)| format!("{first}-{last}\n")).collect()
}

/// Both ends must still be blocked, and some address allowed.
pub fn keeps_promises(text: &str) -> bool {
    let Ok(blocked) = super::parse(text, &super::Params { highest: u32::MAX }) else {
        return false;
    };
    match &aoc_core::ranges::merge(blocked)[..] {
        [first, .., last] => first.start == 0 && last.end == HIGHEST + 1,
        _ => false,
    }
}
