//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("takes the first set of buttons that works, counting up in binary, and not the smallest", |text| {
        let first = |machine: &Machine| combinations(&machine.buttons).iter().find(|it| it.flips == machine.lights).map(|it| it.presses);
        parse(text)?.iter().map(first).sum::<Option<u32>>().into_text()
    })
    .by_lines(),
    Mistake::part1("reads the lights from the right and the buttons from the left, and skips a machine that it cannot light", |text| {
        let mut total = 0;
        for (line, machine) in text.lines().zip(parse(text)?) {
            let mirrored = machine.lights.reverse_bits() >> (17 - line.find(']').unwrap_or(1));
            total += combinations(&machine.buttons).iter().filter(|it| it.flips == mirrored).map(|it| it.presses).min().unwrap_or(0);
        }
        total.into_text()
    })
    .by_lines(),
    Mistake::part2("halves at once when all the levels are even, though some buttons pressed once also leave them even", |text| {
        halving(text, |halving| _ = halving.by_flips.insert(0, vec![Combination::default()]))
    })
    .by_lines(),
    Mistake::part2("keeps only the smallest set of buttons for each pattern of odd levels", |text| {
        halving(text, |halving| {
            for fitting in halving.by_flips.values_mut() {
                fitting.sort_by_key(|combination| combination.presses);
                fitting.truncate(1);
            }
        })
    })
    .by_lines(),
    Mistake::part2("lets buttons be pressed a fraction of a time, and rounds each machine's total up", |text| {
        // Any fraction that so few buttons can need is a multiple of a twelfth, or very nearly so.
        let mut total = 0;
        for machine in parse(text)? {
            let twelfths = Halving::of(&machine.buttons).fewest_presses(machine.levels.map(|level| 12 * level));
            total += twelfths.context("it has no solution")?.div_ceil(12);
        }
        total.into_text()
    })
    .by_lines(),
    Mistake::part2("tries the free buttons only up to 20 presses each, and skips a machine that this does not solve", |text| {
        parse(text)?.iter().map(|machine| with_few_free_presses(machine).unwrap_or(0)).sum::<i64>().into_text()
    })
    .by_lines(),
    Mistake::part2("takes the highest level of a machine for its number of presses", |text| {
        parse(text)?.iter().filter_map(|machine| machine.levels.into_iter().max()).map(u32::from).sum::<u32>().into_text()
    })
    .by_lines(),
];

/// A machine that is not solved so counts for nothing.
fn halving(text: &str, narrow: fn(&mut Halving)) -> Result<String> {
    let mut total = 0;
    for machine in parse(text)? {
        let mut halving = Halving::of(&machine.buttons);
        narrow(&mut halving);
        total += halving.fewest_presses(machine.levels).unwrap_or(0);
    }
    total.into_text()
}

fn with_few_free_presses(machine: &Machine) -> Option<i64> {
    let buttons = machine.buttons.len();
    let row = |counter: usize| {
        let factors = machine.buttons.iter().map(|button| i64::from(button >> counter & 1));
        Vec::from_iter(factors.chain([machine.levels[counter].into()]))
    };

    // Each solved row has one button that no other row has.
    let mut open: Vec<Vec<i64>> = (0..MOST_COUNTERS).map(row).collect();
    let mut solved: Vec<(usize, Vec<i64>)> = Vec::new();
    let mut free = Vec::new();
    for button in 0..buttons {
        let Some(pivot) = open.extract_if(.., |row| row[button] != 0).next() else {
            free.push(button);
            continue;
        };
        for row in open.iter_mut().chain(solved.iter_mut().map(|(_, row)| row)) {
            *row = row
                .iter()
                .zip(&pivot)
                .map(|(own, taken)| own * pivot[button] - taken * row[button])
                .collect();
            let divisor = row.iter().fold(0, |divisor, &number| math::gcd(divisor, number)).max(1);
            row.iter_mut().for_each(|number| *number /= divisor);
        }
        solved.push((button, pivot));
    }

    let total = |choice: i64| {
        let presses = |index: usize| choice / 21_i64.pow(index as u32) % 21;
        let mut total: i64 = (0..free.len()).map(presses).sum();
        for (button, row) in &solved {
            let rest = row[buttons]
                - (0..free.len()).map(|index| row[free[index]] * presses(index)).sum::<i64>();
            total += Some(rest / row[*button])
                .filter(|&count| count >= 0 && rest % row[*button] == 0)?;
        }
        Some(total)
    };
    (0..21_i64.pow(free.len().min(4) as u32)).filter_map(total).min()
}
