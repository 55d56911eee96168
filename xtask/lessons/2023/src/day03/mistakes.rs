//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use std::ops::Range;

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("never finishes a number that runs to the end of its row", |text, part| {
        by_rows(text, part, |row| {
            format!("{:.<1$}", row.trim_end_matches(char::is_numeric), row.len())
        })
    }),
    Mistake::both("joins a number that ends its row to one that starts the next", |text, part| {
        let rows: Vec<&str> = text.lines().collect();
        let mut numbers = numbers_in(text)?;
        for later in (1..numbers.len()).rev() {
            let [before, after] = [&numbers[later - 1], &numbers[later]];
            let ends_its_row = before.start.x as usize + before.digits.len() == rows[0].len();
            if ends_its_row && after.start == Point::new(0, before.start.y + 1) {
                let after = numbers.remove(later);
                numbers[later - 1].digits += &after.digits;
                numbers[later - 1].symbols.extend(after.symbols);
            }
        }
        answer(text, part, numbers)
    }),
    Mistake::both("does not look at the corners of a number's frame", |text, part| {
        seeing(text, part, |number, at| at.y == number.start.y || number.columns().contains(&at.x))
    }),
    Mistake::both("does not look at the column just after a number", |text, part| {
        seeing(text, part, |number, at| at.x < number.columns().end)
    }),
    Mistake::both("looks only round the first digit of a number", |text, part| {
        seeing(text, part, |number, at| at.x <= number.start.x + 1)
    }),
    Mistake::both(
        "misses the symbols beside a number that starts in the first column",
        |text, part| seeing(text, part, |number, _| number.start.x > 0),
    ),
    Mistake::both("misses the symbols beside a number in the first row", |text, part| {
        seeing(text, part, |number, _| number.start.y > 0)
    }),
    Mistake::part1(
        "keeps the part numbers in a set, so that one which stands twice counts once",
        |text| {
            part_numbers(&parse(text)?)?
                .iter()
                .map(|number| number.value)
                .collect::<FastSet<_>>()
                .iter()
                .sum::<u32>()
                .into_text()
        },
    ),
    Mistake::part1("knows only the four symbols of the example", |text| {
        DAY.answer(Part::One, &text.replace(['%', '&', '-', '/', '=', '@'], "."))
    }),
    Mistake::part1("takes the line end for a symbol", |text| {
        by_rows(text, Part::One, |row| format!("{row}#"))
    }),
    Mistake::part1("counts a number again for each of its digits that touches a symbol", |text| {
        let touching = |number: &Number| {
            number
                .columns()
                .filter(|x| number.symbols.iter().any(|at| at.x.abs_diff(*x) <= 1))
                .count() as u64
        };
        numbers_in(text)?
            .iter()
            .map(|number| number.value() * touching(number))
            .sum::<u64>()
            .into_text()
    }),
    Mistake::part2(
        "tells the numbers beside a star apart by their values, so that two equal ones make no gear",
        |text| {
            gears(text, |values| {
                (values.len() == 2 && values[0] != values[1]).then(|| values.iter().product())
            })
        },
    ),
    Mistake::part2("takes a star with only one number for a gear", |text| {
        gears(text, |values| Some(values.iter().product()))
    }),
];

struct Number {
    start: Point,
    digits: String,
    symbols: Vec<Point>,
}

impl Number {
    fn value(&self) -> u64 {
        self.digits.parse().unwrap_or(0)
    }

    fn columns(&self) -> Range<i64> {
        self.start.x..self.start.x + self.digits.len() as i64
    }
}

fn numbers_in(text: &str) -> Result<Vec<Number>> {
    let schematic = Grid::chars(text)?;
    let is_a_start =
        |&at: &Point| !schematic.get(at + Direction::Left).is_some_and(char::is_ascii_digit);
    let number = |start| {
        let digits = digits_from(&schematic, start);
        Number { start, symbols: symbols_around(&schematic, start, digits.len()), digits }
    };
    Ok(schematic.find_all(char::is_ascii_digit).filter(is_a_start).map(number).collect())
}

fn answer(text: &str, part: Part, numbers: Vec<Number>) -> Result<String> {
    let schematic = Grid::chars(text)?;
    let mut part_numbers = Vec::new();
    for number in numbers.into_iter().filter(|number| !number.symbols.is_empty()) {
        let stars = number.symbols.iter().copied().filter(|&at| schematic[at] == '*').collect();
        part_numbers.push(PartNumber { value: number.value() as u32, stars });
    }
    part.pick(sum(&part_numbers).into(), gear_ratios(&part_numbers)).into_text()
}

fn seeing(text: &str, part: Part, is_seen: fn(&Number, Point) -> bool) -> Result<String> {
    let mut numbers = numbers_in(text)?;
    for number in &mut numbers {
        number.symbols = number.symbols.iter().copied().filter(|&at| is_seen(number, at)).collect();
    }
    answer(text, part, numbers)
}

fn by_rows(text: &str, part: Part, misread: fn(&str) -> String) -> Result<String> {
    DAY.answer(part, &text.lines().map(misread).collect::<Vec<_>>().join("\n"))
}

fn gears(text: &str, ratio: fn(&[u64]) -> Option<u64>) -> Result<String> {
    let mut by_star: FastMap<Point, Vec<u64>> = FastMap::default();
    for number in part_numbers(&parse(text)?)? {
        for star in number.stars {
            by_star.entry(star).or_default().push(number.value.into());
        }
    }
    by_star.values().filter_map(|values| ratio(values)).sum::<u64>().into_text()
}
