//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("has three rows of numbers built in, as the example has", |text, part| {
        changed(text, part, |digits| Grid::from_fn(digits.width(), 3, |at| digits[at]))
    }),
    Mistake::both(
        "never finishes the last problem, which has no blank column after it",
        |text, part| {
            let mut problems = parse(text)?;
            problems.pop();
            part.pick(part1(&problems), part2(&problems)).into_text()
        },
    ),
    Mistake::part2(
        "takes every problem to be three columns wide, as all are in the example",
        |text| {
            let sheet = Grid::padded(text, ' ')?;
            let rows = sheet.height() - 1;
            let problem = |x: i64| {
                let digits =
                    Grid::from_fn(3, rows, |at| sheet.get(at + (x, 0)).copied().unwrap_or(' '));
                Problem {
                    digits,
                    operator: if sheet[Point::new(x, rows as i64)] == '*' { '*' } else { '+' },
                }
            };
            part2(&Vec::from_iter((0..sheet.size().x).step_by(4).map(problem))).into_text()
        },
    ),
    Mistake::part2(
        "trims the whole input, which shifts the first row when it starts with a space",
        |text| {
            let sheet = Grid::padded(text.trim(), ' ')?;
            let starts: Vec<Point> = sheet.find_all(|cell| "+*".contains(*cell)).collect();
            let ends = starts[1..].iter().map(|next| next.x - 1).chain([sheet.size().x]);
            let problem = |(start, end): (&Point, i64)| {
                let digits = Grid::from_fn((end - start.x) as usize, start.y as usize, |at| {
                    sheet[at + (start.x, 0)]
                });
                Problem { digits, operator: sheet[*start] }
            };
            part2(&Vec::from_iter(starts.iter().zip(ends).map(problem))).into_text()
        },
    ),
    Mistake::part2(
        "splits the lines at spaces, and lines all the numbers up on the left",
        |text| lined_up(text, |number, width| format!("{number:<width$}")),
    ),
    Mistake::part2(
        "splits the lines at spaces, and lines all the numbers up on the right",
        |text| lined_up(text, |number, width| format!("{number:>width$}")),
    ),
    Mistake::part2("reads the columns from the bottom up", |text| {
        changed(text, Part::Two, Grid::flip_vertical)
    }),
    Mistake::part2("reads a space as a 0", |text| {
        changed(text, Part::Two, |digits| digits.map(|&cell| cell.max('0')))
    }),
];

fn changed(text: &str, part: Part, change: impl Fn(&Grid<char>) -> Grid<char>) -> Result<String> {
    let mut problems = parse(text)?;
    for problem in &mut problems {
        problem.digits = change(&problem.digits);
    }
    part.pick(part1(&problems), part2(&problems)).into_text()
}

fn lined_up(text: &str, pad: fn(u128, usize) -> String) -> Result<String> {
    changed(text, Part::Two, |digits| {
        let rows: Vec<String> =
            numbers_in_rows(digits).into_iter().map(|number| pad(number, digits.width())).collect();
        Grid::from_fn(digits.width(), digits.height(), |at| {
            rows[at.y as usize].as_bytes()[at.x as usize].into()
        })
    })
}
