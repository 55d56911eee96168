//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "leaves S for the first pipe beside it, even one that does not join it",
        |text| {
            let field = Grid::chars(text)?;
            let start = field.find('S').context("there is no S")?;
            let mut heading = [Right, Down, Left, Up]
                .into_iter()
                .find(|&way| field.get(start + way).is_some_and(|&it| it != '.'));

            let mut at = start;
            let mut length = 0;
            while let Some(way) = heading.filter(|_| length < field.cells().len()) {
                at += way;
                length += 1;
                let sides = field.get(at).and_then(|&tile| sides_of(tile));
                heading =
                    sides.and_then(|sides| sides.into_iter().find(|&side| side != way.reverse()));
            }
            (length / 2).into_text()
        },
    ),
    Mistake::part1("gives the length of the whole loop", |text| {
        (2 * part1(&parse(text)?)).into_text()
    }),
    Mistake::part1("leaves S out of the loop's length", |text| {
        (part1(&parse(text)?) - 1).into_text()
    }),
    Mistake::part2("never counts S as a crossing, whatever pipe it hides", |text| {
        crossing(text, "|LJ", |_| true)
    }),
    Mistake::part2("always counts S as a crossing, whatever pipe it hides", |text| {
        crossing(text, "|LJS", |_| true)
    }),
    Mistake::part2("counts |, F and 7 as crossings, and never S, whatever pipe it hides", |text| {
        crossing(text, "|F7", |_| true)
    }),
    Mistake::part2(
        "counts |, F and 7 as crossings, and always S, whatever pipe it hides",
        |text| crossing(text, "|F7S", |_| true),
    ),
    Mistake::part2("counts only | as a crossing", |text| crossing(text, "|", |_| true)),
    Mistake::part2("counts every bend as a crossing", |text| crossing(text, "|LJF7S", |_| true)),
    Mistake::part2(
        "counts only the ground inside the loop, and not the stray pipes there",
        |text| {
            let start = Grid::chars(text)?.find('S').context("there is no S")?;
            let leads_up = parse(text)?[start].is_some_and(|sides| sides.contains(&Up));
            crossing(text, if leads_up { "|LJS" } else { "|LJ" }, |tile| tile == '.')
        },
    ),
    Mistake::part2("counts the stray pipes as crossings too", |text| {
        let field = Grid::chars(text)?;
        let pipes = parse(text)?;
        let leads_up =
            |at: Point| pipes[at].or(sides_of(field[at])).is_some_and(|sides| sides.contains(&Up));
        let is_inside =
            |at: &Point| (0..at.x).filter(|&x| leads_up(Point::new(x, at.y))).count() % 2 == 1;
        pipes.find_all(Option::is_none).filter(is_inside).count().into_text()
    }),
    Mistake::part2("floods the field from outside, and never squeezes between two pipes", |text| {
        let pipes = parse(text)?;
        let edges = Direction::ALL
            .into_iter()
            .flat_map(|side| pipes.edge(side))
            .filter(|&at| pipes[at].is_none());
        let outside =
            distances(edges, |&at| pipes.neighbours(at).filter(|&next| pipes[next].is_none()));
        (pipes.find_all(Option::is_none).count() - outside.len()).into_text()
    }),
    Mistake::part2("gives the area within the middle line of the pipes", |text| {
        let pipes = parse(text)?;
        (part2(&pipes) + part1(&pipes) - 1).into_text()
    }),
];

/// `walls` are the tiles of the loop that count as crossings.
fn crossing(text: &str, walls: &str, is_counted: fn(char) -> bool) -> Result<String> {
    let mut enclosed = 0;
    for (line, row) in text.lines().zip(parse(text)?.rows()) {
        let mut is_inside = false;
        for (tile, pipe) in line.chars().zip(row) {
            is_inside ^= pipe.is_some() && walls.contains(tile);
            enclosed += usize::from(pipe.is_none() && is_inside && is_counted(tile));
        }
    }
    enclosed.into_text()
}
