//! # [Crossed Wires](https://adventofcode.com/2024/day/24)
//!
//! Gates join wires, and part 1 wants the number that ends up on the `z` wires. The gates are in no
//! order, so we go through those that are waiting again and again, and fire each once its inputs
//! are known. In part 2, the circuit is meant to add `x` and `y`, but four pairs of gates have
//! their outputs swapped. We want those eight wires.
//!
//! There are far too many ways to choose four pairs. But a real circuit is a ripple-carry adder,
//! which adds as we do by hand. Every bit after the first has the same five gates:
//!
//! ```text
//! sum        = x XOR y
//! z          = sum XOR carry            the carry comes in from the bit before
//! both       = x AND y
//! passed_on  = sum AND carry
//! next carry = both OR passed_on
//! ```
//!
//! A swap changes only outputs, so each gate can still be found by its inputs. We go up from bit 0
//! and trace the five gates in that way, which also tells us the names of the wires between them.
//!
//! Say that `x05 XOR y05` leads to `abc`, but no gate has `abc XOR` the carry. Then the trace
//! fails, and bit 5 has a swap. One swap is few enough to search for: we try pairs of gates until
//! the trace goes through, here once `abc` is swapped with the output of `x05 AND y05`. Then we go
//! on with the next bit.
//!
//! That relies on one swap being enough to mend a bit, as it is in real circuits. If none is, we
//! report an error. Once every bit traces, the circuit adds.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 24,
    title: "Crossed Wires",
    samples: "../samples/day24.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 4,
}

/// Part 2 tries pairs of gates. A real circuit has 222.
const MOST_GATES: usize = 1000;
const SWAPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Operation {
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy)]
struct Gate<'a> {
    inputs: [&'a str; 2],
    operation: Operation,
    output: &'a str,
}

struct Circuit<'a> {
    first_values: FastMap<&'a str, bool>,
    gates: Vec<Gate<'a>>,
}

fn parse(text: &str) -> Result<Circuit<'_>> {
    let mut scanner = Scanner::new(text);
    scanner.skip_blank_lines();
    let first_values = scanner.block(|line| {
        let wire = line.word()?;
        line.expect(":")?;
        Ok((wire, line.choice([("0", false), ("1", true)])?))
    })?;
    ensure!(scanner.has_more(), scanner.error("expected a blank line, and then the gates"));

    let gates = parse::lines(scanner.rest(), gate)?;
    parse::at_most(MOST_GATES, "gates", gates.len(), text)?;

    let mut driven = FastSet::default();
    for wire in
        first_values.iter().map(|(wire, _)| *wire).chain(gates.iter().map(|gate| gate.output))
    {
        ensure!(driven.insert(wire), ParseError::at(wire, "this wire gets its value twice"));
    }
    Ok(Circuit { first_values: first_values.into_iter().collect(), gates })
}

fn gate<'a>(line: &mut Scanner<'a>) -> Result<Gate<'a>> {
    let one = line.word()?;
    let operation =
        line.choice([("AND", Operation::And), ("OR", Operation::Or), ("XOR", Operation::Xor)])?;
    let other = line.word()?;
    line.expect("->")?;
    Ok(Gate { inputs: [one, other], operation, output: line.word()? })
}

fn part1(circuit: &Circuit) -> Result<u128> {
    let mut values = circuit.first_values.clone();
    let mut waiting = circuit.gates.clone();

    while !waiting.is_empty() {
        let ready = waiting
            .iter()
            .position(|gate| gate.inputs.iter().all(|wire| values.contains_key(wire)));
        let gate = waiting.swap_remove(ready.context("some gates never get both their inputs")?);

        let [one, other] = gate.inputs.map(|wire| values[wire]);
        let value = match gate.operation {
            Operation::And => one && other,
            Operation::Or => one || other,
            Operation::Xor => one != other,
        };
        debugln!("{} becomes {}", gate.output, u8::from(value));
        values.insert(gate.output, value);
    }

    let is_set = |bit: &u32| values.get(format!("z{bit:02}").as_str()) == Some(&true);
    Ok((0..100).filter(is_set).map(|bit| 1 << bit).sum())
}

fn part2<'a>(circuit: &Circuit<'a>) -> Result<Vec<&'a str>> {
    let bits = circuit.first_values.len() / 2;
    let mut adder = Adder::of(&circuit.gates);
    let mut swapped = Vec::new();

    let mut carry = None;
    for bit in 0..bits {
        if adder.trace(bit, carry).is_none() {
            ensure!(swapped.len() < 2 * SWAPS, "the circuit needs more than {SWAPS} swaps to add");
            swapped.extend(
                adder
                    .mend(bit, carry)
                    .with_context(|| format!("no one swap makes bit {bit} add"))?,
            );
        }
        carry = adder.trace(bit, carry);
    }

    ensure!(carry == Some(format!("z{bits:02}").as_str()), "the last carry is not the highest z");
    ensure!(
        swapped.len() == 2 * SWAPS,
        "the circuit adds after {} swaps, and not {SWAPS}",
        swapped.len() / 2
    );
    swapped.sort_unstable();
    Ok(swapped)
}

/// The gates, arranged so that one can be found by its inputs.
struct Adder<'a> {
    places: FastMap<(&'a str, Operation, &'a str), usize>,
    outputs: Vec<&'a str>,
}

impl<'a> Adder<'a> {
    fn of(gates: &[Gate<'a>]) -> Self {
        let mut places = FastMap::default();
        for (place, &Gate { inputs: [one, other], operation, .. }) in gates.iter().enumerate() {
            places.insert((one, operation, other), place);
            places.insert((other, operation, one), place);
        }
        Self { places, outputs: gates.iter().map(|gate| gate.output).collect() }
    }

    fn output(&self, one: &str, operation: Operation, other: &str) -> Option<&'a str> {
        self.places.get(&(one, operation, other)).map(|&place| self.outputs[place])
    }

    /// The carry that goes out of a bit, if all its gates are wired as in the header.
    fn trace(&self, bit: usize, carry: Option<&str>) -> Option<&'a str> {
        let [x, y, z] = ['x', 'y', 'z'].map(|letter| format!("{letter}{bit:02}"));
        let sum = self.output(&x, Operation::Xor, &y)?;
        let both = self.output(&x, Operation::And, &y)?;

        // No carry comes into bit 0, so it has only those two gates.
        let Some(carry) = carry else { return (sum == z).then_some(both) };
        if self.output(sum, Operation::Xor, carry)? != z {
            return None;
        }
        let passed_on = self.output(sum, Operation::And, carry)?;
        self.output(both, Operation::Or, passed_on)
    }

    /// Makes the swap that lets a bit be traced, and gives its two wires.
    fn mend(&mut self, bit: usize, carry: Option<&str>) -> Option<[&'a str; 2]> {
        for one in 0..self.outputs.len() {
            for other in 0..one {
                self.outputs.swap(one, other);
                if self.trace(bit, carry).is_some() {
                    debugln!(
                        "bit {bit} adds once {} and {} are swapped",
                        self.outputs[one],
                        self.outputs[other]
                    );
                    return Some([self.outputs[one], self.outputs[other]]);
                }
                self.outputs.swap(one, other);
            }
        }
        None
    }
}
