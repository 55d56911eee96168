//! # [Lens Library](https://adventofcode.com/2023/day/15)
//!
//! The input is a list of steps, and a small hash turns any text into a number from 0 to 255.
//! Part 1 adds up the hashes of the steps. In part 2, the steps put labelled lenses into 256 boxes
//! and take them out again, and the hash of a label picks its box.
//!
//! That is how a hash map with chaining works, and we simply do as the steps say. The one thing to
//! watch is the order in a box. A lens with a known label takes the old one's slot, and a new one
//! goes last:
//!
//! ```text
//! step    box 0
//! rn=1    [rn 1]
//! cm=2    [rn 1] [cm 2]
//! rn=7    [rn 7] [cm 2]
//! rn-     [cm 2]
//! ```
//!
//! The number after `=` is the lens's focal length. In the end we add up the lenses' powers, each
//! of which is (its box + 1) × its slot × its focal length. Slots count from 1, so here that is 2.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 15,
    title: "Lens Library",
    samples: "../samples/day15.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const BOXES: usize = 256;
const MOST_LENSES_IN_A_BOX: usize = 1000;

struct Step<'a> {
    /// Where it stands in the input, for an error to point at.
    source: &'a str,
    /// The same with no white space.
    text: String,
    label: String,
    /// Part 1's first example, `HASH`, has none.
    operation: Option<Operation>,
}

#[derive(Clone, Copy)]
enum Operation {
    Remove,
    Insert { focal_length: u32 },
}

#[derive(Clone)]
struct Lens<'a> {
    label: &'a str,
    focal_length: u32,
}

fn parse(text: &str) -> Result<Vec<Step<'_>>> {
    text.trim().split_terminator(',').map(step).collect()
}

fn step(source: &str) -> Result<Step<'_>> {
    // The puzzle says to ignore line ends, even in the middle of a step.
    let joined = source.replace('\n', "");
    let Ok((label, operation)) = parse::line(&joined, label_and_operation) else {
        bail!(ParseError::at(source.trim_start(), "expected a step such as rn=1 or cm-"));
    };
    let text = joined.split_whitespace().collect();
    Ok(Step { source, text, label, operation })
}

fn label_and_operation(step: &mut Scanner) -> Result<(String, Option<Operation>)> {
    let label = step.characters("a label", char::is_ascii_alphabetic)?.to_owned();
    let operation = if step.eat("-") {
        Some(Operation::Remove)
    } else if step.eat("=") {
        Some(Operation::Insert { focal_length: step.integer_in(1..=9)? })
    } else {
        None
    };
    Ok((label, operation))
}

fn part1(steps: &[Step]) -> usize {
    steps.iter().map(|step| hash(&step.text)).sum()
}

fn part2(steps: &[Step]) -> Result<u64> {
    let mut boxes: Vec<Vec<Lens>> = vec![Vec::new(); BOXES];
    for step in steps {
        let operation = step
            .operation
            .ok_or_else(|| ParseError::at(step.source, "this step has neither - nor ="))?;
        let lenses = &mut boxes[hash(&step.label)];
        apply(operation, &step.label, lenses);
        debugln!(
            "after {}, that box has {:?}",
            step.text,
            Vec::from_iter(lenses.iter().map(|it| (it.label, it.focal_length)))
        );
        parse::at_most(MOST_LENSES_IN_A_BOX, "lenses in a box", lenses.len(), step.source)?;
    }

    Ok(focusing_power(&boxes))
}

fn focusing_power(boxes: &[Vec<Lens>]) -> u64 {
    let mut power = 0;
    for (box_number, lenses) in (1..).zip(boxes) {
        for (slot, lens) in (1..).zip(lenses) {
            power += box_number * slot * u64::from(lens.focal_length);
        }
    }
    power
}

fn apply<'a>(operation: Operation, label: &'a str, lenses: &mut Vec<Lens<'a>>) {
    match operation {
        Operation::Remove => lenses.retain(|lens| lens.label != label),
        Operation::Insert { focal_length } => {
            match lenses.iter_mut().find(|lens| lens.label == label) {
                Some(old) => old.focal_length = focal_length,
                None => lenses.push(Lens { label, focal_length }),
            }
        }
    }
}

fn hash(text: &str) -> usize {
    let mut value = 0;
    for byte in text.bytes() {
        value = (value + usize::from(byte)) * 17 % BOXES;
    }
    debugln!("{text} has the hash {value}");
    value
}

#[cfg(test)]
mod tests;
