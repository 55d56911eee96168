//! No generator makes a real input, whose answer `counterexample` would give away.

use aoc_core::generate::Scale;
use aoc_core::prelude::*;
use aoc_core::runner::Threads;

/// Inputs of the day at a real size, and at the scales around it.
fn inputs(day: u8, seeds: u64) -> Vec<String> {
    let day = lessons_2016::YEAR.days()[usize::from(day) - 1];
    let scale = |seed: u64| Scale::new([100, 99, 101, 5][seed as usize % 4]).unwrap();
    let seeds = Vec::from_iter(0..seeds);
    Threads::default().map(&seeds, |&seed| day.generate(seed, scale(seed)).unwrap())
}

/// The first number on a line, counted from 1.
fn number_on(text: &str, line: usize) -> u64 {
    numbers(text.lines().nth(line - 1).unwrap()).unwrap()[0]
}

fn assert_none(day: u8, could_be_real: fn(&str) -> bool) {
    let real = inputs(day, 400).into_iter().find(|text| could_be_real(text));
    assert_eq!(real, None, "day {day}");
}

#[test]
fn short_inputs_keep_clear_of_the_real_ones() {
    assert_none(12, |text| number_on(text, 17) * number_on(text, 18) < 20 * 20);
    assert_none(13, |text| number_on(text, 1) < 2000);
    assert_none(15, |text| text.contains("has 19 positions"));
    assert_none(16, |text| text.trim().len() == 17);
    assert_none(19, |text| number_on(text, 1).abs_diff(3_000_000) < 100_000);
    assert_none(23, |text| number_on(text, 20) * number_on(text, 21) >= 70 * 70);
    assert_none(25, |text| number_on(text, 2) * number_on(text, 3) < 2600);
}

#[test]
fn a_building_of_a_real_size_has_a_chip_two_floors_above_its_generator() {
    for text in inputs(11, 8).iter().filter(|text| text.matches("generator").count() == 5) {
        let floors: Vec<&str> = text.lines().collect();
        let mut chips = floors[2].split(' ').filter_map(|word| word.strip_suffix("-compatible"));
        assert!(chips.any(|name| floors[0].contains(&format!("{name} generator"))), "{text}");
    }
}
