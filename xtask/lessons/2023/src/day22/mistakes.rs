//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "drops the bricks in the order of the list, which only the example has sorted",
        |text, part| answer(&settle(&parse::lines(text, brick)?), part),
    ),
    Mistake::both(
        "sorts the bricks by their heights as text, so that 90 comes after 300",
        |text, part| {
            let mut bricks = parse::lines(text, brick)?;
            bricks.sort_by_key(|brick| brick.levels.start().to_string());
            answer(&settle(&bricks), part)
        },
    ),
    Mistake::both("takes an upright brick to be one cube high", |text, part| {
        with_bricks(text, part, |brick| {
            brick.levels = *brick.levels.start()..=*brick.levels.start()
        })
    }),
    Mistake::both("looks only under the two ends of a brick", |text, part| {
        with_bricks(text, part, |brick| {
            brick.footprint = vec![brick.footprint[0], brick.footprint[brick.footprint.len() - 1]]
        })
    }),
    Mistake::part1(
        "counts a support once for each cube that touches, so that one brick can seem to be two",
        |text| {
            let supports = parse(text)?;
            (0..supports.len())
                .filter(|&brick| !supports.contains(&vec![brick]))
                .count()
                .into_text()
        },
    ),
    Mistake::part1("takes a brick to be safe if any one brick on it has another support", |text| {
        let supports = parse(text)?;
        let is_safe = |brick: &usize| {
            let above: Vec<_> =
                supports.iter().filter(|supports| supports.contains(brick)).collect();
            above.is_empty()
                || above.iter().any(|supports| supports.iter().any(|other| other != brick))
        };
        (0..supports.len()).filter(is_safe).count().into_text()
    }),
    Mistake::part1("counts the bricks that cannot be taken out", |text| {
        let supports = parse(text)?;
        (supports.len() - part1(&supports)).into_text()
    }),
    Mistake::part2(
        "lets a brick higher up a chain reaction fall as soon as any of its supports has fallen",
        |text| {
            falling(text, |supports, taken, is_gone| {
                supports.iter().all(|&it| it == taken)
                    || supports.iter().any(|&it| it != taken && is_gone[it])
            })
        },
    ),
    Mistake::part2("lets a brick fall as soon as any of its supports is gone", |text| {
        falling(text, |supports, _, is_gone| supports.iter().any(|&it| is_gone[it]))
    }),
    Mistake::part2(
        "lets only bricks with a single support fall, and misses one whose supports all fall",
        |text| {
            falling(text, |supports, _, is_gone| {
                supports.iter().all(|&it| it == supports[0] && is_gone[it])
            })
        },
    ),
    Mistake::part2("counts only the bricks that rest right on the one that is taken out", |text| {
        falling(text, |supports, taken, _| supports.iter().all(|&it| it == taken))
    }),
    Mistake::part2("counts the brick that is taken out", |text| {
        let supports = parse(text)?;
        (part2(&supports) + supports.len()).into_text()
    }),
    Mistake::part2("gives the largest chain reaction, and not the sum of them all", |text| {
        let supports = parse(text)?;
        (0..supports.len()).map(|brick| falls_without(brick, &supports)).max().into_text()
    }),
];

fn answer(supports: &Supports, part: Part) -> Result<String> {
    if part == Part::One { part1(supports) } else { part2(supports) }.into_text()
}

fn with_bricks(text: &str, part: Part, change: fn(&mut Brick)) -> Result<String> {
    let mut bricks = parse::lines(text, brick)?;
    bricks.sort_by_key(|brick| *brick.levels.start());
    bricks.iter_mut().for_each(change);
    answer(&settle(&bricks), part)
}

/// `falls` gets a brick's supports, the brick that is taken out, and which are gone.
fn falling(text: &str, falls: fn(&[usize], usize, &[bool]) -> bool) -> Result<String> {
    let supports = parse(text)?;
    let mut total = 0;
    for taken in 0..supports.len() {
        let mut is_gone = vec![false; supports.len()];
        is_gone[taken] = true;
        for brick in taken + 1..supports.len() {
            is_gone[brick] =
                !supports[brick].is_empty() && falls(&supports[brick], taken, &is_gone);
            total += usize::from(is_gone[brick]);
        }
    }
    total.into_text()
}
