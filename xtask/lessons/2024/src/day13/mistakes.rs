//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "checks that the presses of A are a whole number, and lets a division round those of B",
        |text, part| {
            tokens(text, part, |it| {
                (cross(it.prize, it.b) % cross(it.a, it.b) == 0).then(|| rounded_down(it))
            })
        },
    )
    .by_blocks(),
    Mistake::both(
        "checks that the presses of B are a whole number, and lets a division round those of A",
        |text, part| {
            tokens(text, part, |it| {
                (cross(it.a, it.prize) % cross(it.a, it.b) == 0).then(|| rounded_down(it))
            })
        },
    )
    .by_blocks(),
    Mistake::both("divides in floats, and wants the results to be exactly whole", |text, part| {
        tokens(text, part, |Machine { a, b, prize }| {
            let slope = a.y as f64 / a.x as f64;
            let of_b =
                (prize.y as f64 - slope * prize.x as f64) / (b.y as f64 - slope * b.x as f64);
            let of_a = (prize.x as f64 - of_b * b.x as f64) / a.x as f64;
            (of_a.fract() == 0.0 && of_b.fract() == 0.0)
                .then_some(Presses { a: of_a as i64, b: of_b as i64 })
        })
    })
    .by_blocks(),
    Mistake::both("has the two buttons' prices the wrong way round", |text, part| {
        tokens(text, part, |it| {
            it.presses(i64::MAX).map(|presses| Presses { a: presses.b, b: presses.a })
        })
    }),
    Mistake::part1("tries only up to 99 presses of each button", |text| {
        tokens(text, Part::One, |it| it.presses(99))
    })
    .by_blocks(),
    Mistake::part2("moves the prizes by a number with one zero too few", |text| {
        tokens(text, Part::One, |it| {
            Machine { prize: it.prize + (FURTHER / 10, FURTHER / 10), ..it }.presses(i64::MAX)
        })
    }),
];

fn rounded_down(Machine { a, b, prize }: Machine) -> Presses {
    Presses { a: cross(prize, b) / cross(a, b), b: cross(a, prize) / cross(a, b) }
}

fn tokens(text: &str, part: Part, presses: fn(Machine) -> Option<Presses>) -> Result<String> {
    let machines =
        parse(text)?.into_iter().map(|machine| part.pick(machine, machine.further_away()));
    machines.filter_map(presses).map(Presses::tokens).sum::<i128>().into_text()
}
