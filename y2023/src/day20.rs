//! Part 1 pushes the button, on any circuit. Part 2 would take trillions of pushes, so it reads
//! the wiring instead.
//!
//! A real broadcaster feeds several binary counters, each a chain of flip-flops around one
//! conjunction. The bits that are wired to that hub spell a number. When the count gets there, the
//! hub fires, and sets the other bits and adds one, which wraps the count to zero. Each hub's pulse
//! is inverted into a last conjunction before `rx`, so they first fire together at the least common
//! multiple of their numbers. Every wire of that shape is checked.

use aoc_core::parse::Names;

use aoc_core::prelude::*;

day! { day: 20, title: "Pulse Propagation", samples: "../samples/day20.toml" }

const MOST_PULSES: usize = 20_000_000;

struct Circuit<'a> {
    names: Names<'a>,
    modules: Vec<Module>,
    broadcaster: usize,
}

#[derive(Clone, Default)]
struct Module {
    kind: Option<Kind>,
    outputs: Vec<usize>,
    inputs: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    FlipFlop,
    Conjunction,
    Broadcaster,
}

fn parse(text: &str) -> Result<Circuit<'_>> {
    let (mut names, mut modules) = (Names::default(), Vec::<Module>::new());
    parse::lines(text, |line| {
        let kind = [Kind::FlipFlop, Kind::Conjunction, Kind::Broadcaster]
            [line.one_of(["%", "&", "broadcaster"])?];
        let (start, name) =
            (*line, if kind == Kind::Broadcaster { "broadcaster" } else { line.word()? });
        let (module, mut outputs) = (names.number(name), Vec::new());
        line.expect("->")?;
        while outputs.is_empty() || line.eat(",") {
            let name = line.word()?;
            let output = names.number(name);
            ensure!(
                !outputs.contains(&output),
                ParseError::at(name, "this output is listed twice")
            );
            outputs.push(output);
        }
        modules.resize(names.all().len(), Module::default());
        ensure!(modules[module].kind.is_none(), start.error(format!("{name} is defined twice")));
        outputs.iter().for_each(|&output| modules[output].inputs += 1);
        (modules[module].kind, modules[module].outputs) = (Some(kind), outputs);
        Ok(())
    })?;
    let broadcaster = modules.iter().position(|module| module.kind == Some(Kind::Broadcaster));
    Ok(Circuit {
        names,
        modules,
        broadcaster: broadcaster.ok_or_else(|| ParseError::at(text, "there is no broadcaster"))?,
    })
}

fn part1(Circuit { modules, broadcaster, .. }: &Circuit) -> Result<usize> {
    // A module tells all its outputs the same, so a conjunction's memory of it is its last pulse.
    let (mut last_sent, mut high_inputs) = (vec![false; modules.len()], vec![0; modules.len()]);
    let (mut is_on, mut pulses, mut queue) = (last_sent.clone(), [1000, 0], VecDeque::new());
    for _ in 0..1000 {
        queue.push_back((*broadcaster, false));
        while let Some((from, high)) = queue.pop_front() {
            pulses[usize::from(high)] += modules[from].outputs.len();
            ensure!(
                pulses[usize::from(high)] <= MOST_PULSES,
                "the limit of {MOST_PULSES} pulses of a kind is reached"
            );
            let was_high = std::mem::replace(&mut last_sent[from], high);
            for &to in &modules[from].outputs {
                let sends_high = match modules[to].kind {
                    Some(Kind::FlipFlop) if !high => {
                        is_on[to] = !is_on[to];
                        is_on[to]
                    }
                    Some(Kind::Conjunction) => {
                        high_inputs[to] =
                            high_inputs[to] + usize::from(high) - usize::from(was_high);
                        high_inputs[to] < modules[to].inputs
                    }
                    Some(Kind::Broadcaster) => high,
                    _ => continue,
                };
                queue.push_back((to, sends_high));
            }
        }
    }
    Ok(pulses[0] * pulses[1])
}

fn part2(Circuit { names, modules, broadcaster }: &Circuit) -> Result<u64> {
    let (rx, firsts) =
        (names.find("rx").context("there is no module rx")?, &modules[*broadcaster].outputs);
    let is_last = |last: &Module| {
        last.kind == Some(Kind::Conjunction) && last.outputs == [rx] && last.inputs == firsts.len()
    };
    let last = modules
        .iter()
        .position(is_last)
        .filter(|_| modules[rx].inputs == 1 && modules[*broadcaster].inputs == 0);
    let last = last.context("rx is not behind one conjunction with an input for each counter")?;
    firsts.iter().try_fold(1, |pushes, &first| {
        let period = period(modules, first, last).with_context(|| {
            format!("{} does not start a counter that resets itself", names.all()[first])
        })?;
        math::lcm(pushes, period).context("the number of pushes does not fit in 64 bits")
    })
}

/// The pushes between two firings of the counter whose lowest bit is `first`, if it is one.
fn period(modules: &[Module], first: usize, last: usize) -> Option<u64> {
    let fed = |from: usize, kind| {
        modules[from].outputs.iter().copied().find(|&to| modules[to].kind == Some(kind))
    };
    let hub =
        fed(first, Kind::Conjunction).filter(|_| modules[first].kind == Some(Kind::FlipFlop))?;
    let inverter = &modules[fed(hub, Kind::Conjunction)?];
    let (mut period, mut resets) = (0_u64, 0);
    for (place, bit) in
        (0..).zip(std::iter::successors(Some(first), |&bit| fed(bit, Kind::FlipFlop)))
    {
        let (Module { outputs, inputs, .. }, is_top) =
            (&modules[bit], fed(bit, Kind::FlipFlop).is_none());
        let (is_set, is_reset) = (outputs.contains(&hub), modules[hub].outputs.contains(&bit));
        let wired = outputs.len() == usize::from(is_set) + usize::from(!is_top)
            && *inputs == 1 + usize::from(is_reset);
        (wired && is_reset == (!is_set || bit == first)).then_some(())?;
        (period, resets) =
            (period | u64::from(is_set).checked_shl(place)?, resets + usize::from(is_reset));
    }
    let closed = modules[hub].inputs == period.count_ones() as usize
        && modules[hub].outputs.len() == resets + 1;
    (closed && inverter.inputs == 1 && inverter.outputs == [last]).then_some(period)
}
