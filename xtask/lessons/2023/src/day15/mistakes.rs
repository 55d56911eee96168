//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("hashes the line end as a part of the last step", |text| {
        format!("{text}\n").split(',').map(hash).sum::<usize>().into_text()
    }),
    Mistake::part1("does not start the hash afresh for each step", |text| {
        let mut value = 0;
        let mut total = 0;
        for step in text.split(',') {
            value =
                step.bytes().fold(value, |value, byte| (value + usize::from(byte)) * 17 % BOXES);
            total += value;
        }
        total.into_text()
    }),
    Mistake::part1("counts a step that comes again only once", |text| {
        text.split(',').collect::<FastSet<_>>().into_iter().map(hash).sum::<usize>().into_text()
    }),
    Mistake::part2("takes every label to have two letters, as in the example", |text| {
        let steps: Vec<String> = parse(text)?
            .iter()
            .map(|step| format!("{}{}", &step.text[..2], &step.text[step.label.len()..]))
            .collect();
        DAY.answer(Part::Two, &steps.join(","))
    }),
    Mistake::part2("picks the box by only the first two letters of a label", |text| {
        power(text, |step| hash(&step.text[..2]), apply)
    }),
    Mistake::part2("picks the box by the hash of the whole step", |text| {
        power(text, |step| hash(&step.text), apply)
    }),
    Mistake::part2(
        "also removes the lenses of a box whose labels contain the one to remove",
        |text| {
            power(text, own_box, |operation, label, lenses| match operation {
                Operation::Remove => lenses.retain(|lens| !lens.label.contains(label)),
                Operation::Insert { .. } => apply(operation, label, lenses),
            })
        },
    ),
    Mistake::part2("moves a lens to the back of its box when it is replaced", |text| {
        power(text, own_box, |operation, label, lenses| {
            apply(Operation::Remove, label, lenses);
            apply(operation, label, lenses);
        })
    }),
    Mistake::part2("fills a removed lens's slot with the last lens of the box", |text| {
        power(text, own_box, |operation, label, lenses| {
            match (operation, lenses.iter().position(|lens| lens.label == label)) {
                (Operation::Remove, Some(slot)) => _ = lenses.swap_remove(slot),
                _ => apply(operation, label, lenses),
            }
        })
    }),
    Mistake::part2("misses the last step, which has the line end stuck to it", |text| {
        DAY.answer(Part::Two, text.rsplit_once(',').context("there is one step")?.0)
    }),
];

fn own_box(step: &Step) -> usize {
    hash(&step.label)
}

fn power(
    text: &str,
    box_of: fn(&Step) -> usize,
    apply: for<'a> fn(Operation, &'a str, &mut Vec<Lens<'a>>),
) -> Result<String> {
    let steps = parse(text)?;
    let mut boxes = vec![Vec::new(); BOXES];
    for step in &steps {
        apply(
            step.operation.context("it has no operation")?,
            &step.label,
            &mut boxes[box_of(step)],
        );
    }
    focusing_power(&boxes).into_text()
}
