//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("has one robot too few", |text, part| complexity(&codes(text), part.pick(1, 24)).into_text()),
    Mistake::both("has one robot too many", |text, part| complexity(&codes(text), part.pick(3, 26)).into_text()),
    Mistake::both("lets an arm pass over the gap", |text, part| {
        with_routes(text, part, |from, to, pad| {
            let route = routes(from, to, pad).remove(0);
            vec![route.chars().rev().skip(1).chain(['A']).collect(), route]
        })
    })
    .by_lines(),
    Mistake::both("always goes across first, unless the gap is in the way", |text, part| {
        with_routes(text, part, |from, to, pad| vec![routes(from, to, pad).remove(0)])
    })
    .by_lines(),
    Mistake::both("always goes up or down first, unless the gap is in the way", |text, part| {
        with_routes(text, part, |from, to, pad| Vec::from_iter(routes(from, to, pad).pop()))
    })
    .by_lines(),
    Mistake::both("charges nothing for pressing the same digit twice running", |text, part| {
        with_routes(text, part, |from, to, pad| if from == to && pad == NUMBERS { vec![String::new()] } else { routes(from, to, pad) })
    })
    .by_lines(),
    Mistake::part2("always puts the arrows in the order left, down, right and up, which is as short as any for two robots", |text| {
        with_routes(text, Part::Two, |from, to, pad| {
            let mut routes = routes(from, to, pad);
            routes.sort_by_key(|route| "<v>^".find(&route[..1]));
            routes.truncate(1);
            routes
        })
    })
    .by_lines(),
];

/// The ways from one key of a pad to another that a program tries.
type Routes = fn(char, char, Pad) -> Vec<String>;

fn codes(text: &str) -> Vec<&str> {
    text.lines().map(|code| code.trim().trim_end_matches('A')).collect()
}

fn with_routes(text: &str, part: Part, routes: Routes) -> Result<String> {
    let mut known = Known::default();
    let mut total = 0;
    for digits in codes(text) {
        total += cost(&format!("{digits}A"), NUMBERS, part.pick(3, 26), routes, &mut known)
            * number::<u64>(digits)?;
    }
    total.into_text()
}

/// `pads` counts this one and those above it, but not ours.
fn cost(keys: &str, pad: Pad, pads: u8, routes: Routes, known: &mut Known) -> u64 {
    let Some(above) = pads.checked_sub(1) else { return keys.len() as u64 };
    let mut total = 0;
    for (from, to) in ['A'].into_iter().chain(keys.chars()).zip(keys.chars()) {
        if !known.contains_key(&(from, to, pads)) {
            let cheapest = routes(from, to, pad)
                .iter()
                .map(|route| cost(route, ARROWS, above, routes, known))
                .min();
            known.insert((from, to, pads), cheapest.unwrap_or(0));
        }
        total += known[&(from, to, pads)];
    }
    total
}
