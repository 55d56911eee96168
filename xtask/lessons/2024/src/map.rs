//! Maps with walls, as the fast solvers of days 15, 16 and 20 read them.

use aoc_core::fast::{Bitmap, Rectangle};

/// A map of walls and track, with the places of its `S` and its `E`.
pub struct Course<'a> {
    pub map: Rectangle<'a>,
    pub start: usize,
    pub end: usize,
}

impl<'a> Course<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let map = Rectangle::of(text, |tile| {
            (tile == b'#') | (tile == b'.') | (tile == b'S') | (tile == b'E')
        })?;

        let marks: [u32; 2] = Bitmap::of(map.bytes, |tile| tile > b'.').places().try_into().ok()?;
        let [one, other] = marks.map(|place| place as usize);
        match [map.bytes[one], map.bytes[other]] {
            [b'S', b'E'] => Some(Self { map, start: one, end: other }),
            [b'E', b'S'] => Some(Self { map, start: other, end: one }),
            _ => None,
        }
    }
}

pub fn has_walls_above_and_below(map: &Rectangle) -> bool {
    let is_wall = |row: &[u8]| row.iter().all(|&tile| tile == b'#');
    map.rows().next().is_some_and(is_wall) && map.rows().next_back().is_some_and(is_wall)
}
