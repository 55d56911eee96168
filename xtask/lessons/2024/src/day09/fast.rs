//! The lesson's time goes on searching the gaps from the left again for every file.
//!
//! Gaps only shrink, so the first one that can hold a given length only ever moves right. Here each
//! length resumes its search where it stopped, and looks at eight gaps at a time. No block is ever
//! laid out: a span's share of the checksum is an arithmetic series.

use aoc_core::fast::{Bitmap, eight_bytes};

use super::MOST_DIGITS;

/// One in each of eight bytes.
const ONES: u64 = u64::MAX / 255;

/// Each gap has the number of the file before it. The last file has an empty one.
pub struct Disk {
    file_lengths: Vec<u8>,
    gap_lengths: Vec<u8>,
    gap_starts: Vec<u32>,
    /// The checksum before anything has moved.
    checksum: u64,
}

pub fn parse(text: &str) -> Option<Disk> {
    let digits = text.as_bytes();
    if digits.len() > MOST_DIGITS || Bitmap::of(digits, |byte| !byte.is_ascii_digit()).count() > 0 {
        return None;
    }

    let (pairs, &[last]) = digits.as_chunks::<2>() else { return None };
    let file_lengths: Vec<u8> = pairs.iter().map(|pair| pair[0] & 15).chain([last & 15]).collect();
    let gap_lengths: Vec<u8> = pairs.iter().map(|pair| pair[1] & 15).chain([0]).collect();
    if file_lengths.contains(&0) {
        return None;
    }

    let mut gap_starts = vec![0; gap_lengths.len()];
    let mut checksum = 0;
    let mut start = 0;
    for (id, ((gap_start, &file), &gap)) in
        gap_starts.iter_mut().zip(&file_lengths).zip(&gap_lengths).enumerate()
    {
        checksum += id as u64 * sum_of_places(start, file);
        *gap_start = start + u32::from(file);
        start = *gap_start + u32::from(gap);
    }
    Some(Disk { file_lengths, gap_lengths, gap_starts, checksum })
}

/// Each round moves as much of the last file as the first gap holds. It has no branch to mispredict.
pub fn part1(disk: &Disk) -> Option<u64> {
    let mut checksum = disk.checksum;
    let mut gap = 0;
    let mut file = disk.file_lengths.len() - 1;
    let mut filled = 0;
    let mut taken = 0;

    while gap < file {
        let room = disk.gap_lengths[gap] - filled;
        let left_over = disk.file_lengths[file] - taken;
        let blocks = room.min(left_over);

        let from = disk.gap_starts[file] - u32::from(taken + blocks);
        let to = disk.gap_starts[gap] + u32::from(filled);
        checksum -= file as u64 * u64::from(blocks) * u64::from(from - to);

        filled = std::hint::select_unpredictable(blocks == room, 0, filled + blocks);
        taken = std::hint::select_unpredictable(blocks == left_over, 0, taken + blocks);
        gap += usize::from(blocks == room);
        file -= usize::from(blocks == left_over);
    }
    Some(checksum)
}

pub fn part2(disk: &Disk) -> Option<u64> {
    let mut room = disk.gap_lengths.clone();
    let mut first_worth_a_look = [0; 16];
    let mut checksum = disk.checksum;

    for (file, &length) in disk.file_lengths.iter().enumerate().rev() {
        let resumed = &mut first_worth_a_look[usize::from(length % 16)];
        if *resumed >= file {
            continue;
        }

        let gap = first_that_holds(length, &room, *resumed);
        *resumed = gap;
        if gap < file {
            let from = disk.gap_starts[file] - u32::from(length);
            let to = disk.gap_starts[gap] + u32::from(disk.gap_lengths[gap] - room[gap]);
            checksum -= file as u64 * u64::from(length) * u64::from(from - to);
            room[gap] -= length;
        }
    }
    Some(checksum)
}

#[inline(always)]
fn first_that_holds(length: u8, room: &[u8], mut gap: usize) -> usize {
    while gap < room.len() {
        // The addition carries into the top bit of each byte that is at least `length`.
        let fitting = (eight_bytes(room, gap) + u64::from(128 - length) * ONES) & (128 * ONES);
        if fitting != 0 {
            return gap + fitting.trailing_zeros() as usize / 8;
        }
        gap += 8;
    }
    gap
}

fn sum_of_places(start: u32, length: u8) -> u64 {
    let length = u64::from(length);
    length * (2 * u64::from(start) + length - 1) / 2
}
