//! The lesson's time goes on holding every ID against every range.
//!
//! Here the ranges are merged first, so that a binary search finds the only one that can hold an
//! ID. The numbers are read eight digits at a time.

use aoc_core::fast::{Bitmap, Cursor};

use super::MOST_LINES;

/// The ranges are in order, and do not overlap.
pub struct Database {
    firsts: Vec<u64>,
    lasts: Vec<u64>,
    ids: Vec<u64>,
}

pub fn parse(text: &str) -> Option<Database> {
    let mut lines = Bitmap::of(text.as_bytes(), |byte| byte == b'\n').gaps();
    if lines.len() > MOST_LINES {
        return None;
    }

    let mut ranges = Vec::with_capacity(lines.len());
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        let mut cursor = Cursor::at(text, line.start);
        let first = cursor.number()?;
        cursor.expect(b"-")?;
        let last = cursor.number().filter(|&last| first <= last)?;
        cursor.end_line()?;
        ranges.push((first, last));
    }

    let mut ids = Vec::with_capacity(lines.len());
    for line in lines {
        let mut cursor = Cursor::at(text, line.start);
        ids.push(cursor.number()?);
        cursor.end_line()?;
    }
    (!ranges.is_empty() && !ids.is_empty()).then(|| merged(ranges, ids))
}

pub fn part1(database: &Database) -> Option<usize> {
    let is_fresh = |id: &u64| {
        let range = database.lasts.partition_point(|last| last < id);
        database.firsts.get(range).is_some_and(|first| first <= id)
    };
    Some(database.ids.iter().map(|id| usize::from(is_fresh(id))).sum())
}

pub fn part2(database: &Database) -> Option<u64> {
    Some(database.firsts.iter().zip(&database.lasts).map(|(first, last)| last - first + 1).sum())
}

fn merged(mut ranges: Vec<(u64, u64)>, ids: Vec<u64>) -> Database {
    ranges.sort_unstable_by_key(|&(first, _)| first);

    let mut firsts = Vec::with_capacity(ranges.len());
    let mut lasts: Vec<u64> = Vec::with_capacity(ranges.len());
    for (first, last) in ranges {
        match lasts.last_mut() {
            Some(before) if first <= *before => *before = last.max(*before),
            _ => {
                firsts.push(first);
                lasts.push(last);
            }
        }
    }
    Database { firsts, lasts, ids }
}
