//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("counts the empty node as one that has data to move", |text| {
        let nodes = parse(text)?;
        (part1(&nodes) + nodes.len() - 1).into_text()
    }),
    Mistake::part1("tries each two nodes in one order only", |text| {
        let nodes = parse(text)?;
        let fits_later = |(at, node): (usize, &Node)| {
            nodes[at + 1..]
                .iter()
                .filter(|other| (1..=other.available).contains(&node.used))
                .count()
        };
        nodes.iter().enumerate().map(fits_later).sum::<usize>().into_text()
    }),
    Mistake::part1(
        "compares the data with a node's size, and not with its available space",
        |text| {
            let nodes = parse(text)?;
            let fits = |node: &Node| {
                nodes
                    .iter()
                    .filter(|it| it.at != node.at && (1..=it.size).contains(&node.used))
                    .count()
            };
            nodes.iter().map(fits).sum::<usize>().into_text()
        },
    ),
    Mistake::part2("walks the empty node straight through the full ones", |text| {
        let mut puzzle = SlidingPuzzle::new(&parse(text)?)?;
        puzzle.is_open.cells_mut().fill(true);
        puzzle.fewest_moves().into_text()
    }),
    Mistake::part2("counts five moves for the data's first column too", |text| {
        (part2(&parse(text)?)? + 5).into_text()
    }),
    Mistake::part2("forgets the move that first slides the data", |text| {
        (part2(&parse(text)?)? - 1).into_text()
    }),
];
