//! The lesson's time goes on its parser, and on searching each equation twice with many divisions.
//!
//! Here one search serves both parts: it notes whether it has needed to join digits. Undoing an
//! addition is the loop itself, so only the rare products and joins cost a call. Real numbers have
//! at most three digits, and dividing by a constant 10, 100 or 1,000 is just a multiplication.

use aoc_core::fast::Cursor;

use super::MOST_NUMBERS;

#[derive(Default)]
pub struct Totals {
    plain: u128,
    joined: u128,
}

/// How an equation can be made true, from the worst to the best.
#[derive(Clone, Copy, PartialEq)]
enum Truth {
    Never,
    Joined,
    Plain,
}

pub fn parse(text: &str) -> Option<Totals> {
    let mut totals = Totals::default();
    let mut numbers = [0; MOST_NUMBERS];

    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        let test_value = cursor.number()?;
        cursor.expect(b":")?;

        let mut count = 0;
        while cursor.peek() == b' ' {
            cursor.skip(1);
            *numbers.get_mut(count)? = cursor.short_number().filter(|it| (1..1000).contains(it))?;
            count += 1;
        }
        cursor.end_line()?;

        let (&first, others) = numbers[..count].split_first()?;
        match truth(test_value, first, others) {
            Truth::Plain => totals.plain += u128::from(test_value),
            Truth::Joined => totals.joined += u128::from(test_value),
            Truth::Never => {}
        }
    }
    Some(totals)
}

pub fn part1(totals: &Totals) -> Option<u128> {
    Some(totals.plain)
}

pub fn part2(totals: &Totals) -> Option<u128> {
    Some(totals.plain + totals.joined)
}

fn truth(mut value: u64, first: u64, mut others: &[u64]) -> Truth {
    let mut best = Truth::Never;
    while let Some((&last, earlier)) = others.split_last() {
        if value < last {
            return best;
        }

        if value.is_multiple_of(last) {
            match truth(value / last, first, earlier) {
                Truth::Plain => return Truth::Plain,
                Truth::Joined => best = Truth::Joined,
                Truth::Never => {}
            }
        }

        value -= last;
        others = earlier;
        if value.is_multiple_of(10)
            && best == Truth::Never
            && without_zeros_for(value, last)
                .is_some_and(|front| truth(front, first, earlier) != Truth::Never)
        {
            best = Truth::Joined;
        }
    }
    if value == first { Truth::Plain } else { best }
}

/// Cuts off as many zeros as `number` has digits, if `value` ends in so many.
#[inline(always)]
fn without_zeros_for(value: u64, number: u64) -> Option<u64> {
    let cut = |shift: u64| value.is_multiple_of(shift).then_some(value / shift);
    match number {
        ..10 => cut(10),
        10..100 => cut(100),
        _ => cut(1000),
    }
}
