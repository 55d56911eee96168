//! The lesson's time goes on listing every combination of buttons, up to 8,192 a machine.
//!
//! Both parts are systems of linear equations, in which all but a few buttons follow from the others.
//! Here elimination finds those few, and only they are tried. Part 1 does it with bits, where adding
//! is XOR. Part 2 does it with whole numbers.

mod levels;

use aoc_core::fast::{Cursor, tuned};

use super::{Levels, MOST_BUTTONS, MOST_COUNTERS, Pattern};

pub struct Machine {
    lights: Pattern,
    buttons: [Pattern; MOST_BUTTONS],
    button_count: usize,
    levels: Levels,
}

/// Some buttons, as bits, and the lights that they flip together.
#[derive(Clone, Copy, Default)]
struct Combination {
    flips: Pattern,
    buttons: u16,
}

pub fn parse(text: &str) -> Option<Vec<Machine>> {
    let mut machines = Vec::with_capacity(text.len() / 80);
    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        machines.push(machine(&mut cursor)?);
        cursor.end_line()?;
    }
    Some(machines)
}

pub fn part1(machines: &[Machine]) -> Option<u64> {
    tuned!(machines.iter().map(|machine| machine.fewest_for_the_lights()).sum())
}

pub fn part2(machines: &[Machine]) -> Option<u64> {
    machines.iter().map(|machine| tuned!(levels::fewest_presses(machine))).sum()
}

#[inline(always)]
fn machine(cursor: &mut Cursor) -> Option<Machine> {
    let mut machine = Machine {
        lights: 0,
        buttons: [0; MOST_BUTTONS],
        button_count: 0,
        levels: Levels::default(),
    };

    cursor.expect(b"[")?;
    let mut counters = 0;
    while matches!(cursor.peek(), b'.' | b'#') && counters < MOST_COUNTERS {
        machine.lights |= u16::from(cursor.byte() == b'#') << counters;
        counters += 1;
    }
    cursor.expect(b"] ")?;

    while cursor.peek() == b'(' {
        *machine.buttons.get_mut(machine.button_count)? = button(cursor, counters)?;
        machine.button_count += 1;
    }

    for (counter, level) in machine.levels[..counters].iter_mut().enumerate() {
        cursor.expect(if counter == 0 { b"{" } else { b"," })?;
        *level = cursor.short_number()?.try_into().ok()?;
    }
    cursor.expect(b"}")?;
    (counters > 0).then_some(machine)
}

/// Real counters have one digit.
#[inline(always)]
fn button(cursor: &mut Cursor, counters: usize) -> Option<Pattern> {
    cursor.skip(1);
    let mut wires = 0;
    loop {
        let &[digit, after] = cursor.bytes()?;
        wires |=
            1 << Some(usize::from(digit ^ b'0')).filter(|&counter| counter < counters.min(10))?;
        if after != b',' {
            return (after == b')' && cursor.byte() == b' ').then_some(wires);
        }
    }
}

impl Machine {
    fn buttons(&self) -> &[Pattern] {
        &self.buttons[..self.button_count]
    }

    #[inline(always)]
    fn fewest_for_the_lights(&self) -> Option<u64> {
        let mut all = [Combination::default(); MOST_BUTTONS + 1];
        for (index, &flips) in self.buttons().iter().enumerate() {
            all[index] = Combination { flips, buttons: 1 << index };
        }
        all[self.button_count].flips = self.lights;

        // Each combination takes its lowest light out of all the later ones, if it has a light left.
        let mut idle = [0; MOST_BUTTONS];
        let mut idle_count = 0;
        for index in 0..self.button_count {
            let pivot = all[index];
            let light = pivot.flips & pivot.flips.wrapping_neg();
            for later in &mut all[index + 1..=self.button_count] {
                let has_it = u16::from(later.flips & light != 0);
                later.flips ^= has_it * pivot.flips;
                later.buttons ^= has_it * pivot.buttons;
            }
            idle[idle_count] = pivot.buttons;
            idle_count += usize::from(light == 0);
        }

        // Any idle combinations can be added to a solution. A Gray code adds or drops one at a time.
        let Combination { flips: 0, mut buttons } = all[self.button_count] else { return None };
        let mut fewest = buttons.count_ones();
        for step in 1..1_u32 << idle_count {
            buttons ^= idle[step.trailing_zeros() as usize];
            fewest = fewest.min(buttons.count_ones());
        }
        Some(fewest.into())
    }
}
