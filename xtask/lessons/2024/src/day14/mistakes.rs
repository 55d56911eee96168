//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

const REAL: Params = Params { width: 101, height: 103 };

pub const ALL: &[Mistake] = &[
    Mistake::part1("leaves the example's room of 11 by 7 in the program", |text| {
        in_a_room(text, Point::new(11, 7))
    }),
    Mistake::part1("has the room's width and height the wrong way round", |text| {
        in_a_room(text, Point::new(103, 101))
    }),
    Mistake::part1("takes 99 steps", |text| safety(text, |room| room.after(99))),
    Mistake::part1("takes 101 steps", |text| safety(text, |room| room.after(101))),
    Mistake::part1("drops the minus signs as it reads the velocities", |text| {
        part1(&parse(&text.replace('-', ""), &REAL)?).into_text()
    }),
    Mistake::part1("lets a remainder be negative", |text| {
        safety(text, |room| {
            let ends = room.robots.iter().map(|robot| robot.start + robot.velocity * 100);
            ends.map(|at| Point::new(at.x % room.size.x, at.y % room.size.y)).collect()
        })
    }),
    Mistake::part1("counts robots that share a tile as one", |text| {
        safety(text, |room| Vec::from_iter(FastSet::from_iter(room.after(100))))
    }),
    Mistake::part1("counts the robots on the middle lines with the quadrants after them", |text| {
        safety(text, |room| {
            room.after(100)
                .into_iter()
                .map(|at| at + (i64::from(at.x == 50), i64::from(at.y == 51)))
                .collect()
        })
    }),
    Mistake::part2(
        "takes the first second at which no two robots overlap for the picture",
        |text| {
            let room = parse(text, &REAL)?;
            let mut last_seen = Grid::filled(101, 103, -1);
            let are_apart = |&seconds: &i64| {
                room.after(seconds)
                    .into_iter()
                    .all(|at| std::mem::replace(&mut last_seen[at], seconds) != seconds)
            };
            (0..101 * 103).find(are_apart).into_text()
        },
    ),
    Mistake::part2("counts the seconds from 0 after the first step", |text| {
        (part2(&parse(text, &REAL)?)? - 1).into_text()
    }),
    Mistake::part2("starts counting after the first 100 seconds", |text| {
        (part2(&parse(text, &REAL)?)? - 100).into_text()
    }),
];

fn in_a_room(text: &str, size: Point) -> Result<String> {
    part1(&Room { size, ..parse(text, &REAL)? }).into_text()
}

fn safety(text: &str, ends: fn(&Room) -> Vec<Point>) -> Result<String> {
    let room = parse(text, &REAL)?;
    let standing =
        |at: Point| Robot { start: Point::new(at.x.max(0), at.y.max(0)), velocity: Point::ORIGIN };
    part1(&Room { robots: ends(&room).into_iter().map(standing).collect(), ..room }).into_text()
}
