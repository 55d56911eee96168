//! As in real inputs, there are seven maps, and each only reorders the pieces of some range, so it
//! can be undone. The ranges of seeds do not overlap.

use std::collections::BTreeSet;

use aoc_core::generate::{Rng, Scale};

const CATEGORIES: [&str; 8] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // Small numbers make a seed fall on the very end of a rule.
    let end: u64 = if scale < Scale::REAL { 20 * (scale.get() as u64).pow(3) } else { 1 << 32 };

    let bounds = cuts(rng, 2 * scale.count(1, 10), end);
    let mut seeds: Vec<String> =
        bounds.chunks(2).map(|pair| format!("{} {}", pair[0], pair[1] - pair[0])).collect();
    rng.shuffle(&mut seeds);

    let mut text = format!("seeds: {}\n", seeds.join(" "));
    for pair in CATEGORIES.windows(2) {
        let rules = rng.range(scale.count(2, 16)..=scale.count(2, 46));
        text += &format!("\n{}-to-{} map:\n{}", pair[0], pair[1], map(rng, rules, end));
    }
    text
}

/// Every map must still have a rule, and a blank line above it.
pub fn keeps_promises(text: &str) -> bool {
    let has_rules = |almanac: super::Almanac| almanac.maps.iter().all(|map| !map.rules.is_empty());
    text.split("\n\n").count() == CATEGORIES.len() && super::parse(text).is_ok_and(has_rules)
}

fn map(rng: &mut Rng, rules: usize, end: u64) -> String {
    let bounds = cuts(rng, rules + 1, end);
    let mut sources: Vec<&[u64]> = bounds.windows(2).collect();
    while sources[0][0] == bounds[0] {
        rng.shuffle(&mut sources);
    }

    let mut destination = bounds[0];
    let mut lines = Vec::new();
    for source in sources {
        let length = source[1] - source[0];
        lines.push(format!("{destination} {} {length}\n", source[0]));
        destination += length;
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

/// Different numbers below `end`, in rising order.
fn cuts(rng: &mut Rng, count: usize, end: u64) -> Vec<u64> {
    let mut cuts = BTreeSet::new();
    while cuts.len() < count {
        cuts.insert(rng.range(0..end));
    }
    cuts.into_iter().collect()
}
