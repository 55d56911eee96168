//! With the blocked ranges in order of their starts, one pass finds the gaps between them.
//!
//! A gap opens wherever a range starts beyond all that has been blocked so far. The last one runs
//! up to the highest address.

use std::ops::Range;

use aoc_core::prelude::*;

day! {
    day: 20,
    title: "Firewall Rules",
    samples: "../samples/day20.toml",
    params: {
        /// The highest address.
        highest: u32 = 4_294_967_295,
    },
}

/// The ranges of allowed addresses, in order.
fn parse(text: &str, params: &Params) -> Result<Vec<Range<u64>>> {
    let mut blocked = parse::lines(text, |line| {
        let (first, ()) = (line.integer_in(0..=params.highest)?, line.expect("-")?);
        Ok((first, line.integer_in(first..=params.highest)?))
    })?;
    blocked.sort_unstable_by_key(|&(first, _)| first);
    let (mut gaps, mut free) = (Vec::new(), 0);
    for (first, last) in blocked {
        if u64::from(first) > free {
            gaps.push(free..first.into());
        }
        free = free.max(u64::from(last) + 1);
    }
    gaps.extend(Some(free..u64::from(params.highest) + 1).filter(|gap| !gap.is_empty()));
    Ok(gaps)
}

fn part1(gaps: &[Range<u64>], _: &Params) -> Result<u64> {
    Ok(gaps.first().context("every address is blocked")?.start)
}

fn part2(gaps: &[Range<u64>], _: &Params) -> u64 {
    gaps.iter().map(|gap| gap.end - gap.start).sum()
}
