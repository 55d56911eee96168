//! The lesson's time goes on reading 6,000 numbers, and on the search for the hole's way.
//!
//! A real table has rows of 48 bytes, in the order of the grid's columns. So each number is read
//! where it must be, and a node's name is only compared with the one that is due. The full nodes
//! form one wall that reaches the right edge, with the hole below it. So the hole goes round the
//! wall's left end, and its way can be added up with no search.

use std::ops::Range;

use super::generate::HEADING;
use crate::columns::three_digits;

const ROW: usize = 48;
/// A row with a zero for each byte that varies.
const PATTERN: &[u8; ROW] = b"/dev/grid/node-x\0\0\0\0\0\0\0 \0\0\0T  \0\0\0T   \0\0\0T  \0\0\0%\n";

/// Within these bounds, any load fits into an empty node, and no two fit together.
const SIZES: Range<u16> = 80..100;
const LOADS: Range<u16> = 50..80;

pub struct Cluster {
    width: usize,
    height: usize,
    hole: usize,
    /// The rows of the table that have a full node.
    full: Vec<usize>,
}

pub fn parse(text: &str) -> Option<Cluster> {
    let (rows, unended) = text.strip_prefix(HEADING)?.as_bytes().as_chunks::<ROW>();
    let last_row: [u8; ROW] = [unended, b"\n"].concat().try_into().ok()?;

    let height = rows.iter().position(|row| row[16] == b'1')?;
    let width = (rows.len() + 1).checked_div(height)?;
    if width * height != rows.len() + 1 || width > 1000 || height > 100 {
        return None;
    }
    let endings: Vec<u64> = (0..height).map(|y| spaced(b"-y", y).0).collect();

    let mut holes = Vec::new();
    let mut full = Vec::new();
    let mut faults = 0;
    for x in 0..width {
        let (column, length) = spaced(b"", x);
        for (y, ending) in endings.iter().enumerate() {
            let index = x * height + y;
            let row = rows.get(index).unwrap_or(&last_row);
            faults |= u32::from(!has_shape(row, column | ending << (8 * length)));

            let size = three_digits(row, 24, &mut faults);
            let used = three_digits(row, 30, &mut faults);
            let available = three_digits(row, 37, &mut faults);
            three_digits(row, 43, &mut faults);
            faults |= u32::from(size ^ (used + available));

            match (SIZES.contains(&size), used) {
                (true, _) if LOADS.contains(&used) => {}
                (true, 0) => holes.push(index),
                _ if used >= SIZES.end && available < LOADS.start => full.push(index),
                _ => return None,
            }
        }
    }

    let [hole] = holes[..] else { return None };
    (faults == 0).then_some(Cluster { width, height, hole, full })
}

/// The bytes of `prefix` and `number`, and how many they are. Each is XORed with a space, so that
/// the zeros after them stand for the spaces after a name.
fn spaced(prefix: &[u8], number: usize) -> (u64, usize) {
    let digits = [number / 100, number / 10 % 10, number % 10].map(|digit| b'0' + digit as u8);
    let digits = &digits[2 - number.max(1).ilog10() as usize..];

    let bytes = prefix.iter().chain(digits).rev();
    (bytes.fold(0, |word, &byte| word << 8 | u64::from(byte ^ b' ')), prefix.len() + digits.len())
}

/// Whether all but the numbers of a row is as it must be, given the [`spaced`] end of its name.
#[inline(always)]
fn has_shape(row: &[u8; ROW], name: u64) -> bool {
    let (words, _) = row.as_chunks::<8>();
    let (patterns, _) = PATTERN.as_chunks::<8>();

    let mut differences = u64::from_le_bytes(words[2]) ^ u64::from_le_bytes([b' '; 8]) ^ name;
    for (&word, &pattern) in words.iter().zip(patterns) {
        let fixed = u64::from_le_bytes(pattern.map(|byte| if byte == 0 { 0 } else { 0xff }));
        differences |= u64::from_le_bytes(word) & fixed ^ u64::from_le_bytes(pattern);
    }
    differences == 0
}

/// Only the hole has room for anything, and it has room for all but the full nodes' data.
pub fn part1(cluster: &Cluster) -> Option<usize> {
    Some(cluster.width * cluster.height - 1 - cluster.full.len())
}

pub fn part2(&Cluster { width, height, hole, ref full }: &Cluster) -> Option<usize> {
    let wall_x = full.first()? / height;
    let wall_y = full.first()? % height;
    let hole_x = hole / height;
    let hole_y = hole % height;

    let wall = (wall_x..width).map(|x| x * height + wall_y);
    if !wall.eq(full.iter().copied()) || wall_x == 0 || wall_y < 2 || hole_y < wall_y {
        return None;
    }

    let turn_x = hole_x.min(wall_x - 1);
    let left_of_data = width - 2;
    let walk = (hole_x - turn_x) + hole_y + (left_of_data - turn_x);
    Some(walk + 1 + 5 * left_of_data)
}
