//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::grid::Outline;
use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "adds the 1 inside the absolute value, which is right only when the earlier corner is the larger both ways",
        |text, part| with_areas(text, part, |way| (way.x + 1).abs() * (way.y + 1).abs()),
    ),
    Mistake::both(
        "measures a side from one corner to the other, without the corners' own tiles",
        |text, part| with_areas(text, part, |way| (way.x * way.y).abs()),
    ),
    Mistake::part1("works the areas out in 32 bits", |text| {
        with_areas(text, Part::One, |way| (((way.x.abs() + 1) * (way.y.abs() + 1)) as i32).into())
    }),
    Mistake::part2(
        "checks only that the four corners are inside, and misses a slot that is cut into the shape",
        |text| {
            let tiles = parse(text)?;
            let outline = Outline::new(&tiles)?;
            largest(&tiles, |one, other| has_its_corners(&outline, tiles[one], tiles[other]))
                .into_text()
        },
    ),
    Mistake::part2(
        "checks the corners and that no red tile is inside, and misses a slot that crosses from side to side",
        |text| {
            let tiles = parse(text)?;
            let outline = Outline::new(&tiles)?;
            largest(&tiles, |one, other| {
                has_its_corners(&outline, tiles[one], tiles[other])
                    && has_no_red_tile(&tiles, one, other)
            })
            .into_text()
        },
    ),
    Mistake::part2("checks only that no red tile is inside", |text| {
        let tiles = parse(text)?;
        largest(&tiles, |one, other| has_no_red_tile(&tiles, one, other)).into_text()
    }),
    Mistake::part2(
        "compresses the coordinates with no line for the space between them, so that a slot closes up",
        |text| {
            let tiles = parse(text)?;
            let rank = |axis: fn(&Point) -> i64, of: &Point| {
                FastSet::from_iter(tiles.iter().map(axis).filter(|&it| it < axis(of))).len() as i64
            };
            let small: Vec<Point> = tiles
                .iter()
                .map(|tile| Point::new(rank(|it| it.x, tile), rank(|it| it.y, tile)))
                .collect();
            let outline = Outline::new(&small)?;
            largest(&tiles, |one, other| outline.contains_rectangle(small[one], small[other]))
                .into_text()
        },
    ),
];

/// `area` gets the earlier corner less the later one.
fn with_areas(text: &str, part: Part, area: fn(Point) -> i64) -> Result<String> {
    let tiles = parse(text)?;
    let outline = Outline::new(&tiles)?;

    let mut pairs = Vec::new();
    for (index, &earlier) in tiles.iter().enumerate() {
        let later = tiles[index + 1..]
            .iter()
            .filter(|&&later| part == Part::One || outline.contains_rectangle(earlier, later));
        pairs.extend(later.map(|&later| area(earlier - later)));
    }
    pairs.into_iter().max().into_text()
}

fn has_its_corners(outline: &Outline, one: Point, other: Point) -> bool {
    [Point::new(one.x, other.y), Point::new(other.x, one.y)]
        .iter()
        .all(|&corner| outline.contains_rectangle(corner, corner))
}

fn has_no_red_tile(tiles: &[Point], one: usize, other: usize) -> bool {
    let is_between = |value: i64, a: i64, b: i64| a.min(b) < value && value < a.max(b);
    let [one, other] = [tiles[one], tiles[other]];
    !tiles
        .iter()
        .any(|tile| is_between(tile.x, one.x, other.x) && is_between(tile.y, one.y, other.y))
}
