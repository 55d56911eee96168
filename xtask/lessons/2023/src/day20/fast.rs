//! The lesson plays out some 60,000 pulses for part 1, and a million for part 2. This plays none.
//!
//! Each real branch is a binary counter: a chain of flip-flops around one conjunction, its hub. The
//! bits that are wired to the hub spell a number. When the count gets there, the hub fires, sets
//! the other bits and adds one, which wraps the count to zero. An inverter passes the pulse on.
//!
//! Once every wire of that shape is checked, part 2 is the least common multiple of those numbers.
//! And no hub fires within 1,000 pushes, so part 1 follows from how often each bit flips.

use aoc_core::fast::Cursor;
use aoc_core::math;

const PUSHES: u64 = 1000;
/// A set of modules is one bit for each, so only so many can be read at a time.
type Set = u128;

#[derive(Clone, Copy, Default)]
struct Module {
    outputs: Set,
    inputs: u32,
}

struct Wiring {
    /// By the five low bits of each of a name's two letters, its number from 1.
    numbers: [u8; 1024],
    modules: Vec<Module>,
    flip_flops: Set,
    conjunctions: Set,
}

/// The broadcaster's number.
const BROADCASTER: usize = 0;

#[derive(Default)]
pub struct Counter {
    period: u64,
    /// What it sends, and makes the last conjunction send, in 1,000 pushes.
    low: u64,
    high: u64,
}

pub fn parse(text: &str) -> Option<Vec<Counter>> {
    let mut wiring = Wiring::read(text)?;
    let rx = wiring.number(*b"rx")?;
    let Wiring { modules, conjunctions, flip_flops, .. } = &wiring;
    let firsts = modules[BROADCASTER].outputs;

    let last = members(*conjunctions).find(|&last| modules[last].outputs == 1 << rx)?;
    let is_plain_end = modules[rx].inputs == 1 && modules[rx].outputs == 0;
    if !is_plain_end
        || modules[last].inputs != firsts.count_ones()
        || firsts == 0
        || firsts & !flip_flops != 0
    {
        return None;
    }
    members(firsts).map(|first| wiring.counter(first, last)).collect()
}

pub fn part1(counters: &[Counter]) -> Option<u64> {
    if counters.iter().any(|counter| counter.period <= PUSHES) {
        return None;
    }
    let from_the_button = PUSHES * (1 + counters.len() as u64);
    let low: u64 = counters.iter().map(|counter| counter.low).sum();
    let high: u64 = counters.iter().map(|counter| counter.high).sum();
    Some((from_the_button + low) * high)
}

pub fn part2(counters: &[Counter]) -> Option<u64> {
    counters.iter().map(|counter| counter.period).try_fold(1, math::lcm)
}

impl Wiring {
    fn read(text: &str) -> Option<Self> {
        let mut wiring = Self {
            numbers: [0; 1024],
            modules: vec![Module::default()],
            flip_flops: 0,
            conjunctions: 0,
        };
        let mut cursor = Cursor::new(text);
        while !cursor.is_done() {
            let module = if cursor.eat(b"broadcaster") {
                BROADCASTER
            } else {
                let &[kind @ (b'%' | b'&'), first, second] = cursor.bytes()? else { return None };
                let module = wiring.number([first, second])?;
                wiring.flip_flops |= Set::from(kind == b'%') << module;
                wiring.conjunctions |= Set::from(kind == b'&') << module;
                module
            };
            cursor.expect(b" -> ")?;

            let mut outputs: Set = 0;
            while outputs == 0 || cursor.eat(b", ") {
                let output = wiring.number(*cursor.bytes()?)?;
                wiring.modules[output].inputs += 1;
                outputs = Some(outputs | 1 << output).filter(|&more| more != outputs)?;
            }
            cursor.end_line()?;
            if std::mem::replace(&mut wiring.modules[module].outputs, outputs) != 0 {
                return None;
            }
        }
        Some(wiring)
    }

    fn number(&mut self, name: [u8; 2]) -> Option<usize> {
        if !name.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        let number = &mut self.numbers[usize::from(name[0] % 32) * 32 + usize::from(name[1] % 32)];
        if *number == 0 {
            *number =
                Some(self.modules.len() as u8).filter(|&number| u32::from(number) < Set::BITS)?;
            self.modules.push(Module::default());
        }
        Some(usize::from(*number))
    }

    /// The counter whose lowest bit is `first`, if it is one.
    fn counter(&self, first: usize, last: usize) -> Option<Counter> {
        let hub_number = only(self.modules[first].outputs & self.conjunctions)?;
        let hub = self.modules[hub_number];
        let inverter_number = only(hub.outputs & self.conjunctions)?;
        let inverter = self.modules[inverter_number];

        let mut counter = Counter::default();
        let mut resets: Set = 0;
        let mut next = Some(first);
        for place in 0..63 {
            let Some(number) = next else { break };
            let bit = self.modules[number];
            next = only(bit.outputs & self.flip_flops);

            let is_set = bit.outputs >> hub_number & 1 == 1;
            let is_reset = !is_set || place == 0;
            let wires = u32::from(is_set) + u32::from(next.is_some());
            if bit.outputs.count_ones() != wires || bit.inputs != 1 + u32::from(is_reset) {
                return None;
            }
            counter.period |= u64::from(is_set) << place;
            resets |= Set::from(is_reset) << number;

            let flips = PUSHES >> place;
            counter.high += flips.div_ceil(2) * u64::from(wires);
            counter.low += flips / 2 * u64::from(wires);
            if is_set {
                // The hub sends high, the inverter low, and the last conjunction high.
                counter.high += flips * (u64::from(hub.outputs.count_ones()) + 1);
                counter.low += flips;
            }
        }

        let is_closed = hub.inputs == counter.period.count_ones()
            && hub.outputs == resets | 1 << inverter_number;
        let is_passed_on = inverter.inputs == 1 && inverter.outputs == 1 << last;
        (next.is_none() && is_closed && is_passed_on).then_some(counter)
    }
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    let sets = std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)));
    sets.take_while(|&set| set != 0).map(|set| set.trailing_zeros() as usize)
}

fn only(set: Set) -> Option<usize> {
    set.is_power_of_two().then(|| set.trailing_zeros() as usize)
}
