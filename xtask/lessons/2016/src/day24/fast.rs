//! The lesson's time goes on eight searches of the maze, and then on 5,040 orders for each part.
//!
//! A real maze is a lattice: crossings at odd coordinates, and between each two a duct or a wall.
//! So we keep a byte for each crossing, with a bit for each of the eight numbers that has reached
//! it. One sweep spreads all the bits to the next crossings, 32 crossings to a vector, and so does
//! two steps of all eight searches.
//!
//! As for the orders, two tours that have seen the same numbers and stand on the same one have the
//! same future, and only the shorter matters. That leaves 128 sets to go through.

use aoc_core::fast::{Bitmap, Rectangle, tuned};

const MOST_LOCATIONS: usize = 8;
/// A sweep costs the whole maze, so long winding ways are better left to the lesson.
const MOST_SWEEPS: u16 = 2000;
const MOST_CELLS: usize = 200_000;

/// The steps to each location.
type Steps = [u16; MOST_LOCATIONS];

/// For each crossing, row by row, a byte of ones if a duct leads that way. A row of crossings with
/// no ducts lies above and below.
struct Lattice {
    width: usize,
    to_the_right: Vec<u8>,
    downwards: Vec<u8>,
    /// The crossing of each number.
    locations: Vec<usize>,
}

pub struct Tours {
    ending_anywhere: u16,
    coming_back: u16,
}

pub fn parse(text: &str) -> Option<Tours> {
    let is_cell = |cell: u8| (cell == b'#') | (cell == b'.') | (cell.wrapping_sub(b'0') < 8);
    let map = Rectangle::of(text, is_cell)?;
    if map.width % 2 == 0 || map.height % 2 == 0 || text.len() > MOST_CELLS {
        return None;
    }

    let locations = locations(&map)?;
    let lattice = tuned!(Lattice::new(&map, locations))?;
    let steps = tuned!(lattice.steps_between_locations())?;
    Some(tuned!(shortest_tours(&steps)))
}

pub fn part1(tours: &Tours) -> Option<u16> {
    Some(tours.ending_anywhere)
}

pub fn part2(tours: &Tours) -> Option<u16> {
    Some(tours.coming_back)
}

/// The crossing of each number, if they go from 0 up with none missing.
fn locations(map: &Rectangle) -> Option<Vec<usize>> {
    let places = Bitmap::of(map.bytes, |cell| cell >= b'0').places();
    let mut locations = vec![None; places.len()];
    for place in places {
        let x = place as usize % map.stride();
        let y = place as usize / map.stride();
        if x.is_multiple_of(2) || y.is_multiple_of(2) {
            return None;
        }
        let number = usize::from(map.bytes[place as usize] - b'0');
        *locations.get_mut(number)? = Some((y / 2 + 1) * (map.width / 2) + x / 2);
    }
    if locations.len() < 2 {
        return None;
    }
    locations.into_iter().collect()
}

impl Lattice {
    #[inline(always)]
    fn new(map: &Rectangle, locations: Vec<usize>) -> Option<Self> {
        let width = map.width / 2;
        let crossings = width * (map.height / 2 + 2);
        let mut to_the_right = vec![0; crossings];
        let mut downwards = vec![0; crossings];

        let mut is_sound = true;
        for (y, row) in map.rows().enumerate() {
            // A pair is a crossing and what is right of it, or what is below those two.
            let (pairs, _) = row[1..].as_chunks::<2>();
            let first = y.div_ceil(2) * width;
            is_sound &= row[0] == b'#' && row[map.width - 1] == b'#';

            if y % 2 == 1 {
                for (duct, &[crossing, right]) in to_the_right[first..].iter_mut().zip(pairs) {
                    is_sound &= crossing != b'#';
                    *duct = if right == b'#' { 0 } else { u8::MAX };
                }
            } else {
                for (duct, &[below, corner]) in downwards[first..].iter_mut().zip(pairs) {
                    is_sound &= corner == b'#';
                    *duct = if below == b'#' { 0 } else { u8::MAX };
                }
            }
        }

        let mut outer_walls = downwards[..width].iter().chain(&downwards[crossings - 2 * width..]);
        is_sound &= outer_walls.all(|&duct| duct == 0);
        is_sound.then_some(Self { width, to_the_right, downwards, locations })
    }

    #[inline(always)]
    fn steps_between_locations(&self) -> Option<Vec<Steps>> {
        let count = self.locations.len();
        let mut reached = vec![0_u8; self.downwards.len()];
        for (number, &crossing) in self.locations.iter().enumerate() {
            reached[crossing] = 1 << number;
        }

        let mut next = reached.clone();
        let mut steps = vec![Steps::default(); count];
        let mut missing = count * (count - 1);
        for sweeps in 1..=MOST_SWEEPS {
            self.sweep(&reached, &mut next);
            for (to_here, &crossing) in steps.iter_mut().zip(&self.locations) {
                let mut arrivals = next[crossing] & !reached[crossing];
                while arrivals != 0 {
                    to_here[arrivals.trailing_zeros() as usize] = 2 * sweeps;
                    arrivals &= arrivals - 1;
                    missing -= 1;
                }
            }
            if missing == 0 {
                return Some(steps);
            }
            std::mem::swap(&mut reached, &mut next);
        }
        None
    }

    #[inline(always)]
    fn sweep(&self, reached: &[u8], next: &mut [u8]) {
        let width = self.width;
        let length = reached.len() - 2 * width;
        let starts = [0, width - 1, width, width + 1, 2 * width];
        let [above, left, here, right, below] = starts.map(|start| &reached[start..][..length]);

        let duct_above = &self.downwards[..length];
        let duct_below = &self.downwards[width..][..length];
        let duct_left = &self.to_the_right[width - 1..][..length];
        let duct_right = &self.to_the_right[width..][..length];

        let next = &mut next[width..][..length];
        for at in 0..length {
            let across = left[at] & duct_left[at] | right[at] & duct_right[at];
            let along = above[at] & duct_above[at] | below[at] & duct_below[at];
            next[at] = here[at] | across | along;
        }
    }
}

/// A set has a bit for each location but 0, where every tour starts.
#[inline(always)]
fn shortest_tours(steps: &[Steps]) -> Tours {
    let others = steps.len() - 1;
    let everything = (1 << others) - 1;

    // For each set, the shortest way through it and then on to each location.
    let mut onwards = vec![steps[0]; everything + 1];
    for set in 1..=everything {
        let mut shortest = [u16::MAX; MOST_LOCATIONS];
        let mut members = set;
        while members != 0 {
            let bit = members.trailing_zeros() as usize;
            let to_the_last = onwards[set ^ 1 << bit][bit + 1];
            for (shortest, &further) in shortest.iter_mut().zip(&steps[bit + 1]) {
                *shortest = to_the_last.wrapping_add(further).min(*shortest);
            }
            members &= members - 1;
        }
        onwards[set] = shortest;
    }

    let complete = &onwards[everything][..=others];
    let ending_anywhere = complete.iter().copied().fold(u16::MAX, u16::min);
    Tours { ending_anywhere, coming_back: complete[0] }
}
