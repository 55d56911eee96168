//! # [Aplenty](https://adventofcode.com/2023/day/19)
//!
//! A machine part has four ratings. A workflow is a list of rules such as `x>10:one`, and the first
//! that a part passes sends it to another workflow, or accepts (`A`) or rejects (`R`) it. Part 1
//! adds up the ratings of the listed parts that are accepted. Part 2 counts all the parts with
//! ratings from 1 to 4,000 that would be.
//!
//! Those are too many to try, so send whole boxes of parts, with a range for each rating. A rule
//! cuts a box in two: the parts that pass it, and the parts that go on to the next rule. The pieces
//! never overlap, so we can add up the volumes of those that are accepted:
//!
//! ```text
//! in{x<11:A,m>3000:A,R}
//!
//! x 1 to 4000    m 1 to 4000
//! ├─ x 1 to 10                        accepted
//! └─ x 11 to 4000
//!    ├─ m 3001 to 4000                accepted
//!    └─ m 1 to 3000                   rejected
//! ```
//!
//! This is called range splitting. It is written out here, and next time `ranges::Cuboid` does it
//! for you.

mod fast;
mod generate;
mod limits;
mod mistakes;

use std::ops::Range;

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! {
    day: 19,
    title: "Aplenty",
    samples: "../samples/day19.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

/// The ratings x, m, a and s, in that order.
type MachinePart = [i64; 4];

/// A box of parts, with a range for each rating. As always, a range leaves its end out.
type Parts = [Range<i64>; 4];

struct System {
    /// By the number that each name was given.
    workflows: Vec<Workflow>,
    first: Target,
    parts: Vec<MachinePart>,
}

struct Workflow {
    rules: Vec<Rule>,
    otherwise: Target,
}

struct Rule {
    /// Which of the four ratings it looks at.
    category: usize,
    test: Test,
    target: Target,
}

#[derive(Clone, Copy)]
enum Test {
    Below(i64),
    Above(i64),
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Accept,
    Reject,
    Workflow(usize),
}

fn parse(text: &str) -> Result<System> {
    let mut scanner = Scanner::new(text);
    scanner.skip_blank_lines();

    let mut names = Names::default();
    let definitions = scanner.block(|line| Ok((line.word()?, workflow(line, &mut names)?)))?;
    // This puts each workflow at its number, and checks that every name is defined once.
    let workflows = names.table(definitions)?;
    let first = names.find("in").ok_or_else(|| ParseError::at(text, "no workflow is named in"))?;

    let parts = parse::lines(scanner.rest(), machine_part)?;
    let system = System { workflows, first: Target::Workflow(first), parts };
    limits::must_lead_in_no_circle(&system, text)?;
    Ok(system)
}

fn workflow<'a>(line: &mut Scanner<'a>, names: &mut Names<'a>) -> Result<Workflow> {
    line.expect("{")?;
    let mut rules = Vec::new();
    loop {
        // This word is a category, unless it is the last, and then it is a target.
        let word = line.word()?;
        if line.eat("}") {
            return Ok(Workflow { rules, otherwise: target(word, names) });
        }

        let category = ["x", "m", "a", "s"].iter().position(|&category| category == word);
        let category =
            category.ok_or_else(|| ParseError::at(word, "expected one of x, m, a and s"))?;
        let is_below = line.choice([("<", true), (">", false)])?;
        let limit = i64::from(line.integer::<u16>()?);
        let test = if is_below { Test::Below(limit) } else { Test::Above(limit) };

        line.expect(":")?;
        rules.push(Rule { category, test, target: target(line.word()?, names) });
        line.expect(",")?;
    }
}

fn target<'a>(word: &'a str, names: &mut Names<'a>) -> Target {
    match word {
        "A" => Target::Accept,
        "R" => Target::Reject,
        name => Target::Workflow(names.number(name)),
    }
}

fn machine_part(line: &mut Scanner) -> Result<MachinePart> {
    let mut part = [0; 4];
    for (rating, label) in part.iter_mut().zip(["{x=", ",m=", ",a=", ",s="]) {
        line.expect(label)?;
        *rating = i64::from(line.integer::<u16>()?);
    }
    line.expect("}")?;
    Ok(part)
}

fn part1(system: &System) -> i64 {
    let mut total = 0;
    for part in &system.parts {
        let mut target = system.first;
        while let Target::Workflow(number) = target {
            let workflow = &system.workflows[number];
            let passed = workflow.rules.iter().find(|rule| rule.passes(part));
            target = passed.map_or(workflow.otherwise, |rule| rule.target);
        }

        debugln!("{part:?} is accepted: {}", target == Target::Accept);
        if target == Target::Accept {
            total += part.iter().sum::<i64>();
        }
    }
    total
}

fn part2(system: &System) -> u128 {
    let every_part = [1..4001, 1..4001, 1..4001, 1..4001];
    let mut on_their_way = vec![(every_part, system.first)];
    let mut accepted = 0;

    while let Some((parts, target)) = on_their_way.pop() {
        match target {
            Target::Accept => {
                debugln!(
                    "x, m, a and s in {parts:?} are accepted, which is {} parts",
                    volume(&parts)
                );
                accepted += volume(&parts);
            }
            Target::Reject => {}
            Target::Workflow(number) => on_their_way.extend(system.workflows[number].cut_up(parts)),
        }
    }
    accepted
}

fn volume(parts: &Parts) -> u128 {
    parts.iter().map(|ratings| (ratings.end - ratings.start) as u128).product()
}

impl Workflow {
    /// Cuts a box of parts into pieces, and says where each goes.
    fn cut_up(&self, mut parts: Parts) -> Vec<(Parts, Target)> {
        let mut pieces = Vec::new();
        for rule in &self.rules {
            let (passing, failing) = rule.cut(&parts);
            pieces.push((passing, rule.target));
            parts = failing;
        }
        pieces.push((parts, self.otherwise));

        pieces.retain(|(piece, _)| volume(piece) > 0);
        pieces
    }
}

impl Rule {
    fn passes(&self, part: &MachinePart) -> bool {
        match self.test {
            Test::Below(limit) => part[self.category] < limit,
            Test::Above(limit) => part[self.category] > limit,
        }
    }

    /// The parts that pass, and the parts that fail. Either box may be empty.
    fn cut(&self, parts: &Parts) -> (Parts, Parts) {
        match self.test {
            Test::Below(limit) => split(parts, self.category, limit),
            Test::Above(limit) => {
                // The limit itself fails, so it belongs to the lower box.
                let (up_to_the_limit, above) = split(parts, self.category, limit + 1);
                (above, up_to_the_limit)
            }
        }
    }
}

/// The parts whose rating in `category` is below `rating`, and the rest.
fn split(parts: &Parts, category: usize, rating: i64) -> (Parts, Parts) {
    let Range { start, end } = parts[category];
    let cut = rating.clamp(start, end);

    let mut lower = parts.clone();
    lower[category] = start..cut;
    let mut upper = parts.clone();
    upper[category] = cut..end;
    (lower, upper)
}
