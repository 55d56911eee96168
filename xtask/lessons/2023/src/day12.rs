//! # [Hot Springs](https://adventofcode.com/2023/day/12)
//!
//! A record shows a row of springs that work (`.`), are damaged (`#`) or are unknown (`?`), and
//! then the sizes of the row's groups of damaged springs. We count the ways to fill in the unknown
//! springs. In part 2, each record is five copies of itself, with a `?` between the copies of its
//! springs.
//!
//! Trying both values of every `?` doubles the work with each one, which is too slow for part 2.
//! Look at the first spring instead. Either it works and we skip it, or the first group starts
//! there and we skip the group and the gap after it. Each choice leaves a shorter record:
//!
//! ```text
//! ???.# 1,1            3 ways
//! ├─ works:  ??.# 1,1  2 ways
//! └─ starts:  ?.# 1    1 way
//! ```
//!
//! Different choices often leave the same record, so we remember each count. What is left is always
//! a tail of the springs and a tail of the groups, so their two lengths name it, and there are only
//! springs × groups counts to find. This is called memoisation. Next time, `Memo` does it for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 12,
    title: "Hot Springs",
    samples: "../samples/day12.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

const LONGEST_ROW: usize = 200;

struct Record {
    springs: Vec<u8>,
    groups: Vec<usize>,
}

/// The arrangements of each tail, by its number of springs and of groups.
type Known = FastMap<(usize, usize), u128>;

fn parse(text: &str) -> Result<Vec<Record>> {
    parse::lines(text, |line| {
        let springs = line.characters("one of .#?", ".#?")?;
        parse::at_most(LONGEST_ROW, "springs in a row", springs.len(), springs)?;

        let groups = line.separated(",", |line| line.integer_in(1..=255))?;
        Ok(Record { springs: springs.into(), groups })
    })
}

fn part1(records: &[Record]) -> Result<u128> {
    total(records, 1)
}

fn part2(records: &[Record]) -> Result<u128> {
    total(records, 5)
}

fn total(records: &[Record], copies: usize) -> Result<u128> {
    let mut total = 0_u128;
    for record in records {
        let springs = vec![record.springs.as_slice(); copies].join(&b'?');
        let groups = record.groups.repeat(copies);
        let ways = arrangements(&springs, &groups, &mut Known::default());

        debugln!("{} {groups:?} has {ways} arrangements", springs.escape_ascii());
        total = total.saturating_add(ways);
    }
    ensure!(total < u128::MAX, "the count does not fit in 128 bits");
    Ok(total)
}

fn arrangements(springs: &[u8], groups: &[usize], known: &mut Known) -> u128 {
    let Some((&size, later_groups)) = groups.split_first() else {
        // With every group placed, no damaged spring may be left over.
        return if springs.contains(&b'#') { 0 } else { 1 };
    };
    if springs.len() < size {
        return 0;
    }

    let tail = (springs.len(), groups.len());
    if let Some(&ways) = known.get(&tail) {
        return ways;
    }

    let mut ways = 0;
    if springs[0] != b'#' {
        ways = arrangements(&springs[1..], groups, known);
    }
    if group_fits(springs, size) {
        let after_gap = springs.get(size + 1..).unwrap_or_default();
        ways = ways.saturating_add(arrangements(after_gap, later_groups, known));
    }

    known.insert(tail, ways);
    ways
}

/// Whether the first `size` springs can all be damaged, with no damaged one right after them.
fn group_fits(springs: &[u8], size: usize) -> bool {
    !springs[..size].contains(&b'.') && springs.get(size) != Some(&b'#')
}

#[cfg(test)]
mod tests;
