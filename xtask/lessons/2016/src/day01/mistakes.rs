//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("reads only the first digit of each distance", |text, part| {
        let moves: Vec<&str> = text.split(", ").map(|step| &step[..2]).collect();
        DAY.answer(part, &moves.join(", "))
    }),
    Mistake::part1("adds the two coordinates with their signs", |text| {
        let end = *corners(&parse(text)?).last().context("there is no move")?;
        (end.x + end.y).abs().into_text()
    }),
    Mistake::part2("remembers only the blocks where a move ends", |text| {
        distance(repeats(&corners(&parse(text)?)).first())
    }),
    Mistake::part2(
        "walks on after the first block that it visits twice, and gives the last such block",
        |text| distance(repeats(&blocks(&parse(text)?)).last()),
    ),
    Mistake::part2(
        "finishes the move in which it meets an old block, and gives where that move ends",
        |text| {
            let moves = parse(text)?;
            let count = moves_until_a_repeat(&moves)?;
            distance(corners(&moves[..count]).last())
        },
    ),
    Mistake::part2(
        "takes the oldest line that a move crosses, and not the one that it meets first",
        |text| {
            let moves = parse(text)?;
            let count = moves_until_a_repeat(&moves)?;
            let before = blocks(&moves[..count - 1]);
            let last_move = &blocks(&moves[..count])[before.len()..];
            distance(before.iter().find(|block| last_move.contains(block)))
        },
    ),
];

fn corners(moves: &[Move]) -> Vec<Point> {
    places(moves.iter().map(|step| step.heading * step.blocks))
}

fn blocks(moves: &[Move]) -> Vec<Point> {
    places(each_block(moves).take(MOST_BLOCKS).map(Point::from))
}

fn places(steps: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut places = vec![Point::ORIGIN];
    for step in steps {
        places.push(places[places.len() - 1] + step);
    }
    places
}

fn repeats(places: &[Point]) -> Vec<Point> {
    let mut seen = FastSet::default();
    places.iter().copied().filter(|&at| !seen.insert(at)).collect()
}

fn moves_until_a_repeat(moves: &[Move]) -> Result<usize> {
    (1..=moves.len())
        .find(|&count| !repeats(&blocks(&moves[..count])).is_empty())
        .context("none repeats")
}

fn distance(block: Option<&Point>) -> Result<String> {
    block.map(|block| block.manhattan(Point::ORIGIN)).into_text()
}
