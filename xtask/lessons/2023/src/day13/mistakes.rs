//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("never tries a mirror just before the last row or column", |text, part| {
        first(text, |cells, above| above + 1 < cells.height() && is_right(cells, above, part))
    })
    .by_blocks(),
    Mistake::both("never tries a mirror just after the first row or column", |text, part| {
        first(text, |cells, above| above > 1 && is_right(cells, above, part))
    })
    .by_blocks(),
    Mistake::both("multiplies the columns by 100, and not the rows", |text, part| {
        let score = |pattern: &Pattern| score(&Pattern { cells: pattern.cells.transpose(), ..*pattern }, part as usize);
        parse(text)?.iter().map(score).sum::<Result<usize>>().into_text()
    }),
    Mistake::part1("tries only the first pair of equal neighbouring lines as the mirror", |text| {
        first(text, |cells, above| first_equal_pair(cells) == Some(above) && differences(cells, above) == 0)
    })
    .by_blocks(),
    Mistake::part1("takes any two equal neighbouring lines for the mirror", |text| {
        first(text, |cells, above| first_equal_pair(cells) == Some(above))
    })
    .by_blocks(),
    Mistake::both("does not compare the outermost pair of lines", |text, part| {
        first(text, |cells, above| {
            let pairs = unequal_cells(cells, above);
            pairs[..(pairs.len() - 1).max(1)].iter().sum::<usize>() == part as usize
        })
    })
    .by_blocks(),
    Mistake::part2("allows a mirror to have no smudge, and so can find the old one again, trying rows first", |text| {
        first(text, |cells, above| differences(cells, above) <= 1)
    })
    .by_blocks(),
    Mistake::part2("allows a mirror to have no smudge, and so can find the old one again, trying columns first", |text| {
        let is_near = |cells: &Grid<char>| (1..cells.height()).find(|&above| differences(cells, above) <= 1);
        sum(text, |cells| is_near(&cells.transpose()).or(is_near(cells).map(|above| 100 * above)).unwrap_or(0))
    })
    .by_blocks(),
    Mistake::part2("adds the old mirror to the new one", |text| {
        let patterns = parse(text)?;
        (part1(&patterns)? + part2(&patterns)?).into_text()
    }),
    Mistake::part2("allows one pair of lines to differ, in any number of cells", |text| {
        first(text, |cells, above| unequal_cells(cells, above).iter().filter(|&&count| count > 0).count() == 1)
    })
    .by_blocks(),
    Mistake::part2("misses a smudge in the two lines beside the mirror", |text| {
        first(text, |cells, above| unequal_cells(cells, above)[0] == 0 && differences(cells, above) == 1)
    })
    .by_blocks(),
    Mistake::part2("mends each cell in turn, but gives that cell up if the first mirror that it then finds is the old one", |text| {
        let perfect = |cells: &Grid<char>| first_score(cells, |cells, above| differences(cells, above) == 0);
        sum(text, |cells| {
            let mended = cells.points().map(|at| {
                let mut mended = cells.clone();
                mended[at] = if cells[at] == '#' { '.' } else { '#' };
                perfect(&mended)
            });
            let old = perfect(cells);
            mended.into_iter().find(|&score| score > 0 && score != old).unwrap_or(0)
        })
    })
    .by_blocks(),
];

fn is_right(cells: &Grid<char>, above: usize, part: Part) -> bool {
    differences(cells, above) == part.pick(0, 1)
}

fn first_equal_pair(cells: &Grid<char>) -> Option<usize> {
    (1..cells.height()).find(|&above| unequal_cells(cells, above)[0] == 0)
}

/// For each pair of rows, from the mirror outwards.
fn unequal_cells(cells: &Grid<char>, above: usize) -> Vec<usize> {
    let pairs = cells.rows().take(above).rev().zip(cells.rows().skip(above));
    pairs
        .map(|(upper, lower)| upper.iter().zip(lower).filter(|(one, other)| one != other).count())
        .collect()
}

fn sum(text: &str, score: impl Fn(&Grid<char>) -> usize) -> Result<String> {
    parse(text)?.iter().map(|pattern| score(&pattern.cells)).sum::<usize>().into_text()
}

fn first(text: &str, is_a_mirror: impl Fn(&Grid<char>, usize) -> bool) -> Result<String> {
    sum(text, |cells| first_score(cells, &is_a_mirror))
}

/// A pattern where no mirror is found scores 0.
fn first_score(cells: &Grid<char>, is_a_mirror: impl Fn(&Grid<char>, usize) -> bool) -> usize {
    let find = |cells: &Grid<char>| (1..cells.height()).find(|&above| is_a_mirror(cells, above));
    find(cells).map(|above| 100 * above).or_else(|| find(&cells.transpose())).unwrap_or(0)
}
