//! # [Disk Fragmenter](https://adventofcode.com/2024/day/9)
//!
//! The digits are in turn the length of a file and of the free space after it, and the files are
//! numbered from 0. In part 1, single blocks move from the end of the disk into the first free
//! ones. In part 2, whole files move, the last first, each into the leftmost gap that fits. The
//! checksum adds up each block's place times its file's ID.
//!
//! An ID can have four digits and is still one block, so the disk must be a list of numbers, and
//! not a text. For part 1, one index looks for free blocks from the left, and another for used ones
//! from the right, until they meet. This is the two-pointer technique.
//!
//! ```text
//! 14233     0....11...222
//! part 1    022211.......
//! part 2    0222.11......     file 2 takes the first gap, and what is left of that is too small for file 1
//! ```
//!
//! For part 2 we keep the files and gaps as spans, each with a start and a length. A file never
//! moves to the right. The space that it frees is of no use either, since all the files still to
//! move lie left of it.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 9,
    title: "Disk Fragmenter",
    samples: "../samples/day09.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// Part 2 may look through all the gaps for each file. A real map has 19,999 digits.
const MOST_DIGITS: usize = 200_000;

#[derive(Clone, Copy)]
struct Span {
    start: usize,
    length: usize,
}

#[derive(Clone, Default)]
struct Disk {
    /// By their IDs.
    files: Vec<Span>,
    gaps: Vec<Span>,
}

fn parse(text: &str) -> Result<Disk> {
    let digits = parse::line(text, |line| line.characters("a digit", char::is_ascii_digit))?;
    parse::at_most(MOST_DIGITS, "digits", digits.len(), digits)?;

    let mut disk = Disk::default();
    let mut start = 0;
    for (index, digit) in digits.bytes().enumerate() {
        let length = usize::from(digit - b'0');
        if index % 2 == 0 {
            ensure!(length > 0, ParseError::at(&digits[index..], "this file has no blocks"));
            disk.files.push(Span { start, length });
        } else {
            disk.gaps.push(Span { start, length });
        }
        start += length;
    }
    Ok(disk)
}

fn part1(disk: &Disk) -> u64 {
    let mut blocks = blocks(&disk.files);
    let mut left = 0;
    let mut right = blocks.len() - 1;

    while left < right {
        if blocks[left].is_some() {
            left += 1;
        } else if blocks[right].is_none() {
            right -= 1;
        } else {
            debugln!("the block at {right} moves to {left}");
            blocks.swap(left, right);
        }
    }
    checksum(&blocks)
}

fn part2(disk: &Disk) -> u64 {
    let Disk { mut files, mut gaps } = disk.clone();

    for (id, file) in files.iter_mut().enumerate().rev() {
        // Gap number `id` is the one just after this file, so only those before it lie to the left.
        let Some(gap) = gaps[..id].iter_mut().find(|gap| gap.length >= file.length) else {
            debugln!("file {id} stays at block {}, as no gap to its left holds it", file.start);
            continue;
        };
        debugln!("file {id} moves from block {} to block {}", file.start, gap.start);

        file.start = gap.start;
        gap.start += file.length;
        gap.length -= file.length;
    }
    checksum(&blocks(&files))
}

/// The ID in each block, up to the last that is used.
fn blocks(files: &[Span]) -> Vec<Option<u32>> {
    let end = files.iter().map(|file| file.start + file.length).max().unwrap_or(0);
    let mut blocks = vec![None; end];
    for (id, file) in (0..).zip(files) {
        blocks[file.start..file.start + file.length].fill(Some(id));
    }
    blocks
}

fn checksum(blocks: &[Option<u32>]) -> u64 {
    let written = |id: &Option<u32>| id.map_or(".".into(), |id| id.to_string());
    debugln!("the disk ends as {}", Vec::from_iter(blocks.iter().map(written)).join(" "));

    (0..).zip(blocks).map(|(place, id)| place * u64::from(id.unwrap_or(0))).sum()
}
