//! Holding the button for `h` of `t` milliseconds goes `h × (t − h)` millimetres.
//!
//! That rises up to half time and falls again as its mirror image. So find the shortest hold that
//! wins, by halving, and every hold from there to its mirror wins too. Integers keep this exact
//! where the quadratic formula in floats would be off by one.

use aoc_core::prelude::*;

day! { day: 6, title: "Wait For It", samples: "../samples/day06.toml" }

/// The numbers as they are written, since part 2 joins their digits.
struct Sheet<'a> {
    times: Vec<&'a str>,
    records: Vec<&'a str>,
}

fn parse(text: &str) -> Result<Sheet<'_>> {
    let mut scanner = Scanner::new(text);
    let mut row = |label| {
        scanner.has_more();
        scanner.expect(label)?;
        scanner.rest_of_line(|line| line.symbols("a number", u8::is_ascii_digit))
    };
    let (times, records) = (row("Time:")?, row("Distance:")?);
    ensure!(
        times.len() == records.len(),
        ParseError::at(records[0], "expected one distance for each time")
    );
    ensure!(!scanner.has_more(), scanner.error("expected only two lines"));
    Ok(Sheet { times, records })
}

fn part1(sheet: &Sheet) -> Result<u64> {
    sheet.times.iter().zip(&sheet.records).try_fold(1, |product: u64, (time, record)| {
        product
            .checked_mul(ways_to_win(number(time)?, number(record)?))
            .context("the product does not fit in 64 bits")
    })
}

fn part2(sheet: &Sheet) -> Result<u64> {
    Ok(ways_to_win(number(&sheet.times.concat())?, number(&sheet.records.concat())?))
}

fn ways_to_win(time: u64, record: u128) -> u64 {
    let wins = |hold: u64| u128::from(hold) * u128::from(time - hold) > record;
    math::first_where(0..=time / 2, wins).map_or(0, |shortest| time - 2 * shortest + 1)
}
