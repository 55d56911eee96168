//! The lesson's time goes on two divisions for every robot at every second.
//!
//! Here each axis is a list of bytes, and the velocities are made positive once. A second is then an
//! addition, and a subtraction for those that wrap round, which vectors do for 32 robots at a time.

use aoc_core::fast::{Cursor, tuned};

use super::{MOST_ROBOTS, Params, SHORTEST_FRAME};

/// A place plus a velocity must fit in a byte.
const LONGEST_SIDE: u8 = 128;

pub struct Room {
    across: Axis,
    down: Axis,
}

struct Axis {
    size: u8,
    starts: Vec<u8>,
    velocities: Vec<u8>,
}

pub fn parse(text: &str, params: &Params) -> Option<Room> {
    let mut across = Axis::empty(params.width, text.len() / 12)?;
    let mut down = Axis::empty(params.height, text.len() / 12)?;

    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        cursor.expect(b"p=")?;
        let x = cursor.short_number()?;
        cursor.expect(b",")?;
        let y = cursor.short_number()?;

        cursor.expect(b" v=")?;
        across.add(x, cursor.signed_number()?)?;
        cursor.expect(b",")?;
        down.add(y, cursor.signed_number()?)?;
        cursor.end_line()?;
    }
    (across.starts.len() <= MOST_ROBOTS).then_some(Room { across, down })
}

pub fn part1(Room { across, down }: &Room) -> Option<u64> {
    let mut counts = [[0_u64; 3]; 3];
    let side =
        |place: u32, axis: &Axis| (place.cmp(&u32::from(axis.size / 2)) as isize + 1) as usize;
    for (x, y) in across.after(100).zip(down.after(100)) {
        counts[side(y, down)][side(x, across)] += 1;
    }
    Some(counts[0][0] * counts[0][2] * counts[2][0] * counts[2][2])
}

pub fn part2(Room { across, down }: &Room) -> Option<u32> {
    let [for_columns, for_rows] = [across, down].map(|axis| tuned!(axis.most_bunched()));
    let [width, height] = [across.size, down.size].map(u32::from);
    let mut laps = (0..height).map(|laps| for_columns + laps * width);
    let seconds = laps.find(|seconds| seconds % height == for_rows)?;

    let mut rows = [0_u128; LONGEST_SIDE as usize];
    for (x, y) in across.after(seconds).zip(down.after(seconds)) {
        rows[y as usize] |= 1 << x;
    }
    let has_a_line =
        |&row: &u128| (1..SHORTEST_FRAME).fold(row, |starts, x| starts & row >> x) != 0;
    rows.iter().any(has_a_line).then_some(seconds)
}

impl Axis {
    fn empty(size: u8, robots: usize) -> Option<Self> {
        let axis = Self {
            size,
            starts: Vec::with_capacity(robots),
            velocities: Vec::with_capacity(robots),
        };
        (1..=LONGEST_SIDE).contains(&size).then_some(axis)
    }

    #[inline(always)]
    fn add(&mut self, start: u64, velocity: i64) -> Option<()> {
        self.starts.push(u8::try_from(start).ok().filter(|&start| start < self.size)?);
        self.velocities
            .push(i32::from(i16::try_from(velocity).ok()?).rem_euclid(self.size.into()) as u8);
        Some(())
    }

    fn after(&self, seconds: u32) -> impl Iterator<Item = u32> {
        let robots = self.starts.iter().zip(&self.velocities);
        robots.map(move |(&start, &velocity)| {
            (u32::from(start) + u32::from(velocity) * seconds) % u32::from(self.size)
        })
    }

    /// The first second with the lowest variance.
    #[inline(always)]
    fn most_bunched(&self) -> u32 {
        let mut places = self.starts.clone();
        let mut lowest = (u64::MAX, 0);
        for second in 0..self.size.into() {
            let mut sum = 0_u32;
            let mut squares = 0_u32;
            for &place in &places {
                sum = sum.wrapping_add(place.into());
                squares = squares.wrapping_add(u32::from(place) * u32::from(place));
            }
            let variance = places.len() as u64 * u64::from(squares) - u64::from(sum).pow(2);
            lowest = lowest.min((variance, second));

            for (place, &velocity) in places.iter_mut().zip(&self.velocities) {
                let moved = place.wrapping_add(velocity);
                *place = moved.min(moved.wrapping_sub(self.size));
            }
        }
        lowest.1
    }
}
