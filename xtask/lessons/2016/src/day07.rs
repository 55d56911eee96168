//! # [Internet Protocol Version 7](https://adventofcode.com/2016/day/7)
//!
//! An address is letters, some stretches of which stand in square brackets. We count the addresses
//! that pass a test.
//!
//! In part 1, an address supports TLS if it has an ABBA outside the brackets and none inside. An
//! ABBA is two different letters and then the same two reversed. In part 2, it supports SSL if it
//! has an ABA outside, and the same two letters as a BAB inside.
//!
//! ```text
//! oxxo[abcd]aaaa    TLS: `oxxo` is an ABBA. `aaaa` is none, as its letters do not differ
//! zazbz[bzb]cdb     SSL: `zaz` has no partner, but `zbz`, which overlaps it, has `bzb`
//! ```
//!
//! A pattern may not reach across a bracket. So we cut the address into its stretches first, and
//! look at every three or four neighbouring letters of each. That is called a sliding window.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 7,
    title: "Internet Protocol Version 7",
    samples: "../samples/day07.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

#[derive(Default)]
struct Address<'a> {
    outside: Vec<&'a [u8]>,
    inside: Vec<&'a [u8]>,
}

fn parse(text: &str) -> Result<Vec<Address<'_>>> {
    parse::lines(text, |line| {
        let is_allowed = |c: char| c.is_ascii_lowercase() || c == '[' || c == ']';
        address(line.characters("a small letter or a bracket", is_allowed)?)
    })
}

fn address(mut rest: &str) -> Result<Address<'_>> {
    let mut address = Address::default();
    while let Some((outside, after_bracket)) = rest.split_once('[') {
        let (inside, after) = parse::split(after_bracket, "]")?;
        address.outside.push(only_letters(outside)?);
        address.inside.push(only_letters(inside)?);
        rest = after;
    }
    address.outside.push(only_letters(rest)?);
    Ok(address)
}

fn only_letters(stretch: &str) -> Result<&[u8]> {
    if let Some(at) = stretch.find(['[', ']']) {
        bail!(ParseError::at(&stretch[at..], "this bracket has no partner"));
    }
    Ok(stretch.as_bytes())
}

fn part1(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| address.supports_tls()).count()
}

fn part2(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| address.supports_ssl()).count()
}

impl Address<'_> {
    fn supports_tls(&self) -> bool {
        let is_outside = has_abba(&self.outside);
        let is_inside = has_abba(&self.inside);
        debugln!("an ABBA outside: {is_outside}, and inside: {is_inside}");
        is_outside && !is_inside
    }

    fn supports_ssl(&self) -> bool {
        let inside = abas(&self.inside);
        let matched = abas(&self.outside).into_iter().find(|&(a, b)| inside.contains(&(b, a)));
        debugln!(
            "the A and B of an ABA with its BAB: {:?}",
            matched.map(|(a, b)| (a as char, b as char))
        );
        matched.is_some()
    }
}

fn has_abba(stretches: &[&[u8]]) -> bool {
    let mut windows = stretches.iter().flat_map(|stretch| stretch.windows(4));
    windows.any(|four| four[0] == four[3] && four[1] == four[2] && four[0] != four[1])
}

/// The outer and the middle letter of each ABA.
fn abas(stretches: &[&[u8]]) -> HashSet<(u8, u8)> {
    let mut found = HashSet::new();
    for three in stretches.iter().flat_map(|stretch| stretch.windows(3)) {
        if three[0] == three[2] && three[0] != three[1] {
            found.insert((three[0], three[1]));
        }
    }
    found
}

#[cfg(test)]
mod tests;
