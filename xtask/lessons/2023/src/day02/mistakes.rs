//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "takes a game that shows exactly as many cubes as the bag holds to be impossible",
        |text| ids(text, |game| fits(game.smallest_bag(), [11, 12, 13])),
    )
    .by_lines(),
    Mistake::part1("mixes up how many green and how many blue cubes the bag holds", |text| {
        ids(text, |game| fits(game.smallest_bag(), [12, 14, 13]))
    })
    .by_lines(),
    Mistake::part1("adds up the IDs of the impossible games", |text| {
        ids(text, |game| !game.is_possible())
    }),
    Mistake::part1("reads only the last digit of a game's ID", |text| with_ids(text, |id| id % 10))
        .by_lines(),
    Mistake::part1("reads only the first digit of a game's ID", |text| with_ids(text, first_digit))
        .by_lines(),
    Mistake::part1("numbers the games from 0", |text| with_ids(text, |id| id - 1)),
    Mistake::both("adds up a game's handfuls, as if the cubes were not put back", |text, part| {
        by_bags(text, part, |counts| counts.iter().sum())
    })
    .by_lines(),
    Mistake::both("keeps only the last count of each colour", |text, part| {
        by_bags(text, part, |counts| counts[counts.len() - 1])
    })
    .by_lines(),
    Mistake::both("reads only the last digit of a count", |text, part| {
        by_bags(text, part, |counts| counts.iter().map(|count| count % 10).max().unwrap_or(0))
    })
    .by_lines(),
    Mistake::both("reads only the first digit of a count", |text, part| {
        by_bags(text, part, |counts| counts.iter().copied().map(first_digit).max().unwrap_or(0))
    })
    .by_lines(),
    Mistake::both("compares the counts as text, so that 9 is more than 15", |text, part| {
        by_bags(text, part, |counts| counts.iter().copied().max_by_key(u32::to_string).unwrap_or(0))
    })
    .by_lines(),
    Mistake::both(
        "misses the last colour of each line, which has the line end stuck to it",
        |text, part| {
            let mut games = parse(text)?;
            for game in &mut games {
                game.shown.pop();
            }
            part.pick(part1(&games).into(), part2(&games)).into_text()
        },
    )
    .by_lines(),
    Mistake::part2("takes the fewest cubes of each colour that a game shows", |text| {
        by_bags(text, Part::Two, |counts| counts.iter().copied().min().unwrap_or(0))
    })
    .by_lines(),
    Mistake::part2("still leaves out the games that the first bag does not allow", |text| {
        parse(text)?
            .iter()
            .filter(|game| game.is_possible())
            .map(Game::power)
            .sum::<u128>()
            .into_text()
    })
    .by_lines(),
];

fn fits(needed: [u128; 3], bag: [u128; 3]) -> bool {
    needed.iter().zip(bag).all(|(&needed, held)| needed <= held)
}

fn ids(text: &str, is_counted: fn(&Game) -> bool) -> Result<String> {
    parse(text)?.into_iter().filter(is_counted).map(|game| game.id).sum::<u32>().into_text()
}

fn with_ids(text: &str, misread: fn(u32) -> u32) -> Result<String> {
    parse(text)?
        .into_iter()
        .filter(Game::is_possible)
        .map(|game| misread(game.id))
        .sum::<u32>()
        .into_text()
}

fn first_digit(number: u32) -> u32 {
    number / 10_u32.pow(number.max(1).ilog10())
}

/// `needed` says how many cubes of a colour a game needs, given all its counts of that colour.
fn by_bags(text: &str, part: Part, needed: fn(&[u32]) -> u32) -> Result<String> {
    let mut total = 0;
    for game in parse(text)? {
        let bag = COLOURS.map(|colour| {
            let shown = game.shown.iter().filter(|cubes| cubes.colour == colour);
            u128::from(needed(&shown.map(|cubes| cubes.count.into()).collect::<Vec<_>>()))
        });
        total += part
            .pick(u128::from(game.id) * u128::from(fits(bag, [12, 13, 14])), bag.iter().product());
    }
    total.into_text()
}
