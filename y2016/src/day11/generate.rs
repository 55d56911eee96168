//! As in real inputs, there are up to five elements, the top floor is empty, and no chip is fried
//! at the start of either part. Both parts have a way.

use aoc_core::generate::{Rng, Scale};

use super::{fast, parse};

const NAMES: [&str; 7] = ["barium", "cerium", "gallium", "neon", "radium", "silicon", "zinc"];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = rng.range(2..=3).max(scale.up_to(2, 5)).max(scale.get().min(5) - 1);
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
        let has_ways = || fast::part1(&building).and(fast::part2(&building)).is_some();
        if building.is_safe() && has_ways() {
            return text;
        }
    }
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
