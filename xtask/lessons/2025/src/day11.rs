//! # [Reactor](https://adventofcode.com/2025/day/11)
//!
//! Each device sends data on to some others, and never in a circle. Part 1 counts the paths from
//! `you` to `out`. Part 2 counts those from `svr` to `out` that pass both `dac` and `fft`.
//!
//! Part 2 has hundreds of trillions of paths, so we cannot follow each. But the paths from a device
//! are just those from each of its outputs, added up, however we came there. So we work each count
//! out once, and remember it. This is called memoisation:
//!
//! ```text
//! a → b → d        d has 1 path to itself, so b and c have 1 each,
//! ↓   ↑            and a has 1 + 1 = 2
//! c ──┘
//! ```
//!
//! A path that passes both devices has three legs, and any choice for one leg goes with any for the
//! others, so we multiply. It may meet `fft` first or `dac` first. With no circles, one of those
//! two orders has no path at all, and adding both is safe.

mod fast;
mod generate;
mod limits;
mod mistakes;

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! {
    day: 11,
    title: "Reactor",
    samples: "../samples/day11.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// The search calls itself once for each device of a path.
const MOST_DEVICES: usize = 100_000;

/// A device is known by the number that `names` gives it.
struct Rack<'a> {
    names: Names<'a>,
    outputs: Vec<Vec<usize>>,
}

fn parse(text: &str) -> Result<Rack<'_>> {
    let mut names = Names::default();
    let mut definitions = parse::lines(text, |line| {
        let name = line.word()?;
        line.expect(":")?;

        let mut outputs = Vec::new();
        while !line.at_line_end() {
            outputs.push(names.number(line.word()?));
        }
        Ok((name, outputs))
    })?;
    parse::at_most(MOST_DEVICES, "devices", definitions.len(), text)?;

    // This puts each device at its number, and checks that every name but `out` is defined once.
    definitions.insert(0, ("out", Vec::new()));
    let outputs = names.table(definitions)?;
    limits::paths_must_be_countable(&outputs, text)?;
    Ok(Rack { names, outputs })
}

fn part1(rack: &Rack) -> Result<u128> {
    rack.paths("you", "out")
}

fn part2(rack: &Rack) -> Result<u128> {
    let fft_first =
        rack.paths("svr", "fft")? * rack.paths("fft", "dac")? * rack.paths("dac", "out")?;
    let dac_first =
        rack.paths("svr", "dac")? * rack.paths("dac", "fft")? * rack.paths("fft", "out")?;
    Ok(fft_first + dac_first)
}

impl Rack<'_> {
    fn paths(&self, from: &str, to: &str) -> Result<u128> {
        let number =
            |name| self.names.find(name).with_context(|| format!("there is no device {name}"));

        // The goal has one path to itself, which ends the recursion.
        let mut known = vec![None; self.outputs.len()];
        known[number(to)?] = Some(1);

        let count = self.paths_from(number(from)?, &mut known);
        debugln!("{count} paths lead from {from} to {to}");
        Ok(count)
    }

    fn paths_from(&self, device: usize, known: &mut [Option<u128>]) -> u128 {
        if let Some(count) = known[device] {
            return count;
        }

        let mut count = 0;
        for &output in &self.outputs[device] {
            count += self.paths_from(output, known);
        }
        known[device] = Some(count);
        count
    }
}
