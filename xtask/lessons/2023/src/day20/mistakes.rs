//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "lets a conjunction learn of an input only when that first sends it a pulse",
        |text| {
            // An input that it has not heard from is as good as one that is high.
            let circuit = parse(text)?;
            let mut machine = Machine::new(&circuit);
            for (memory, module) in machine.memories.iter_mut().zip(&circuit.modules) {
                memory.high_inputs.extend(&module.inputs);
            }
            product(1000, || machine.push_the_button())
        },
    ),
    Mistake::part1("does not count the pulses to a module that has no line of its own", |text| {
        counting(text, |circuit, pulse| circuit.modules[pulse.to].kind.is_some())
    }),
    Mistake::part1("does not count the button's own pulse", |text| {
        counting(text, |_, pulse| pulse.moment > 0)
    }),
    Mistake::part1("sets every module back before each push", |text| {
        let circuit = parse(text)?;
        product(1000, || Machine::new(&circuit).push_the_button())
    }),
    Mistake::part1("pushes the button only 999 times", |text| {
        let circuit = parse(text)?;
        let mut machine = Machine::new(&circuit);
        product(999, || machine.push_the_button())
    }),
    Mistake::part2("counts the pushes from 0, so that each period is one short", |text| {
        with_periods(text, |period| period - 1)
    }),
    Mistake::part2("starts counting on a machine that has had its 1,000 pushes already", |text| {
        with_periods(text, |period| period - 1000)
    }),
    Mistake::part2("stops once every branch has fired", |text| {
        periods(&parse(text)?)?.into_iter().max().into_text()
    }),
];

fn product(pushes: usize, mut push: impl FnMut() -> Result<Vec<Pulse>>) -> Result<String> {
    let mut counts = [0_u64; 2];
    for _ in 0..pushes {
        for pulse in push()? {
            counts[usize::from(pulse.is_high)] += 1;
        }
    }
    (counts[0] * counts[1]).into_text()
}

fn counting(text: &str, is_counted: fn(&Circuit, &Pulse) -> bool) -> Result<String> {
    let circuit = parse(text)?;
    let mut machine = Machine::new(&circuit);
    product(1000, || {
        Ok(machine.push_the_button()?.into_iter().filter(|it| is_counted(&circuit, it)).collect())
    })
}

fn with_periods(text: &str, miscount: fn(u64) -> u64) -> Result<String> {
    periods(&parse(text)?)?.into_iter().map(miscount).try_fold(1, math::lcm).into_text()
}
