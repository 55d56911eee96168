//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("takes z00 for the highest bit", |text| {
        let number = part1(&parse(text)?)?;
        (number.reverse_bits() >> (128 - text.matches("> z").count())).into_text()
    }),
    Mistake::part1("leaves out the highest z, which has no x of its own", |text| {
        (part1(&parse(text)?)? % (1 << (text.matches("> z").count() - 1))).into_text()
    }),
    Mistake::part1("takes XOR for OR, since the one word contains the other", |text| {
        DAY.answer(Part::One, &text.replace("XOR", "OR"))
    }),
    Mistake::part2("finds only the swaps that involve a z wire", |text| {
        let circuit = parse(text)?;
        let is_from_the_inputs = |gate: &&Gate| {
            gate.operation == Operation::Xor && gate.inputs[0].starts_with(['x', 'y'])
        };
        let mut wires = part2(&circuit)?;
        let sum = circuit
            .gates
            .iter()
            .filter(is_from_the_inputs)
            .find(|gate| wires.contains(&gate.output))
            .context("there is none")?;
        let is_of_that_bit = |wire: &str| {
            circuit
                .gates
                .iter()
                .any(|gate| gate.output == wire && gate.inputs.contains(&sum.inputs[0]))
        };
        wires.retain(|wire| !is_of_that_bit(wire));
        wires.into_text()
    }),
    Mistake::part2("takes the highest z for a swapped wire, since no XOR feeds it", |text| {
        let circuit = parse(text)?;
        Ok(format!("{},z{:02}", part2(&circuit).into_text()?, circuit.first_values.len() / 2))
    }),
    Mistake::part2(
        "takes the carry out of bit 0 for a swapped wire, since it feeds no OR",
        |text| {
            let circuit = parse(text)?;
            let mut wires = part2(&circuit)?;
            wires.extend(Adder::of(&circuit.gates).output("x00", Operation::And, "y00"));
            wires.sort_unstable();
            wires.into_text()
        },
    ),
];
