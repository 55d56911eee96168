//! # [Pulse Propagation](https://adventofcode.com/2023/day/20)
//!
//! Modules send high and low pulses to each other. Pulses arrive in the order of their sending, so
//! they wait in a first-in, first-out queue. A flip-flop (`%`) ignores a high pulse. A low one
//! flips it, and it then sends high if it is on and low if it is off. A conjunction (`&`) remembers
//! the last pulse from each input, and sends low if all of those were high, and high otherwise.
//!
//! A button sends low to the broadcaster, which passes it on. Part 1 plays out 1,000 pushes, and
//! multiplies the number of low pulses by that of high ones. With `broadcaster -> a`, `%a -> b` and
//! `&b -> c`, the first push goes like this:
//!
//! ```text
//! low to the broadcaster, low to a, high to b (as a is now on), low to c (as all b's inputs are high)
//! ```
//!
//! Part 2 asks for the first push that sends `rx` a low pulse, which takes trillions. So draw how a
//! real input is wired. One conjunction feeds `rx`, and each of its inputs ends a separate branch:
//!
//! ```text
//!               ┌─ a branch that fires every 3 pushes ─┐
//! broadcaster ──┤                                      ├── &last ── rx
//!               └─ a branch that fires every 5 pushes ─┘
//! ```
//!
//! A branch fires when it sends `&last` a high pulse. Each is a binary counter: every flip-flop of a
//! chain flips the next when it turns off, just as a digit carries. Some of them feed a conjunction,
//! and they spell a number:
//!
//! ```text
//! %1 -> %2, &hub                   when the 1 and the 4 are on, the count is 5
//! %2 -> %4
//! %4 -> &hub                       then the hub sends low to the 1 and the 2, which adds 3,
//! &hub -> %1, %2, &inverter        so the count overflows from 5 to 0
//! &inverter -> &last               and the inverter turns the hub's low into a high
//! ```
//!
//! So we push until each branch first fires. We must watch the pulses for that, since `&last` has
//! been sent low again by the time that the push ends. All fire together at the least common
//! multiple of those periods, here 15. Studying the input like this is called reverse engineering.
//! The puzzle promises no such shape, so `promises.rs` checks it.

mod fast;
mod generate;
mod mistakes;
mod promises;

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! {
    day: 20,
    title: "Pulse Propagation",
    samples: "../samples/day20.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 4,
}

const MOST_PULSES_A_PUSH: usize = 1_000_000;
const MOST_PULSES: usize = 40_000_000;
const LONGEST_PERIOD: u64 = 20_000;

/// A module is known by the number that `names` gives it.
struct Circuit<'a> {
    names: Names<'a>,
    modules: Vec<Module>,
    broadcaster: usize,
}

#[derive(Clone, Default)]
struct Module {
    /// A module that is only ever named as an output, such as `rx`, has none.
    kind: Option<Kind>,
    inputs: Vec<usize>,
    outputs: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    FlipFlop,
    Conjunction,
    Broadcaster,
}

#[derive(Clone, Copy)]
struct Pulse {
    from: usize,
    to: usize,
    is_high: bool,
    /// How many modules it is from the button. Only `promises.rs` needs this, as a clock.
    moment: usize,
}

/// A circuit that is being played with.
struct Machine<'a> {
    circuit: &'a Circuit<'a>,
    memories: Vec<Memory>,
    pulses_so_far: usize,
}

#[derive(Clone, Default, PartialEq)]
struct Memory {
    /// For a flip-flop.
    is_on: bool,
    /// For a conjunction, the inputs whose last pulse was high.
    high_inputs: FastSet<usize>,
}

fn parse(text: &str) -> Result<Circuit<'_>> {
    let mut names = Names::default();
    let mut modules = Vec::new();
    parse::lines(text, |line| add_module(line, &mut names, &mut modules))?;

    let broadcaster = modules.iter().position(|module| module.kind == Some(Kind::Broadcaster));
    let broadcaster = broadcaster.ok_or_else(|| ParseError::at(text, "there is no broadcaster"))?;
    Ok(Circuit { names, modules, broadcaster })
}

fn add_module<'a>(
    line: &mut Scanner<'a>,
    names: &mut Names<'a>,
    modules: &mut Vec<Module>,
) -> Result<()> {
    let source = line.rest();
    let kind = line.choice([
        ("%", Kind::FlipFlop),
        ("&", Kind::Conjunction),
        ("broadcaster", Kind::Broadcaster),
    ])?;
    let name = if kind == Kind::Broadcaster { "broadcaster" } else { line.word()? };
    line.expect("->")?;
    let output_names = line.separated(",", Scanner::word)?;

    let module = names.number(name);
    let outputs: Vec<usize> = output_names.iter().map(|name| names.number(name)).collect();
    modules.resize(names.all().len(), Module::default());
    ensure!(
        modules[module].kind.is_none(),
        ParseError::at(source, format!("{name} is defined twice"))
    );

    for (&output, output_name) in outputs.iter().zip(output_names) {
        let is_a_repeat = modules[output].inputs.last() == Some(&module);
        ensure!(!is_a_repeat, ParseError::at(output_name, "this output is listed twice"));
        modules[output].inputs.push(module);
    }
    modules[module].kind = Some(kind);
    modules[module].outputs = outputs;
    Ok(())
}

fn part1(circuit: &Circuit) -> Result<u64> {
    let mut machine = Machine::new(circuit);
    let mut low = 0;
    let mut high = 0;
    for push in 1..=1000 {
        for pulse in machine.push_the_button()? {
            if push == 1 {
                debugln!(
                    "{} gets a {} pulse",
                    circuit.names.all()[pulse.to],
                    if pulse.is_high { "high" } else { "low" }
                );
            }
            if pulse.is_high {
                high += 1;
            } else {
                low += 1;
            }
        }
    }
    debugln!("in all, {low} pulses are low and {high} are high");
    Ok(low * high)
}

fn part2(circuit: &Circuit) -> Result<u64> {
    let mut together = 1;
    for period in periods(circuit)? {
        together =
            math::lcm(together, period).context("the number of pushes does not fit in 64 bits")?;
    }
    Ok(together)
}

/// How many pushes each branch takes to fire.
fn periods(circuit: &Circuit) -> Result<Vec<u64>> {
    let last = promises::last_conjunction(circuit)?;
    let mut periods = Vec::new();
    for &end in &circuit.modules[last].inputs {
        let period = pushes_until_high(circuit, end, last)?;
        debugln!("{} fires every {period} pushes", circuit.names.all()[end]);
        periods.push(period);
    }

    promises::must_fire_regularly(circuit, last, &periods)?;
    Ok(periods)
}

fn pushes_until_high(circuit: &Circuit, from: usize, to: usize) -> Result<u64> {
    let mut machine = Machine::new(circuit);
    for push in 1..=LONGEST_PERIOD {
        let pulses = machine.push_the_button()?;
        if pulses.iter().any(|pulse| pulse.is_high && pulse.from == from && pulse.to == to) {
            return Ok(push);
        }
    }
    bail!("{} is silent up to the limit of {LONGEST_PERIOD} pushes", circuit.names.all()[from])
}

impl<'a> Machine<'a> {
    fn new(circuit: &'a Circuit) -> Self {
        Self { circuit, memories: vec![Memory::default(); circuit.modules.len()], pulses_so_far: 0 }
    }

    /// Gives all the pulses of one push, in order.
    fn push_the_button(&mut self) -> Result<Vec<Pulse>> {
        // The button is no module, so its pulse counts as the broadcaster's own.
        let broadcaster = self.circuit.broadcaster;
        let mut pulses =
            vec![Pulse { from: broadcaster, to: broadcaster, is_high: false, moment: 0 }];

        // The list is also the queue: the pulses from `delivered` on are still on their way.
        let mut delivered = 0;
        while let Some(&pulse) = pulses.get(delivered) {
            delivered += 1;
            let Some(is_high) = self.receive(pulse) else { continue };
            for &to in &self.circuit.modules[pulse.to].outputs {
                pulses.push(Pulse { from: pulse.to, to, is_high, moment: pulse.moment + 1 });
            }
            ensure!(
                pulses.len() <= MOST_PULSES_A_PUSH,
                "a push passes the limit of {MOST_PULSES_A_PUSH} pulses"
            );
        }

        self.pulses_so_far += pulses.len();
        ensure!(self.pulses_so_far <= MOST_PULSES, "the limit of {MOST_PULSES} pulses is reached");
        Ok(pulses)
    }

    /// Delivers a pulse. Gives whether the module's reply is high, or `None` if it sends nothing.
    fn receive(&mut self, pulse: Pulse) -> Option<bool> {
        let module = &self.circuit.modules[pulse.to];
        let memory = &mut self.memories[pulse.to];
        match module.kind? {
            Kind::Broadcaster => Some(pulse.is_high),
            Kind::FlipFlop if pulse.is_high => None,
            Kind::FlipFlop => {
                memory.is_on = !memory.is_on;
                Some(memory.is_on)
            }
            Kind::Conjunction => {
                if pulse.is_high {
                    memory.high_inputs.insert(pulse.from);
                } else {
                    memory.high_inputs.remove(&pulse.from);
                }
                let all_are_high = memory.high_inputs.len() == module.inputs.len();
                Some(!all_are_high)
            }
        }
    }
}

#[cfg(test)]
mod tests;
