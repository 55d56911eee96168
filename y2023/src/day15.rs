//! The boxes never need to be shuffled. A lens's slot follows from when it was put in.
//!
//! So keep one entry for each label: its focal length, or none, and the step that last added it to
//! its box. Sorting by box and by that step gives the final order, however many lenses a box has.
//! A label has up to 10 letters, so that it fits in one integer.

use aoc_core::prelude::*;

day! { day: 15, title: "Lens Library", samples: "../samples/day15.toml" }

const LONGEST_LABEL: usize = 10;

struct Step {
    hash: u8,
    /// The label's letters, six bits each, and its hash.
    label: u64,
    lens_box: u8,
    /// 0 to remove the lens. Part 1's first example has no operation.
    focal_length: Option<u8>,
}

fn parse(text: &str) -> Result<Vec<Step>> {
    let (mut scanner, mut steps) = (Scanner::new(text), Vec::with_capacity(text.len() / 4));
    while scanner.has_more() {
        let (mut label, mut lens_box) = (0_u64, 0);
        let letters = scanner.symbols("a label", |&letter| {
            if letter.is_ascii_alphabetic() {
                (label, lens_box) = (label << 6 | u64::from(letter % 64), hash(lens_box, letter));
            }
            letter.is_ascii_alphabetic()
        })?;
        parse::at_most(LONGEST_LABEL, "letters in a label", letters.len(), letters)?;
        let (hash, focal_length) = if scanner.eat("=") {
            let digit = scanner.symbol("a focal length from 1 to 9", |digit| {
                matches!(digit, b'1'..=b'9').then_some(digit)
            })?;
            (hash(hash(lens_box, b'='), digit), Some(digit - b'0'))
        } else if scanner.eat("-") {
            (hash(lens_box, b'-'), Some(0))
        } else {
            (lens_box, None)
        };
        steps.push(Step { hash, label, lens_box, focal_length });
        ensure!(scanner.eat(",") || !scanner.has_more(), scanner.error("expected a comma"));
    }
    Ok(steps)
}

fn part1(steps: &[Step]) -> u64 {
    steps.iter().map(|step| u64::from(step.hash)).sum()
}

fn part2(steps: &[Step]) -> Result<u128> {
    let mut lenses = FastMap::default();
    lenses.reserve(steps.len() / 5);
    for (time, step) in (0_u32..).zip(steps) {
        let new =
            step.focal_length.with_context(|| format!("step {} has neither - nor =", time + 1))?;
        let (_, added, focal_length) = lenses.entry(step.label).or_insert((step.lens_box, time, 0));
        *added = if *focal_length == 0 { time } else { *added };
        *focal_length = new;
    }
    let mut left: Vec<_> =
        lenses.into_values().filter(|&(.., focal_length)| focal_length > 0).collect();
    left.sort_unstable();
    let slots = left.chunk_by(|a, b| a.0 == b.0).flat_map(|lenses| (1..).zip(lenses));
    Ok(slots
        .map(|(slot, &(lens_box, _, focal_length))| {
            (u128::from(lens_box) + 1) * slot * u128::from(focal_length)
        })
        .sum())
}

fn hash(so_far: u8, byte: u8) -> u8 {
    so_far.wrapping_add(byte).wrapping_mul(17)
}
