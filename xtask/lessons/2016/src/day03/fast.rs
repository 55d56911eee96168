//! The lesson's time goes on finding where 5,700 numbers start and end.
//!
//! Real rows are 16 bytes long, with the numbers in columns, so each is read where it must be. The
//! sides are kept as three lists of small integers, which the compiler compares in vectors.

use aoc_core::fast::tuned;

use crate::columns::three_digits;

const ROW: usize = 16;

pub struct Columns([Vec<u16>; 3]);

pub fn parse(text: &str) -> Option<Columns> {
    // An editor may have taken the spaces before the first number, and the last row has no end.
    let missing = (text.len() + 1).next_multiple_of(ROW) - (text.len() + 1);
    let padded = [&[b' '; ROW][..missing], text.as_bytes(), b"\n"].concat();
    let (rows, _) = padded.as_chunks::<ROW>();

    let [mut left, mut middle, mut right] = [(); 3].map(|()| vec![0; rows.len()]);
    let mut faults = 0;
    for (((row, a), b), c) in rows.iter().zip(&mut left).zip(&mut middle).zip(&mut right) {
        *a = three_digits(row, 2, &mut faults);
        *b = three_digits(row, 7, &mut faults);
        *c = three_digits(row, 12, &mut faults);

        let gaps = u128::from_le_bytes(*row) & GAPS;
        faults |= u32::from(gaps != u128::from_le_bytes(*b"  \0\0\0  \0\0\0  \0\0\0\n"));
    }
    (faults == 0).then_some(Columns([left, middle, right]))
}

/// The bytes of a row that belong to no number.
const GAPS: u128 = u128::from_le_bytes(*b"\xff\xff\0\0\0\xff\xff\0\0\0\xff\xff\0\0\0\xff");

pub fn part1(Columns([left, middle, right]): &Columns) -> Option<u32> {
    let rows = left.iter().zip(middle).zip(right);
    Some(tuned!(rows.fold(0, |count, ((&a, &b), &c)| count_in(count, [a, b, c]))))
}

pub fn part2(Columns(columns): &Columns) -> Option<u32> {
    let mut count = 0;
    for column in columns {
        let (triples, []) = column.as_chunks::<3>() else { return None };
        count = tuned!(triples.iter().fold(count, |count, &sides| count_in(count, sides)));
    }
    Some(count)
}

/// An overflow check would keep the loop from being turned into vectors.
#[inline(always)]
fn count_in(count: u32, [a, b, c]: [u16; 3]) -> u32 {
    let is_triangle = (a.wrapping_add(b) > c) & (a.wrapping_add(c) > b) & (b.wrapping_add(c) > a);
    count.wrapping_add(is_triangle.into())
}
