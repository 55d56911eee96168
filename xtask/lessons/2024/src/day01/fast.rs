//! The lesson's time goes on two comparison sorts and a hash map.
//!
//! Real IDs have at most 18 bits, so two passes of a radix sort order a list with no comparison.
//! Part 2 then needs no map, since equal IDs meet when both sorted lists are read side by side.

use aoc_core::fast::Cursor;

use super::Lists;

const DIGIT_BITS: u32 = 9;
const DIGITS: usize = 1 << DIGIT_BITS;

pub fn parse(text: &str) -> Option<Lists> {
    let mut left = Vec::with_capacity(text.len() / 12);
    let mut right = Vec::with_capacity(text.len() / 12);

    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        left.push(cursor.short_number()? as u32);
        cursor.expect(b"   ")?;
        right.push(cursor.short_number()? as u32);
        cursor.end_line()?;
    }
    Some(Lists { left: sorted(left)?, right: sorted(right)? })
}

pub fn part1(lists: &Lists) -> Option<u64> {
    let pairs = lists.left.iter().zip(&lists.right);
    Some(pairs.map(|(one, other)| u64::from(one.abs_diff(*other))).sum())
}

pub fn part2(lists: &Lists) -> Option<u128> {
    let mut rest = &lists.right[..];
    let mut score = 0;
    for alike in lists.left.chunk_by(u32::eq) {
        let id = alike[0];
        let smaller = rest.iter().take_while(|&&other| other < id).count();
        let equal = rest[smaller..].iter().take_while(|&&other| other == id).count();

        score += u128::from(id) * (alike.len() * equal) as u128;
        rest = &rest[smaller + equal..];
    }
    Some(score)
}

fn sorted(mut ids: Vec<u32>) -> Option<Vec<u32>> {
    if ids.iter().fold(0, |bits, id| bits | id) >> (2 * DIGIT_BITS) != 0 {
        return None;
    }

    let mut halfway = vec![0; ids.len()];
    order_by_digit(&ids, 0, &mut halfway);
    order_by_digit(&halfway, DIGIT_BITS, &mut ids);
    Some(ids)
}

/// IDs with the same digit keep their order, so the second pass keeps the work of the first.
fn order_by_digit(ids: &[u32], shift: u32, ordered: &mut [u32]) {
    let digit = |id: u32| (id >> shift) as usize % DIGITS;
    let mut places = [0_u32; DIGITS];
    for &id in ids {
        places[digit(id)] += 1;
    }

    let mut start = 0;
    for place in &mut places {
        start += std::mem::replace(place, start);
    }

    for &id in ids {
        ordered[places[digit(id)] as usize] = id;
        places[digit(id)] += 1;
    }
}
