//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("compares the chips as text, so that 7 is higher than 61", |text, part| {
        // Each chip goes by its place in that order.
        let mut factory = parse(text)?;
        let mut chips: Vec<u32> = factory.first_deliveries.iter().map(|it| it.chip).collect();
        chips.sort_by_key(u32::to_string);
        let place = |chip: u32| chips.iter().take_while(|&&other| other != chip).count() as u32;
        for delivery in &mut factory.first_deliveries {
            delivery.chip = place(delivery.chip);
        }

        if part == Part::One {
            return part1(&factory, &Params { low: place(17), high: place(61) }).into_text();
        }
        let bins = run(&factory)?.bins;
        (0..3).map(|bin| chips[bins[&bin][0] as usize]).product::<u32>().into_text()
    }),
    Mistake::part1("takes the first bot that holds either of the two chips", |text| {
        let comparisons = run(&parse(text)?)?.comparisons;
        comparisons.iter().find(|it| it.low == 17 || it.high == 61).map(|it| it.bot).into_text()
    }),
    Mistake::both("gives the low chip where the high one belongs", |text, part| {
        let mut factory = parse(text)?;
        for orders in factory.orders.values_mut() {
            std::mem::swap(&mut orders.low_to, &mut orders.high_to);
        }
        match part {
            Part::One => part1(&factory, &Params { low: 17, high: 61 }).into_text(),
            Part::Two => part2(&factory).into_text(),
        }
    }),
    Mistake::part2("adds the three chips up", |text| {
        let bins = run(&parse(text)?)?.bins;
        (0..3).map(|bin| bins[&bin][0]).sum::<u32>().into_text()
    }),
];
