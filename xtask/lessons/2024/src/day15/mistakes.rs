//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("reads only the first line of moves", |text, part| {
        let (map, moves) = parse::split(text, "\n\n")?;
        DAY.answer(part, &format!("{map}\n\n{}", moves.lines().next().unwrap_or_default()))
    }),
    Mistake::both("multiplies the column by 100, and not the row", |text, part| {
        coordinates(&at_the_end(text, part)?.transpose()).into_text()
    }),
    Mistake::part1("pushes only a single box, and never a row of them", |text| {
        with_pushes(text, Part::One, |map, robot, way| {
            pushed(map, robot, way).is_some_and(|tiles| tiles.len() <= 2) && push(map, robot, way)
        })
    }),
    Mistake::part2(
        "moves one branch of a stack of boxes before it finds that the other is blocked, the left one first",
        |text| with_pushes(text, Part::Two, |map, robot, way| eagerly(map, robot, way, [0, 1])),
    ),
    Mistake::part2(
        "moves one branch of a stack of boxes before it finds that the other is blocked, the right one first",
        |text| with_pushes(text, Part::Two, |map, robot, way| eagerly(map, robot, way, [1, 0])),
    ),
    Mistake::part2("measures a box from its right half", |text| {
        let map = at_the_end(text, Part::Two)?;
        (coordinates(&map) + text.matches('O').count() as i64).into_text()
    }),
    Mistake::part2("measures a box from whichever side of the map is nearer to it", |text| {
        let map = at_the_end(text, Part::Two)?;
        map.find_all(|&tile| tile == '[')
            .map(|at| 100 * at.y + at.x.min(map.size().x - 2 - at.x))
            .sum::<i64>()
            .into_text()
    }),
];

fn start(warehouse: &Warehouse, part: Part) -> Grid<char> {
    part.pick(warehouse.map.clone(), widened(&warehouse.map))
}

fn at_the_end(text: &str, part: Part) -> Result<Grid<char>> {
    let warehouse = parse(text)?;
    after_the_moves(start(&warehouse, part), &warehouse.moves)
}

/// `try_to_move` says whether the robot has moved.
fn with_pushes(
    text: &str,
    part: Part,
    try_to_move: fn(&mut Grid<char>, Point, Direction) -> bool,
) -> Result<String> {
    let warehouse = parse(text)?;
    let mut map = start(&warehouse, part);
    let mut robot = map.find('@').context("there is no robot")?;
    for way in warehouse.moves {
        if try_to_move(&mut map, robot, way) {
            robot += way;
        }
    }
    coordinates(&map).into_text()
}

fn push(map: &mut Grid<char>, robot: Point, way: Direction) -> bool {
    pushed(map, robot, way).map(|tiles| shift(map, &tiles, way)).is_some()
}

/// Moves each box as soon as the way behind it is clear. `halves` is the order in which a box's are tried.
fn eagerly(map: &mut Grid<char>, at: Point, way: Direction, halves: [i64; 2]) -> bool {
    let tiles = match map[at] {
        '.' => return true,
        '#' => return false,
        _ if matches!(way, Direction::Left | Direction::Right) => return push(map, at, way),
        '[' => halves.map(|half| at + (half, 0)).to_vec(),
        ']' => halves.map(|half| at + (half - 1, 0)).to_vec(),
        _ => vec![at],
    };
    let is_clear = tiles.iter().all(|&tile| eagerly(map, tile + way, way, halves));
    if is_clear {
        shift(map, &FastSet::from_iter(tiles), way);
    }
    is_clear
}
