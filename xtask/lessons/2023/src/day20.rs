//! # Pulse Propagation
//!
//! Modules send high and low pulses to each other, and pulses arrive in the order of their sending.
//! A flip-flop (`%`) ignores a high pulse. A low one flips it, and it then sends high if it is on
//! and low if it is off. A conjunction (`&`) remembers the last pulse from each input, and sends
//! low if all of those were high, and high otherwise. A button sends low to the broadcaster, which
//! passes it on. Part 1 plays out 1,000 pushes, and multiplies the number of low pulses by that of
//! high ones.
//!
//! Part 2 asks for the first push that sends `rx` a low pulse, which takes trillions. But look at
//! how a real input is wired. One conjunction feeds `rx`, and each of its inputs is the end of a
//! separate branch, which counts the pushes and sends high for a moment every so often:
//!
//! ```text
//!               ┌─ a branch that fires every 3 pushes ─┐
//! broadcaster ──┤                                      ├── &last ── rx
//!               └─ a branch that fires every 5 pushes ─┘
//! ```
//!
//! So we time each branch alone, and all fire together at the least common multiple, here 15. The
//! puzzle promises none of this, so we check two things. Each branch must start afresh once it has
//! fired. And a branch goes high and low again within one push, so the last to go high must do so
//! before the first goes low. Otherwise `&last` would never see them all high.

mod fast;
mod generate;

use std::ops::Range;

use aoc_core::parse::Names;
use aoc_core::prelude::*;
use aoc_core::ranges;

day! {
    day: 20,
    title: "Pulse Propagation",
    samples: "../samples/day20.toml",
    fast: fast,
    generator: generate::input,
    test_cost: 4,
}

const MOST_PULSES_A_PUSH: usize = 1_000_000;
const MOST_PULSES: usize = 40_000_000;
const LONGEST_PERIOD: u64 = 20_000;
const MOST_BRANCHES: usize = 16;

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
    /// How many modules it is from the button. Pulses arrive in this order, so it serves as a clock.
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

/// How a branch fires.
struct Beat {
    period: u64,
    /// The moments of that push during which it is high.
    high_during: Range<usize>,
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
    for _ in 0..1000 {
        for pulse in machine.push_the_button()? {
            if pulse.is_high {
                high += 1;
            } else {
                low += 1;
            }
        }
    }
    Ok(low * high)
}

fn part2(circuit: &Circuit) -> Result<u64> {
    let rx = circuit.names.find("rx").context("there is no module rx")?;
    let last = match circuit.modules[rx].inputs[..] {
        [last] if circuit.modules[last].kind == Some(Kind::Conjunction) => last,
        _ => bail!("rx is not behind one conjunction"),
    };
    let branch_ends = &circuit.modules[last].inputs;
    ensure!(
        (1..=MOST_BRANCHES).contains(&branch_ends.len()),
        "rx needs from 1 to {MOST_BRANCHES} branches"
    );

    let mut pushes = 1;
    let mut all_high_during = 0..usize::MAX;
    for &end in branch_ends {
        let beat = beat(circuit, end, last)
            .with_context(|| format!("{} does not fire regularly", circuit.names.all()[end]))?;
        pushes = math::lcm(pushes, beat.period)
            .context("the number of pushes does not fit in 64 bits")?;
        all_high_during = ranges::intersect(&all_high_during, &beat.high_during)
            .context("the branches fire at different moments of a push")?;
    }
    Ok(pushes)
}

/// Pushes the button of a fresh machine until the module `end` sends a high pulse to `last`.
fn beat(circuit: &Circuit, end: usize, last: usize) -> Result<Beat> {
    let mut machine = Machine::new(circuit);
    for period in 1..=LONGEST_PERIOD {
        let mut sent = machine.push_the_button()?;
        sent.retain(|pulse| pulse.from == end && pulse.to == last);
        let Some(rise) = sent.iter().position(|pulse| pulse.is_high) else { continue };

        let fall = sent[rise..].iter().find(|pulse| !pulse.is_high).context("it stays high")?;
        ensure!(!sent[sent.len() - 1].is_high, "it goes high again, and stays high");
        must_start_afresh(machine, end)?;
        return Ok(Beat { period, high_during: sent[rise].moment..fall.moment });
    }
    bail!("it is silent up to the limit of {LONGEST_PERIOD} pushes")
}

/// Checks that the next push does to the branch just what the very first push did.
fn must_start_afresh(mut used: Machine, end: usize) -> Result<()> {
    let circuit = used.circuit;
    let mut fresh = Machine::new(circuit);

    // The branch is every module from which a pulse can get to its end.
    let branch = distances([end], |&module| circuit.modules[module].inputs.clone());
    let mut signals = Vec::new();
    for machine in [&mut used, &mut fresh] {
        let pulses = machine.push_the_button()?;
        let from_the_end = pulses.iter().filter(|pulse| pulse.from == end);
        signals.push(from_the_end.map(|pulse| (pulse.is_high, pulse.moment)).collect::<Vec<_>>());
    }

    let remembers_the_same =
        branch.keys().all(|&module| used.memories[module] == fresh.memories[module]);
    ensure!(
        remembers_the_same && signals[0] == signals[1],
        "it does not start afresh once it has fired"
    );
    Ok(())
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
