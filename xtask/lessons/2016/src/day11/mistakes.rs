//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("only counts the rides, as if no chip could be fried", |text, part| {
        // Two items go up and one comes back, so n items take 2n − 3 rides to the next floor.
        let building = parse(text)?;
        let mut items = part.pick(0, 4);
        let mut rides = 0;
        for floor in 0..TOP {
            let pairs =
                |other: usize| building.elements[floor][other] + building.elements[other][floor];
            items += (0..FLOORS).map(pairs).map(i64::from).sum::<i64>();
            rides += (2 * items - 3).max(1);
        }
        rides.into_text()
    }),
    Mistake::part1(
        "thinks that a chip is safe beside any generator, if some pair is on its floor",
        |text| {
            rides_if(text, |it, floor| {
                !it.has_generator(floor)
                    || !it.has_lone_chip(floor)
                    || it.elements[floor][floor] > 0
            })
        },
    ),
    Mistake::part1(
        "checks only the floor that the elevator arrives on, and not the one that it leaves",
        |text| {
            rides_if(text, |it, floor| {
                floor != it.elevator || !it.has_generator(floor) || !it.has_lone_chip(floor)
            })
        },
    ),
    Mistake::both("counts the start as a ride", |text, part| {
        (DAY.answer(part, text)?.parse::<usize>()? + 1).into_text()
    }),
    Mistake::part2("adds only one of the two new elements", |text| {
        let mut building = parse(text)?;
        building.elements[0][0] += 1;
        fewest_rides(building).into_text()
    }),
];

fn rides_if(text: &str, is_safe: fn(&Building, usize) -> bool) -> Result<String> {
    let rides = |building: &Building| {
        building
            .after_any_ride()
            .into_iter()
            .filter(|after| (0..FLOORS).all(|floor| is_safe(after, floor)))
    };
    bfs([parse(text)?], rides, Building::is_done).map(|route| route.cost).into_text()
}
