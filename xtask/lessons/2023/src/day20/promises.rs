//! Checks what the lesson's least common multiple needs, since the puzzle promises none of it.
//!
//! Each branch must start afresh once it has fired. And a branch goes high and low again within one
//! push, so the last to go high must do so before the first goes low. Otherwise the conjunction in
//! front of `rx` would never see them all high.

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::ranges;

use super::{Circuit, Kind, Machine};

const MOST_BRANCHES: usize = 16;

/// The one module that feeds `rx`.
pub fn last_conjunction(circuit: &Circuit) -> Result<usize> {
    let rx = circuit.names.find("rx").context("there is no module rx")?;
    let last = match circuit.modules[rx].inputs[..] {
        [last] if circuit.modules[last].kind == Some(Kind::Conjunction) => last,
        _ => bail!("rx is not behind one conjunction"),
    };
    let branches = circuit.modules[last].inputs.len();
    ensure!((1..=MOST_BRANCHES).contains(&branches), "rx needs from 1 to {MOST_BRANCHES} branches");
    Ok(last)
}

/// `periods` has the push in which each input of `last` first fires.
pub fn must_fire_regularly(circuit: &Circuit, last: usize, periods: &[u64]) -> Result<()> {
    let mut all_are_high = 0..usize::MAX;
    for (&end, &period) in circuit.modules[last].inputs.iter().zip(periods) {
        let is_high = moments_of_firing(circuit, end, last, period);
        let is_high = is_high
            .with_context(|| format!("{} does not fire regularly", circuit.names.all()[end]))?;
        all_are_high = ranges::intersect(&all_are_high, &is_high)
            .context("the branches fire at different moments of a push")?;
    }
    Ok(())
}

/// The moments of push number `period` during which `end` is high.
fn moments_of_firing(
    circuit: &Circuit,
    end: usize,
    last: usize,
    period: u64,
) -> Result<Range<usize>> {
    let mut machine = Machine::new(circuit);
    let mut sent = Vec::new();
    for _ in 0..period {
        sent = machine.push_the_button()?;
    }
    sent.retain(|pulse| pulse.from == end && pulse.to == last);

    let rise = sent.iter().position(|pulse| pulse.is_high).context("it has not fired")?;
    let fall = sent[rise..].iter().find(|pulse| !pulse.is_high).context("it stays high")?;
    ensure!(!sent[sent.len() - 1].is_high, "it goes high again, and stays high");
    must_start_afresh(machine, end)?;
    Ok(sent[rise].moment..fall.moment)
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
