//! As in real inputs, a machine has 4 to 10 counters, each wired to some button, and about as many
//! buttons, which all differ. At most three of the buttons are free, once the others are worked out
//! from them. Some levels are in the hundreds.

use aoc_core::generate::{Rng, Scale};

use super::{Pattern, combinations};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    rng.lines(scale.count(1, 180), |rng| {
        let counters = rng.range(4..=scale.up_to(4, 10).max(scale.get().min(6)));
        let buttons = buttons(rng, counters);

        let mut presses: Vec<u16> =
            buttons.iter().map(|_| rng.range(0..=scale.up_to(6, 20) as u16)).collect();
        if rng.one_in(3) {
            presses[rng.range(0..buttons.len())] += rng.range(100..=200);
        }
        let level = |counter| {
            buttons
                .iter()
                .zip(&presses)
                .map(|(button, presses)| (button >> counter & 1) * presses)
                .sum::<u16>()
        };

        let mut lights = 0;
        while lights == 0 {
            lights =
                buttons.iter().filter(|_| rng.one_in(2)).fold(0, |lights, button| lights ^ button);
        }

        let diagram: String =
            (0..counters).map(|light| if lights >> light & 1 == 1 { '#' } else { '.' }).collect();
        let wiring = |button: &Pattern| {
            format!("({})", list((0..counters).filter(|counter| button >> counter & 1 == 1)))
        };
        let wirings: Vec<String> = buttons.iter().map(wiring).collect();
        format!("[{diagram}] {} {{{}}}", wirings.join(" "), list((0..counters).map(level)))
    })
}

fn buttons(rng: &mut Rng, counters: usize) -> Vec<Pattern> {
    let all = (1 << counters) - 1;
    loop {
        let mut buttons: Vec<Pattern> =
            (0..rng.range(counters - 2..=counters + 3)).map(|_| rng.range(1..all)).collect();
        buttons.sort_unstable();
        buttons.dedup();
        rng.shuffle(&mut buttons);

        // Each free button doubles the combinations that flip nothing.
        let idle =
            combinations(&buttons).iter().filter(|combination| combination.flips == 0).count();
        if buttons.iter().fold(0, |wired, button| wired | button) == all && idle <= 8 {
            return buttons;
        }
    }
}

fn list<T: ToString>(numbers: impl Iterator<Item = T>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}
