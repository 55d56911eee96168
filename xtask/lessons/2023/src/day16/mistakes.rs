//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "starts on the first tile and moves on, so that a mirror or splitter there is ignored",
        |text, part| {
            best(text, part, |grid, Beam { at, heading }| {
                let mut lit = energised(grid, Beam { at: at + heading, heading });
                lit[at] = true;
                count(&lit)
            })
        },
    ),
    Mistake::both("counts the tile outside the grid that the beam starts on", |text, part| {
        (DAY.answer(part, text)?.parse::<usize>()? + 1).into_text()
    }),
    Mistake::both("counts a tile again for each heading that it is passed with", |text, part| {
        best(text, part, |grid, first| beams(grid, first, |heading| heading as usize))
    }),
    Mistake::both("stops a beam at any tile that is lit already", |text, part| {
        best(text, part, |grid, first| beams(grid, first, |_| 0))
    }),
    Mistake::both("has the two mirrors the wrong way round", |text, part| {
        DAY.answer(part, &text.replace('/', "m").replace('\\', "/").replace('m', "\\"))
    }),
    Mistake::part2("sends beams in only from the top and from the left", |text| {
        best_of(text, |_, beam| matches!(beam.heading, Down | Right))
    }),
    Mistake::part2("sends beams in only from the left and from the right", |text| {
        best_of(text, |_, beam| matches!(beam.heading, Left | Right))
    }),
    Mistake::part2("stops one tile short along each edge", |text| {
        best_of(text, |corner, beam| {
            if matches!(beam.heading, Left | Right) {
                beam.at.y < corner.y
            } else {
                beam.at.x < corner.x
            }
        })
    }),
    Mistake::part2("keeps the lit tiles from one way in to the next", |text| {
        let grid = parse(text)?;
        let all: Vec<Grid<bool>> = ways_in(&grid).map(|beam| energised(&grid, beam)).collect();
        grid.points().filter(|&at| all.iter().any(|lit| lit[at])).count().into_text()
    }),
];

fn ways_in(grid: &Grid<char>) -> impl Iterator<Item = Beam> {
    let from =
        |side: Direction| grid.edge(side).map(move |at| Beam { at, heading: side.reverse() });
    [Left, Up, Right, Down].into_iter().flat_map(from)
}

fn best(text: &str, part: Part, score: fn(&Grid<char>, Beam) -> usize) -> Result<String> {
    let grid = parse(text)?;
    ways_in(&grid).take(part.pick(1, usize::MAX)).map(|beam| score(&grid, beam)).max().into_text()
}

/// `is_tried` gets the bottom right corner too.
fn best_of(text: &str, is_tried: fn(Point, &Beam) -> bool) -> Result<String> {
    let grid = parse(text)?;
    let tried = ways_in(&grid).filter(|beam| is_tried(grid.bottom_right(), beam));
    tried.map(|beam| count(&energised(&grid, beam))).max().into_text()
}

/// How many beams there are, if those on one tile whose headings have one `kind` are the same.
fn beams(grid: &Grid<char>, first: Beam, kind: fn(Direction) -> usize) -> usize {
    let mut entered = grid.map(|_| [false; 4]);
    let mut waiting = vec![first];
    let mut count = 0;
    while let Some(Beam { at, heading }) = waiting.pop() {
        if grid.contains(at) && !std::mem::replace(&mut entered[at][kind(heading)], true) {
            count += 1;
            waiting.extend(
                ways_out(grid[at], heading)
                    .iter()
                    .map(|&heading| Beam { at: at + heading, heading }),
            );
        }
    }
    count
}
