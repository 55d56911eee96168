//! The lesson's time goes on comparing every antenna with every other, and on its hash sets.
//!
//! Here the antennas are sorted by frequency, so only true pairs meet, and each once. An antinode
//! is a flag in a flat list, and the flags are counted at the end.

use aoc_core::fast::{Bitmap, Rectangle};
use aoc_core::prelude::*;

use super::{LONGEST_SIDE, MOST_ANTENNAS};

pub struct City {
    size: Point,
    pairs: Vec<[Point; 2]>,
}

pub fn parse(text: &str) -> Option<City> {
    let is_letter = |cell: u8| (cell | 32).wrapping_sub(b'a') < 26;
    let map = Rectangle::of(text, |cell| (cell == b'.') | cell.is_ascii_digit() | is_letter(cell))?;
    let mut antennas = Bitmap::of(map.bytes, |cell| cell > b'.').places();
    if map.width.max(map.height) > LONGEST_SIDE || antennas.len() > MOST_ANTENNAS {
        return None;
    }

    let frequency = |&place: &u32| map.bytes[place as usize];
    let stride = map.stride() as u32;
    let point = |place: u32| Point::new((place % stride).into(), (place / stride).into());
    antennas.sort_unstable_by_key(frequency);

    let mut pairs = Vec::with_capacity(2 * antennas.len());
    for alike in antennas.chunk_by(|one, other| frequency(one) == frequency(other)) {
        for (index, &one) in alike.iter().enumerate() {
            pairs.extend(alike[..index].iter().map(|&other| [point(one), point(other)]));
        }
    }
    Some(City { size: Point::new(map.width as i64, map.height as i64), pairs })
}

pub fn part1(city: &City) -> Option<usize> {
    let mut flags = city.no_flags();
    for &[one, other] in &city.pairs {
        city.flag(&mut flags, one + (one - other));
        city.flag(&mut flags, other + (other - one));
    }
    Some(count(&flags))
}

pub fn part2(city: &City) -> Option<usize> {
    let mut flags = city.no_flags();
    for &[one, other] in &city.pairs {
        let way = other - one;
        let divisor = math::gcd(way.x, way.y);
        let forwards = Point::new(way.x / divisor, way.y / divisor);

        for step in [forwards, forwards * -1] {
            let mut at = one;
            while city.flag(&mut flags, at) {
                at += step;
            }
        }
    }
    Some(count(&flags))
}

fn count(flags: &[bool]) -> usize {
    flags.iter().map(|&flag| u32::from(flag)).sum::<u32>() as usize
}

impl City {
    fn no_flags(&self) -> Vec<bool> {
        vec![false; (self.size.x * self.size.y) as usize]
    }

    /// Flags the place if it is on the map, and says whether it is.
    #[inline(always)]
    fn flag(&self, flags: &mut [bool], at: Point) -> bool {
        let is_inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        if is_inside {
            flags[(at.y * self.size.x + at.x) as usize] = true;
        }
        is_inside
    }
}
