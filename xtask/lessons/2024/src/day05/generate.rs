//! As in real inputs, the pages have two digits and stand in a ring, where each comes before the
//! next half. An update takes its pages from one such half, so every two of them have a rule.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let half = scale.up_to(2, 24);
    let mut ring: Vec<u8> = (11..100).collect();
    rng.shuffle(&mut ring);
    ring.truncate(2 * half + 1);
    let from =
        |first: usize| Vec::from_iter(ring.iter().cycle().skip(first).take(half + 1).copied());

    let mut rules = Vec::new();
    for pages in (0..ring.len()).map(from) {
        rules.extend(pages[1..].iter().map(|later| format!("{}|{later}\n", pages[0])));
    }
    rng.shuffle(&mut rules);

    let updates = rng.lines(scale.count(3, 200), |rng| {
        let mut pages = from(rng.range(0..ring.len()));
        let longest = (half / 2).min(11);
        let length = 2 * rng.range(longest.min(2)..=longest) + 1;
        while pages.len() > length {
            pages.remove(rng.range(0..pages.len()));
        }
        if rng.one_in(2) {
            rng.shuffle(&mut pages);
        }
        pages.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
    });
    format!("{}\n{updates}", rules.concat())
}

/// Some update must be left, and every two pages of each must still have a rule.
pub fn keeps_promises(text: &str) -> bool {
    super::parse(text)
        .is_ok_and(|queue| queue.updates.iter().all(|update| queue.sorted(update).is_ok()))
}
