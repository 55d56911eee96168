//! As in real inputs, an equation has up to 12 numbers below 1,000, and even joining them all gives
//! no more than 15 digits. Some test values are near misses, some are reached before the numbers
//! run out, and some come twice.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut lines: Vec<String> = Vec::new();
    while lines.len() < scale.count(2, 850) {
        let numbers = numbers(rng, scale);
        let used = match rng.range(0..12) {
            0 if numbers.len() > 2 => &numbers[1..],
            1 if numbers.len() > 2 => &numbers[..numbers.len() - 1],
            _ => &numbers,
        };
        let value = value_of(rng, used) + u64::from(rng.one_in(4));

        let words: Vec<String> = numbers.iter().map(u64::to_string).collect();
        lines.push(format!("{value}: {}\n", words.join(" ")));
        if value < 1000 && rng.one_in(4) {
            lines.push(format!("{value}: {} 1 1\n", value.max(2) - 1));
        }
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

fn numbers(rng: &mut Rng, scale: Scale) -> Vec<u64> {
    let mut numbers = Vec::new();
    let mut digits = 0;
    for _ in 0..rng.range(3..=scale.up_to(5, 16).min(12)) {
        let largest = rng.pick(&[9, 9, 9, 99, 99, 999]);
        let number: u64 =
            if rng.one_in(12) { rng.pick(&[1, 1, 10, 100]) } else { rng.range(1..=largest) };
        digits += number.ilog10() + 1;
        if digits <= 14 {
            numbers.push(number);
        }
    }
    numbers
}

fn value_of(rng: &mut Rng, numbers: &[u64]) -> u64 {
    let operators = rng.range(2..=3);
    numbers[1..].iter().fold(numbers[0], |value, number| match rng.range(0..operators) {
        0 => value + number,
        1 => value * number,
        _ => value * 10_u64.pow(number.ilog10() + 1) + number,
    })
}
