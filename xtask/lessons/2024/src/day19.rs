//! # [Linen Layout](https://adventofcode.com/2024/day/19)
//!
//! Towels have patterns of coloured stripes, and a design is made by laying towels end to end. Part
//! 1 counts the designs that can be made. Part 2 adds up the number of ways to make each.
//!
//! Taking the longest towel that fits can lead to a dead end, and trying every choice takes
//! trillions of tries. But however the first stripes were made, what can follow is the same. So we
//! keep only a count for each length: the ways to make that much of the design. Each towel that
//! fits next passes the count on:
//!
//! ```text
//! towels b, r, br        design    b  r  b  r
//!                        ways   1  1  2  2  4      br is b + r or br, and the second br doubles that
//! ```
//!
//! Filling such a table in order is called dynamic programming. A design can be made if its last
//! count is not 0.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 19,
    title: "Linen Layout",
    samples: "../samples/day19.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

/// A design can be cut between any two stripes or not, so even a million such counts fit in 128 bits.
const LONGEST_DESIGN: usize = 100;
const COLOURS: &str = "wubrg";

struct Onsen<'a> {
    towels: FastSet<&'a str>,
    designs: Vec<&'a str>,
}

fn parse(text: &str) -> Result<Onsen<'_>> {
    let mut scanner = Scanner::new(text);
    scanner.skip_blank_lines();
    let towels = scanner.separated(",", stripes)?;
    scanner.end_line()?;
    ensure!(scanner.at_line_end(), scanner.error("expected a blank line after the towels"));
    ensure!(scanner.has_more(), scanner.error("expected the designs"));

    let designs = parse::lines(scanner.rest(), stripes)?;
    Ok(Onsen { towels: towels.into_iter().collect(), designs })
}

fn stripes<'a>(line: &mut Scanner<'a>) -> Result<&'a str> {
    let stripes = line.characters("a colour", COLOURS)?;
    parse::at_most(LONGEST_DESIGN, "stripes", stripes.len(), stripes)?;
    Ok(stripes)
}

fn part1(onsen: &Onsen) -> usize {
    onsen.designs.iter().filter(|design| ways(design, &onsen.towels) > 0).count()
}

fn part2(onsen: &Onsen) -> u128 {
    onsen.designs.iter().map(|design| ways(design, &onsen.towels)).sum()
}

fn ways(design: &str, towels: &FastSet<&str>) -> u128 {
    // There is one way to make nothing.
    let mut ways_to_make = vec![0; design.len() + 1];
    ways_to_make[0] = 1;

    for start in 0..design.len() {
        for end in start + 1..=design.len() {
            if towels.contains(&design[start..end]) {
                ways_to_make[end] += ways_to_make[start];
            }
        }
    }
    debugln!("the starts of {design} can be made in {ways_to_make:?} ways");
    ways_to_make[design.len()]
}
