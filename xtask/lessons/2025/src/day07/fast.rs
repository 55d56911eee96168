//! The lesson's time goes on its grid of characters, most of which are empty space.
//!
//! Here vectors list the splitters, and only those are visited, once for both parts.

use aoc_core::fast::{Bitmap, Rectangle};

use super::{MOST_ROWS_OF_SPLITTERS, Outcome};

pub fn parse(text: &str) -> Option<Outcome> {
    let map = Rectangle::of(text, |cell| (cell == b'.') | (cell == b'^') | (cell == b'S'))?;
    let marks = Bitmap::of(map.bytes, |cell| cell > b'.').places();
    let (&start, splitters) = marks.split_first()?;
    if map.bytes[start as usize] != b'S' {
        return None;
    }

    let mut ways = vec![0; map.width];
    ways[start as usize % map.stride()] = 1;

    let mut splitters_hit = 0;
    let mut rows = 0;
    let mut row = 0..0;
    for &place in splitters {
        let place = place as usize;
        if place >= row.end {
            let first = place - place % map.stride();
            row = first..first + map.stride();
            rows += 1;
        }
        if rows > MOST_ROWS_OF_SPLITTERS || map.bytes[place - 1..].first_chunk() != Some(b".^.") {
            return None;
        }

        let [left, own, right] = ways[place - row.start - 1..].first_chunk_mut()?;
        splitters_hit += usize::from(*own > 0);
        *left += *own;
        *right += std::mem::take(own);
    }
    Some(Outcome { splitters_hit, ways })
}

pub fn part1(outcome: &Outcome) -> Option<usize> {
    Some(outcome.splitters_hit)
}

pub fn part2(outcome: &Outcome) -> Option<u128> {
    Some(outcome.ways.iter().sum())
}
