//! The lesson's time goes on its parser, and on counting each shape's cells again for each region.
//!
//! Here the cells are counted once, and a region is judged as it is read. One that the two bounds do
//! not decide is left to the lesson.

use aoc_core::fast::{Bitmap, Cursor};

use super::BOX;

/// So a shape's number has one digit.
const MOST_SHAPES: u8 = 10;

/// The number of regions that hold their presents.
pub fn parse(text: &str) -> Option<usize> {
    let mut cursor = Cursor::new(text);
    let mut shapes = Vec::new();
    while shapes.len() < MOST_SHAPES.into() && cursor.eat(&[b'0' + shapes.len() as u8, b':', b'\n'])
    {
        shapes.push(cells(&mut cursor)?);
    }

    let regions = text.get(cursor.position()..).filter(|_| !shapes.is_empty())?;
    let lines = Bitmap::of(regions.as_bytes(), |byte| byte == b'\n').gaps();
    lines.map(|line| fits(Cursor::at(regions, line.start), &shapes).map(usize::from)).sum()
}

pub fn part1(&count: &usize) -> Option<usize> {
    Some(count)
}

fn cells(cursor: &mut Cursor) -> Option<u64> {
    let mut cells = 0;
    for _ in 0..BOX {
        for cell in cursor.bytes::<BOX>()? {
            cells += b".#".iter().position(|kind| kind == cell)? as u64;
        }
        cursor.expect(b"\n")?;
    }
    cursor.expect(b"\n")?;
    (cells > 0).then_some(cells)
}

#[inline(always)]
fn fits(mut cursor: Cursor, shapes: &[u64]) -> Option<bool> {
    let width = small_number(&mut cursor)?;
    cursor.expect(b"x")?;
    let height = small_number(&mut cursor)?;
    cursor.expect(b":")?;

    let mut presents = 0;
    let mut cells = 0;
    for cells_of_one in shapes {
        cursor.expect(b" ")?;
        let count = small_number(&mut cursor)?;
        presents += count;
        cells += count * cells_of_one;
    }
    cursor.end_line()?;

    let has_boxes = presents <= (width / BOX as u64) * (height / BOX as u64);
    (has_boxes | (cells > width * height)).then_some(has_boxes)
}

/// Real numbers nearly all have two digits, so a branch on each digit is well predicted.
#[inline(always)]
fn small_number(cursor: &mut Cursor) -> Option<u64> {
    let mut number = Some(u64::from(cursor.byte() ^ b'0')).filter(|&digit| digit < 10)?;
    while cursor.peek().is_ascii_digit() && number < 1000 {
        number = 10 * number + u64::from(cursor.byte() - b'0');
    }
    Some(number)
}
