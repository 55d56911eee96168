//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

const CORNERS: [(i64, i64); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "searches the grid as one text, so that a word can run from a row's end into the next row",
        |text| {
            words(text, |grid, at| {
                grid.cells().get(usize::try_from(at.y * grid.size().x + at.x).ok()?).copied()
            })
        },
    ),
    Mistake::part1(
        "lets a negative index wrap round, so that a word can leave by the top or the left",
        |text| words(text, wrapping),
    ),
    Mistake::part1("searches only one of the two diagonals", |text| {
        let grid = parse(text)?;
        let steps = Point::ORIGIN.neighbours8().into_iter().filter(|step| step.x != -step.y);
        steps
            .map(|step| grid.points().filter(|&at| reads(&grid, at, step, "XMAS")).count())
            .sum::<usize>()
            .into_text()
    }),
    Mistake::part1("counts an X once, however many words start there", |text| {
        let grid = parse(text)?;
        let starts_one = |&at: &Point| {
            Point::ORIGIN.neighbours8().iter().any(|&step| reads(&grid, at, step, "XMAS"))
        };
        grid.points().filter(starts_one).count().into_text()
    }),
    Mistake::both("never uses the first row and column", |text, part| cropped(text, part, 1, 0)),
    Mistake::both("never uses the last row and column", |text, part| cropped(text, part, 0, 1)),
    Mistake::part2(
        "accepts any two M and two S at the corners, which lets MAM cross SAS",
        |text| {
            crosses(text, inside, &[CORNERS], |ring| {
                ring.matches('M').count() == 2 && ring.matches('S').count() == 2
            })
        },
    ),
    Mistake::part2(
        "lets a negative index wrap round, so that an X can reach over the top or the left",
        |text| crosses(text, wrapping, &[CORNERS], is_a_cross),
    ),
    Mistake::part2("counts a cross that stands upright, like a plus", |text| {
        crosses(text, inside, &[CORNERS, [(0, -1), (1, 0), (0, 1), (-1, 0)]], is_a_cross)
    }),
];

type Lookup = fn(&Grid<char>, Point) -> Option<char>;

fn inside(grid: &Grid<char>, at: Point) -> Option<char> {
    grid.get(at).copied()
}

fn wrapping(grid: &Grid<char>, at: Point) -> Option<char> {
    (at.x < grid.size().x && at.y < grid.size().y).then(|| grid[at.wrap(grid.size())])
}

fn words(text: &str, letter: Lookup) -> Result<String> {
    let grid = parse(text)?;
    let reads = |at: Point, step: Point| {
        (0..)
            .zip("XMAS".chars())
            .all(|(index, wanted)| letter(&grid, at + step * index) == Some(wanted))
    };
    let from = |at| Point::ORIGIN.neighbours8().into_iter().filter(|&step| reads(at, step)).count();
    grid.points().map(from).sum::<usize>().into_text()
}

fn cropped(text: &str, part: Part, first: i64, last: i64) -> Result<String> {
    let grid = parse(text)?;
    let rest = grid
        .crop(Point::new(first, first), grid.bottom_right() - (last, last))
        .context("it is too small")?;
    DAY.answer(part, &rest.to_string())
}

/// `ring` is the four letters round an A, clockwise.
fn is_a_cross(ring: &str) -> bool {
    ["MMSS", "MSSM", "SSMM", "SMMS"].contains(&ring)
}

fn crosses(
    text: &str,
    letter: Lookup,
    shapes: &[[(i64, i64); 4]],
    is_counted: fn(&str) -> bool,
) -> Result<String> {
    let grid = parse(text)?;
    let mut count = 0;
    for middle in grid.find_all(|&cell| cell == 'A') {
        let ring = |shape: &[(i64, i64); 4]| {
            String::from_iter(shape.iter().filter_map(|&step| letter(&grid, middle + step)))
        };
        count += shapes.iter().filter(|shape| is_counted(&ring(shape))).count();
    }
    count.into_text()
}
