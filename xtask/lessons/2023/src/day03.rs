//! # [Gear Ratios](https://adventofcode.com/2023/day/3)
//!
//! The schematic is a grid of numbers, symbols and dots. A number that touches a symbol, even at a
//! corner, is a part number, and part 1 adds those up. A `*` that touches exactly two numbers is a
//! gear, and part 2 adds up the products of those pairs.
//!
//! Looking round a symbol finds digits, and one number can have three of them there. It is easier
//! the other way round. Find each whole number first, and then look along its frame, here `o`:
//!
//! ```text
//! ooooo..
//! o467o..    467 has the * in its frame
//! oooo*..
//! .....35    and so has 35, which makes the * a gear of 467 × 35
//! ```
//!
//! For part 2, we turn the question round again with a hash map from each `*` to the numbers that
//! have it in their frames. Such a map is called an inverted index.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 3,
    title: "Gear Ratios",
    samples: "../samples/day03.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_DIGITS: usize = 9;

/// A number that touches at least one symbol.
struct PartNumber {
    value: u32,
    /// Where its frame has a `*`.
    stars: Vec<Point>,
}

fn parse(text: &str) -> Result<Grid<char>> {
    let visible: String = ('!'..='~').collect();
    let schematic = Grid::of(text, &visible)?;

    for digits in text.split(|c: char| !c.is_ascii_digit()) {
        parse::at_most(MOST_DIGITS, "digits in a number", digits.len(), digits)?;
    }
    Ok(schematic)
}

fn part1(schematic: &Grid<char>) -> Result<u64> {
    Ok(sum(&part_numbers(schematic)?))
}

fn part2(schematic: &Grid<char>) -> Result<u128> {
    Ok(gear_ratios(&part_numbers(schematic)?))
}

fn part_numbers(schematic: &Grid<char>) -> Result<Vec<PartNumber>> {
    let mut part_numbers = Vec::new();
    for start in schematic.find_all(char::is_ascii_digit) {
        let is_inside_a_number =
            schematic.get(start + Direction::Left).is_some_and(char::is_ascii_digit);
        if is_inside_a_number {
            continue;
        }

        let digits = digits_from(schematic, start);
        let symbols = symbols_around(schematic, start, digits.len());
        debugln!(
            "{digits} at {start} touches {:?}",
            String::from_iter(symbols.iter().map(|&at| schematic[at]))
        );
        if symbols.is_empty() {
            continue;
        }

        let stars = symbols.into_iter().filter(|&at| schematic[at] == '*').collect();
        part_numbers.push(PartNumber { value: digits.parse()?, stars });
    }
    Ok(part_numbers)
}

fn sum(part_numbers: &[PartNumber]) -> u64 {
    part_numbers.iter().map(|number| u64::from(number.value)).sum()
}

fn gear_ratios(part_numbers: &[PartNumber]) -> u128 {
    let mut numbers_by_star: FastMap<Point, Vec<u32>> = FastMap::default();
    for number in part_numbers {
        for &star in &number.stars {
            numbers_by_star.entry(star).or_default().push(number.value);
        }
    }

    let mut gear_ratios = 0;
    for (star, numbers) in numbers_by_star {
        debugln!("the * at {star} has {numbers:?}");
        if let [one, other] = numbers[..] {
            gear_ratios += u128::from(one) * u128::from(other);
        }
    }
    gear_ratios
}

fn digits_from(schematic: &Grid<char>, start: Point) -> String {
    let mut digits = String::new();
    let mut at = start;
    while schematic.get(at).is_some_and(char::is_ascii_digit) {
        digits.push(schematic[at]);
        at += Direction::Right;
    }
    digits
}

/// The symbols in the frame of the number that has `length` digits from `start` on.
fn symbols_around(schematic: &Grid<char>, start: Point, length: usize) -> Vec<Point> {
    let is_a_symbol = |cell: &char| *cell != '.' && !cell.is_ascii_digit();

    let mut symbols = Vec::new();
    for y in start.y - 1..=start.y + 1 {
        for x in start.x - 1..=start.x + length as i64 {
            let at = Point::new(x, y);
            if schematic.get(at).is_some_and(is_a_symbol) {
                symbols.push(at);
            }
        }
    }
    symbols
}

#[cfg(test)]
mod tests;
