//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

const EVERY_PART: Parts = [1..4001, 1..4001, 1..4001, 1..4001];

pub const ALL: &[Mistake] = &[
    Mistake::both("lets a rating that equals the limit pass a > rule", |text, part| {
        with_limits(text, part, 0, -1)
    }),
    Mistake::both("lets a rating that equals the limit pass a < rule", |text, part| {
        with_limits(text, part, 1, 0)
    }),
    Mistake::both("lets a rating that equals the limit pass any rule", |text, part| {
        with_limits(text, part, 1, -1)
    }),
    Mistake::both(
        "keeps a workflow's rules in a map by category, so that a second rule on one replaces the first",
        |text, part| {
            with_rules(text, part, |rules| {
                for rule in std::mem::take(rules) {
                    match rules.iter_mut().find(|old| old.category == rule.category) {
                        Some(old) => *old = rule,
                        None => rules.push(rule),
                    }
                }
            })
        },
    ),
    Mistake::part1("lets the last rule that a part passes decide, and not the first", |text| {
        with_rules(text, Part::One, |rules| rules.reverse())
    }),
    Mistake::part2("starts the ratings at 0", |text| {
        count(text, [0..4001, 0..4001, 0..4001, 0..4001], Rule::cut, volume)
    }),
    Mistake::part2("ends the ratings at 3,999", |text| {
        count(text, [1..4000, 1..4000, 1..4000, 1..4000], Rule::cut, volume)
    }),
    Mistake::part2("measures a range as its highest rating less its lowest", |text| {
        count(text, EVERY_PART, Rule::cut, |parts| {
            parts.iter().map(|it| (it.end - it.start - 1) as u128).product()
        })
    }),
    Mistake::part2(
        "sends the whole range on to the next rule, and not only what has failed",
        |text| count(text, EVERY_PART, |rule, parts| (rule.cut(parts).0, parts.clone()), volume),
    ),
    Mistake::part2(
        "loses the rating that equals a rule's limit, which neither passes nor fails",
        |text| {
            let opposite = |rule: &Rule| match rule.test {
                Test::Below(limit) => Rule { test: Test::Above(limit), ..*rule },
                Test::Above(limit) => Rule { test: Test::Below(limit), ..*rule },
            };
            count(
                text,
                EVERY_PART,
                |rule, parts| (rule.cut(parts).0, opposite(rule).cut(parts).0),
                volume,
            )
        },
    ),
];

fn with_rules(text: &str, part: Part, change: impl Fn(&mut Vec<Rule>)) -> Result<String> {
    let mut system = parse(text)?;
    for workflow in &mut system.workflows {
        change(&mut workflow.rules);
    }
    if part == Part::One { part1(&system).into_text() } else { part2(&system).into_text() }
}

/// Adds one amount to the limits of `<` rules, and another to those of `>` rules.
fn with_limits(text: &str, part: Part, below: i64, above: i64) -> Result<String> {
    with_rules(text, part, |rules| {
        for rule in rules {
            match &mut rule.test {
                Test::Below(limit) => *limit += below,
                Test::Above(limit) => *limit += above,
            }
        }
    })
}

fn count(
    text: &str,
    all: Parts,
    cut: impl Fn(&Rule, &Parts) -> (Parts, Parts),
    measure: fn(&Parts) -> u128,
) -> Result<String> {
    let system = parse(text)?;
    let mut on_their_way = vec![(all, system.first)];
    let mut accepted = 0;

    while let Some((mut parts, target)) = on_their_way.pop() {
        match target {
            _ if volume(&parts) == 0 => {}
            Target::Accept => accepted += measure(&parts),
            Target::Reject => {}
            Target::Workflow(number) => {
                let workflow = &system.workflows[number];
                for rule in &workflow.rules {
                    let (passing, failing) = cut(rule, &parts);
                    on_their_way.push((passing, rule.target));
                    parts = failing;
                }
                on_their_way.push((parts, workflow.otherwise));
            }
        }
    }
    accepted.into_text()
}
