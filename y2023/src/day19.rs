//! A rule cuts a box of ratings in two: the parts that pass it, and the parts that go on.
//!
//! So part 2 sends the box of all ratings through the workflows, and adds up the volumes of the
//! pieces that are accepted. Real workflows form a tree, so each rule is met once. Others may
//! share a workflow or lead in a circle, and for those the work has a limit.

use std::ops::Range;

use aoc_core::parse::Names;

use aoc_core::prelude::*;

day! { day: 19, title: "Aplenty", samples: "../samples/day19.toml" }

const MOST_RULES_MET: usize = 10_000_000;
const ACCEPT: usize = 0;
const REJECT: usize = 1;
const FIRST: usize = 2;

struct System {
    /// Where each workflow's rules start in the list of all. Its last one always applies.
    workflows: Vec<usize>,
    rules: Vec<Rule>,
    parts: Vec<[u16; 4]>,
}

/// A part passes if its rating is on the side of `limit` that `below` says.
struct Rule {
    category: usize,
    below: bool,
    limit: u32,
    target: usize,
}

fn parse(text: &str) -> Result<System> {
    let (mut scanner, mut names) =
        (Scanner::new(text.trim_ascii_start()), Names::with_capacity(text.len() / 24));
    let (mut rules, mut workflows) = (Vec::with_capacity(text.len() / 8), vec![("A", 0), ("R", 0)]);
    assert_eq!(["A", "R", "in"].map(|name| names.number(name)), [ACCEPT, REJECT, FIRST]);
    workflows.extend(scanner.block(|line| {
        let workflow = (line.word()?, rules.len());
        line.expect("{")?;
        loop {
            let word = line.word()?;
            if line.eat("}") {
                rules.push(Rule {
                    category: 0,
                    below: false,
                    limit: 0,
                    target: names.number(word),
                });
                return Ok(workflow);
            }
            let category = ["x", "m", "a", "s"].iter().position(|&category| category == word);
            let category =
                category.ok_or_else(|| ParseError::at(word, "expected one of x, m, a and s"))?;
            let below = line.one_of(["<", ">"])? == 0;
            let limit = u32::from(line.integer::<u16>()?) + u32::from(!below);
            line.expect(":")?;
            rules.push(Rule { category, below, limit, target: names.number(line.word()?) });
            line.expect(",")?;
        }
    })?);
    ensure!(
        workflows.iter().any(|&(name, _)| name == "in"),
        ParseError::at(text, "no workflow is named in")
    );
    let parts = parse::lines(scanner.rest(), |line| {
        let mut rating = |label| line.expect(label).and_then(|()| line.integer());
        let ratings = [rating("{x=")?, rating(",m=")?, rating(",a=")?, rating(",s=")?];
        line.expect("}").map(|()| ratings)
    })?;
    Ok(System { workflows: names.table(workflows)?, rules, parts })
}

fn part1(system: &System) -> Result<u64> {
    let (mut total, mut budget) = (0, 0..MOST_RULES_MET);
    for part in &system.parts {
        let mut workflow = FIRST;
        while workflow >= FIRST {
            for rule in &system.rules[system.workflows[workflow]..] {
                budget.next().ok_or_else(endless)?;
                if (u32::from(part[rule.category]) < rule.limit) == rule.below {
                    workflow = rule.target;
                    break;
                }
            }
        }
        total += if workflow == ACCEPT { part.map(u64::from).iter().sum() } else { 0 };
    }
    Ok(total)
}

fn part2(system: &System) -> Result<u64> {
    let everything: [Range<u32>; 4] = std::array::from_fn(|_| 1..4001);
    let (mut pending, mut accepted, mut budget) = (vec![(FIRST, everything)], 0, 0..MOST_RULES_MET);
    while let Some((workflow, mut rest)) = pending.pop() {
        for rule in &system.rules[system.workflows[workflow]..] {
            budget.next().ok_or_else(endless)?;
            let (Range { start, end }, mut passing) = (rest[rule.category].clone(), rest.clone());
            let cut = rule.limit.clamp(start, end);
            (passing[rule.category], rest[rule.category]) =
                if rule.below { (start..cut, cut..end) } else { (cut..end, start..cut) };
            if rule.target == ACCEPT {
                accepted += passing.iter().map(|range| range.len() as u64).product::<u64>();
            } else if rule.target != REJECT && !passing[rule.category].is_empty() {
                pending.push((rule.target, passing));
            }
            if rest[rule.category].is_empty() {
                break;
            }
        }
    }
    Ok(accepted)
}

fn endless() -> Error {
    anyhow!(
        "the limit of {MOST_RULES_MET} rules met is reached; the workflows probably lead in a circle"
    )
}
