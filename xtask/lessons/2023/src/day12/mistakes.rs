//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "does not notice damaged springs that are left after the last group",
        |text, part| {
            sum(text, |record| {
                Rules { checks_the_rest: false, ..RIGHT }.count(&unfolded(record, part))
            })
        },
    )
    .by_lines(),
    Mistake::both("lets two groups touch, with no working spring between them", |text, part| {
        sum(text, |record| Rules { gap: 0, ..RIGHT }.count(&unfolded(record, part)))
    })
    .by_lines(),
    Mistake::both("misses a group that ends with the row", |text, part| {
        sum(text, |record| {
            let mut record = unfolded(record, part);
            let last = record.springs.pop();
            if last == Some(b'#') { 0 } else { RIGHT.count(&record) }
        })
    })
    .by_lines(),
    Mistake::both("reads each digit of a group's size as a group of its own", |text, part| {
        sum(text, |mut record| {
            record.groups = record
                .groups
                .iter()
                .flat_map(|size| [size / 10, size % 10])
                .filter(|&size| size > 0)
                .collect();
            RIGHT.count(&unfolded(record, part))
        })
    })
    .by_lines(),
    Mistake::both(
        "remembers counts by their two positions, and keeps them from one row to the next",
        |text, part| {
            let mut known = Known::default();
            let mut total = 0_u128;
            for record in parse(text)? {
                let record = unfolded(record, part);
                total =
                    total.wrapping_add(arrangements(&record.springs, &record.groups, &mut known));
            }
            total.into_text()
        },
    ),
    Mistake::part2(
        "trims the working springs from the ends of a row before it unfolds it",
        |text| with_springs(text, |springs| [springs.trim_matches('.'); 5].join("?")),
    )
    .by_lines(),
    Mistake::part2("puts no ? between the five copies", |text| {
        with_springs(text, |springs| springs.repeat(5))
    })
    .by_lines(),
    Mistake::part2("puts a ? after the last copy too", |text| {
        with_springs(text, |springs| format!("{springs}?").repeat(5))
    })
    .by_lines(),
    Mistake::part2("keeps the count of a row in 32 bits", |text| {
        sum(text, |record| (RIGHT.count(&unfolded(record, Part::Two)) as u32).into())
    })
    .by_lines(),
    Mistake::part2(
        "works out five copies from the counts of one and of two, as if each copy multiplied alike",
        |text| {
            sum(text, |record| {
                let once = RIGHT.count(&record);
                let twice = Record {
                    springs: [&record.springs[..]; 2].join(&b'?'),
                    groups: record.groups.repeat(2),
                };
                once * (RIGHT.count(&twice) / once).pow(4)
            })
        },
    )
    .by_lines(),
];

struct Rules {
    /// The working springs that must follow a group.
    gap: usize,
    checks_the_rest: bool,
}

const RIGHT: Rules = Rules { gap: 1, checks_the_rest: true };

impl Rules {
    /// The lesson's count as a table, which is quick enough to run for every mistake.
    fn count(&self, Record { springs, groups }: &Record) -> u128 {
        // By where its tail starts, the ways to lay the groups so far into it.
        let is_clear =
            |at: usize| !self.checks_the_rest || !springs[at.min(springs.len())..].contains(&b'#');
        let mut ways: Vec<u128> = (0..springs.len() + 2).map(|at| is_clear(at).into()).collect();

        for &size in groups.iter().rev() {
            let later = std::mem::replace(&mut ways, vec![0; springs.len() + 2]);
            for at in (0..(springs.len() + 1).saturating_sub(size)).rev() {
                let fits = if self.gap == 0 {
                    !springs[at..at + size].contains(&b'.')
                } else {
                    group_fits(&springs[at..], size)
                };
                ways[at] = u128::from(springs[at] != b'#') * ways[at + 1]
                    + u128::from(fits) * later[at + size + self.gap];
            }
        }
        ways[0]
    }
}

fn unfolded(record: Record, part: Part) -> Record {
    let copies = part.pick(1, 5);
    Record {
        springs: vec![record.springs; copies].join(&b'?'),
        groups: record.groups.repeat(copies),
    }
}

fn sum(text: &str, count: impl Fn(Record) -> u128) -> Result<String> {
    parse(text)?.into_iter().map(count).sum::<u128>().into_text()
}

fn with_springs(text: &str, unfold: fn(&str) -> String) -> Result<String> {
    sum(text, |record| {
        let springs = unfold(&String::from_utf8_lossy(&record.springs)).into_bytes();
        RIGHT.count(&Record { springs, groups: record.groups.repeat(5) })
    })
}
