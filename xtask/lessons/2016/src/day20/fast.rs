//! The lesson's time goes on reading 2,000 long numbers, and on sorting the ranges once a part.
//!
//! Here eight digits are read at a time. A range is packed into one integer, with its first address
//! on top, and plain integers sort fastest. One pass then gives both answers.

use aoc_core::fast::Cursor;

use super::Params;

pub struct Allowed {
    lowest: Option<u64>,
    count: u64,
}

pub fn parse(text: &str, params: &Params) -> Option<Allowed> {
    let highest = u64::from(params.highest);
    let mut cursor = Cursor::new(text);
    let mut blocked = Vec::with_capacity(text.len() / 16);
    while !cursor.is_done() {
        let first = cursor.number()?;
        cursor.expect(b"-")?;
        let last = cursor.number()?;
        cursor.end_line()?;

        if first > last || last > highest {
            return None;
        }
        blocked.push(first << 32 | last);
    }
    blocked.sort_unstable();

    let mut allowed = Allowed { lowest: None, count: 0 };
    let mut first_free = 0;
    for range in blocked {
        allowed.add(first_free, range >> 32);
        first_free = first_free.max(u64::from(range as u32) + 1);
    }
    allowed.add(first_free, highest + 1);
    Some(allowed)
}

impl Allowed {
    /// Adds the addresses from `start` up to `end`, of which there may be none.
    #[inline(always)]
    fn add(&mut self, start: u64, end: u64) {
        if self.lowest.is_none() && start < end {
            self.lowest = Some(start);
        }
        self.count += end.saturating_sub(start);
    }
}

pub fn part1(allowed: &Allowed) -> Option<u64> {
    allowed.lowest
}

pub fn part2(allowed: &Allowed) -> Option<u64> {
    Some(allowed.count)
}
