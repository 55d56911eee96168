//! # [Wait For It](https://adventofcode.com/2023/day/6)
//!
//! A toy boat gains one unit of speed for each millisecond that its button is held, and then
//! travels for what is left of the race. We count the holds that beat each race's record, and
//! multiply the counts. In part 2, the spaces in the numbers are a misprint, and there is one
//! very long race.
//!
//! The distance is `hold × (time − hold)`. It rises until half time, and then falls again as its
//! own mirror image:
//!
//! ```text
//! time 7, record 9
//! hold       0  1   2   3   4   5  6  7
//! distance   0  6  10  12  12  10  6  0
//!                  └──── wins ───┘
//! ```
//!
//! Trying every hold works even in part 2, whose real trap is that the record needs more than 32
//! bits. But a binary search is quicker: it halves the rising half until one hold is left.
//!
//! ```text
//! the shortest win is from 0 to 3    hold 1 loses
//!                     from 2 to 3    hold 2 wins, so that is the shortest, and 7 − 2 the longest
//! ```
//!
//! Next time, `math::first_where` does that for you. The quadratic formula would do too, but a root
//! that is a whole number only ties the record, and must not be counted.

mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 6,
    title: "Wait For It",
    samples: "../samples/day06.toml",
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// The numbers as they are written, since part 2 joins their digits.
struct Sheet<'a> {
    times: Vec<&'a str>,
    records: Vec<&'a str>,
}

fn parse(text: &str) -> Result<Sheet<'_>> {
    let mut scanner = Scanner::new(text);
    let times = row(&mut scanner, "Time:")?;
    let records = row(&mut scanner, "Distance:")?;

    ensure!(
        times.len() == records.len(),
        ParseError::at(records[0], "expected one distance for each time")
    );
    ensure!(!scanner.has_more(), scanner.error("expected only two lines"));
    Ok(Sheet { times, records })
}

fn row<'a>(scanner: &mut Scanner<'a>, label: &str) -> Result<Vec<&'a str>> {
    scanner.skip_blank_lines();
    scanner.expect(label)?;
    scanner.rest_of_line(|line| line.characters("a number", char::is_ascii_digit))
}

fn part1(sheet: &Sheet) -> Result<u64> {
    let mut product = 1_u64;
    for (time, record) in sheet.times.iter().zip(&sheet.records) {
        let ways = ways_to_win(number(time)?, number(record)?);
        product = product.checked_mul(ways).context("the product does not fit in 64 bits")?;
    }
    Ok(product)
}

fn part2(sheet: &Sheet) -> Result<u64> {
    let time = number(&sheet.times.concat())?;
    let record = number(&sheet.records.concat())?;
    Ok(ways_to_win(time, record))
}

fn ways_to_win(time: u64, record: u128) -> u64 {
    let wins = |hold: u64| u128::from(hold) * u128::from(time - hold) > record;
    if !wins(time / 2) {
        return 0;
    }

    // The shortest hold that wins is always from `low` to `shortest`.
    let mut low = 0;
    let mut shortest = time / 2;
    while low < shortest {
        let middle = (low + shortest) / 2;
        if wins(middle) {
            shortest = middle;
        } else {
            low = middle + 1;
        }
    }

    let longest = time - shortest;
    debugln!("in {time} ms, the holds from {shortest} to {longest} beat {record}");
    longest - shortest + 1
}
