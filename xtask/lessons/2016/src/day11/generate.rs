//! As in real inputs, there are up to five elements, the top floor is empty, and no chip is fried
//! at the start of either part. Both parts have a way, and a search that takes the usual shortcuts
//! finds a shortest one.
//!
//! A real building has five elements, and no chip two floors above its generator. Any of ours with
//! five has such a chip, so that no player's answer is given away.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::{Building, FLOORS, fewest_rides, parse};

const NAMES: [&str; 7] = ["barium", "cerium", "gallium", "neon", "radium", "silicon", "zinc"];
const REAL_ELEMENTS: usize = 5;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = rng.range(2..=3).max(scale.up_to(2, REAL_ELEMENTS)).max(scale.get().min(5) - 1);
    loop {
        let mut names = NAMES;
        rng.shuffle(&mut names);

        let mut floors = [const { Vec::new() }; 4];
        for name in &names[..count] {
            let generator = rng.range(0..3);
            let chip = if rng.one_in(2) { generator } else { rng.range(1..3) };
            floors[generator].push(format!("a {name} generator"));
            floors[chip].push(format!("a {name}-compatible microchip"));
        }

        let text = description(&floors);
        let Ok(building) = parse(&text) else { continue };
        if count == REAL_ELEMENTS && building.elements[0][2] == 0 {
            continue;
        }

        let mut fuller = building;
        fuller.elements[0][0] += 2;
        if building.is_safe() && is_fair(building) && is_fair(fuller) {
            return text;
        }
    }
}

fn is_fair(building: Building) -> bool {
    let route = bfs([building], after_each_likely_ride, Building::is_done);
    route.is_some_and(|route| fewest_rides(building).is_ok_and(|fewest| fewest == route.cost))
}

/// Many solvers carry up as much as they can and down as little, and never return to floors that
/// are cleared. That is right on real inputs, but not in every building.
fn after_each_likely_ride(building: &Building) -> Vec<Building> {
    let has_items = |floor| building.has_generator(floor) || building.has_lone_chip(floor);
    let is_cleared_below = !(0..building.elevator).any(has_items);

    let mut rides = building.after_each_ride();
    if is_cleared_below {
        rides.retain(|after| after.elevator > building.elevator);
    }

    let mut best_heights = [0; FLOORS];
    for after in &rides {
        let best = &mut best_heights[after.elevator];
        *best = height(after).max(*best);
    }
    rides.retain(|after| height(after) == best_heights[after.elevator]);
    rides
}

/// The floors of all the items, added up.
fn height(building: &Building) -> usize {
    let mut height = 0;
    for (generator_floor, counts) in building.elements.iter().enumerate() {
        for (chip_floor, &count) in counts.iter().enumerate() {
            height += usize::from(count) * (generator_floor + chip_floor);
        }
    }
    height
}

pub fn description(floors: &[Vec<String>; 4]) -> String {
    let mut text = String::new();
    for (floor, items) in ["first", "second", "third", "fourth"].iter().zip(floors) {
        let list = match &items[..] {
            [] => "nothing relevant".into(),
            [only] => only.clone(),
            [first, second] => format!("{first} and {second}"),
            [others @ .., last] => format!("{}, and {last}", others.join(", ")),
        };
        text += &format!("The {floor} floor contains {list}.\n");
    }
    text
}
