//! Place the groups one by one, and count the ways to do so with each amount of slack used up.
//!
//! Packed to the left, the groups leave some slack: the springs to spare. A group stands as far
//! to the right as the slack used before it. So one row of counts, indexed by slack, can be
//! updated in place for each group, as a running sum that a damaged spring resets.
//!
//! Most of that row is zero, and only the stretch that is not gets worked on. Packing the groups
//! to the right first also tells how much slack each can afford.

use std::hint::select_unpredictable as select;

use aoc_core::prelude::*;

day! { day: 12, title: "Hot Springs", samples: "../samples/day12.toml", uses: [threads] }

const LONGEST_ROW: usize = 200;
const ROWS_AT_A_TIME: usize = 32;

struct Records<'a> {
    /// Each row's springs, and where its groups are in the list of all.
    rows: Vec<(&'a [u8], std::ops::Range<usize>)>,
    groups: Vec<u8>,
}

fn parse<'a>(text: &'a str, _: &Params) -> Result<Records<'a>> {
    let mut groups = Vec::new();
    let rows = parse::lines(text, |line| {
        let (springs, first) =
            (line.symbols("one of .#?", |spring| b".#?".contains(spring))?, groups.len());
        parse::at_most(LONGEST_ROW, "springs in a row", springs.len(), springs)?;
        while groups.len() == first || line.eat(",") {
            groups.push(line.integer_in(1..=u8::MAX)?);
        }
        Ok((springs.as_bytes(), first..groups.len()))
    })?;
    Ok(Records { rows, groups })
}

fn part1(records: &Records, params: &Params) -> Result<u128> {
    total(records, 1, params)
}

fn part2(records: &Records, params: &Params) -> Result<u128> {
    total(records, 5, params)
}

fn total(records: &Records, copies: usize, params: &Params) -> Result<u128> {
    let shares: Vec<_> = records.rows.chunks(ROWS_AT_A_TIME).collect();
    let sums = params.threads.map(&shares, |rows| {
        let mut row = Row::default();
        let counts = rows.iter().map(|(springs, groups)| {
            row.arrangements(springs, &records.groups[groups.clone()], copies)
        });
        counts.map(|count| (count < u64::MAX).then_some(u128::from(count))).sum::<Option<u128>>()
    });
    sums.into_iter().sum::<Option<u128>>().context("a row's count does not fit in 64 bits")
}

/// Room to work in, which is kept from row to row.
#[derive(Default)]
struct Row {
    /// For each spring, 0 if it is damaged, and otherwise 1 more than the longest group that can end before it.
    ends: Vec<u16>,
    sizes: Vec<u16>,
    /// The most slack that can be used up after each group, the last group first.
    affordable: Vec<usize>,
    ways: Vec<u64>,
}

impl Row {
    /// The count stops at `u64::MAX`.
    fn arrangements(&mut self, springs: &[u8], groups: &[u8], copies: usize) -> u64 {
        let Self { ends, sizes, affordable, ways } = self;
        let mut run = 0;
        ends.clear();
        sizes.clear();
        for _ in 0..copies {
            let start = ends.len();
            ends.resize(start + springs.len(), 0);
            for (end, &spring) in ends[start..].iter_mut().zip(springs) {
                run += 1;
                (*end, run) = (select(spring == b'#', 0, run), select(spring == b'.', 0, run));
            }
            run += 1;
            ends.push(run);
            sizes.extend(groups.iter().map(|&size| u16::from(size)));
        }

        let needed: usize = sizes.iter().map(|&size| usize::from(size) + 1).sum();
        let Some(all_slack) = ends.len().checked_sub(needed) else { return 0 };
        let (mut slack, mut packed) = (all_slack, needed);
        affordable.clear();
        for &size in sizes.iter().rev() {
            let Some(most) = ends[packed - 1..][..=slack].iter().rposition(|&end| end > size)
            else {
                return 0;
            };
            affordable.push(slack);
            (slack, packed) = (most, packed - usize::from(size) - 1);
        }

        // The counts from `least` to `most` are the live ones, and all others stand for zero.
        let (mut least, mut most) =
            (0, ends[..all_slack].iter().take_while(|&&end| end > 0).count());
        ways.clear();
        ways.resize(all_slack + 1, 1);
        for (&size, &affordable) in sizes.iter().zip(affordable.iter().rev()) {
            packed += usize::from(size) + 1;
            let (ways, ends) = (&mut ways[..=affordable], &ends[packed - 1..][..=affordable]);
            let mut sum = 0_u64;
            most = most.min(affordable);
            for (ways, &end) in ways[..=most].iter_mut().zip(ends).skip(least) {
                sum = select(end == 0, 0, sum.saturating_add(select(end > size, *ways, 0)));
                *ways = sum;
            }
            while sum > 0 && most < affordable && ends[most + 1] > 0 {
                most += 1;
                ways[most] = sum;
            }
            let Some(first) = (least..=most).find(|&slack| ways[slack] > 0) else { return 0 };
            (least, most) =
                (first, ways[..=most].iter().rposition(|&ways| ways > 0).unwrap_or(first));
        }
        if most == all_slack { ways[most] } else { 0 }
    }
}
