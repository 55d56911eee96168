//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("starts the running value at 0, so that multiplying first throws the first number away", |text, part| {
        sum(text, |it| (0..it.numbers.len()).any(|lost| can_make(it.test_value, &it.numbers[lost..], operators(part))))
    })
    .by_lines(),
    Mistake::both("starts the running value at 1", |text, part| {
        sum(text, |it| can_make(it.test_value, &[&[1], &it.numbers[..]].concat(), operators(part)))
    })
    .by_lines(),
    Mistake::both("accepts an equation as soon as it meets the test value, with numbers left unused", |text, part| {
        sum(text, |it| (1..=it.numbers.len()).any(|used| can_make(it.test_value, &it.numbers[..used], operators(part))))
    })
    .by_lines(),
    Mistake::both("keeps the equations in a map by test value, so that one of two with the same value is lost", |text, part| {
        let by_value: FastMap<u64, Equation> = parse(text)?.into_iter().map(|it| (it.test_value, it)).collect();
        calibration(&Vec::from_iter(by_value.into_values()), operators(part)).into_text()
    }),
    Mistake::both("gives up once the running value equals the test value, though only ones are left to multiply by", |text, part| {
        sum(text, |it| {
            let (earlier, last) = it.numbers.split_at(it.numbers.len() - 1);
            let befores = operators(part).iter().filter_map(|operator| operator.undo(it.test_value, last[0]));
            befores.filter(|&before| before < it.test_value).any(|before| can_make(before, earlier, operators(part)))
        })
    })
    .by_lines(),
    Mistake::both("skips the equations whose test values do not fit in 32 bits", |text, part| {
        sum(text, |it| i32::try_from(it.test_value).is_ok() && can_make(it.test_value, &it.numbers, operators(part)))
    })
    .by_lines(),
    Mistake::part2("counts a number's digits as its logarithm rounded up, which is one short for 1, 10 and 100", |text| {
        sum(text, |it| with_short_joins(it.test_value, &it.numbers))
    })
    .by_lines(),
    Mistake::part2("counts only the equations that need the new operator", |text| {
        let equations = parse(text)?;
        (part2(&equations) - part1(&equations)).into_text()
    }),
];

fn operators(part: Part) -> &'static [Operator] {
    &[Operator::Add, Operator::Multiply, Operator::Join][..part.pick(2, 3)]
}

fn sum(text: &str, is_counted: impl Fn(&Equation) -> bool) -> Result<String> {
    parse(text)?
        .into_iter()
        .filter(is_counted)
        .map(|it| u128::from(it.test_value))
        .sum::<u128>()
        .into_text()
}

fn with_short_joins(value: u64, numbers: &[u64]) -> bool {
    let (&last, earlier) = numbers.split_last().expect("an equation has a number");
    if earlier.is_empty() {
        return value == last;
    }
    let shift = 10_u64.pow((last - 1).checked_ilog10().map_or(0, |power| power + 1));
    let unjoined =
        value.checked_sub(last).filter(|rest| rest % shift == 0).map(|rest| rest / shift);
    let befores = [Operator::Add.undo(value, last), Operator::Multiply.undo(value, last), unjoined];
    befores.into_iter().flatten().any(|before| with_short_joins(before, earlier))
}
