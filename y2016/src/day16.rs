//! Neither the data nor the rounds of the checksum are ever made.
//!
//! A digit of the checksum covers a stretch of the disk, and is 1 if that has an even number of
//! ones. The disk is the seed `a` and its flipped mirror image `b` in turn, with one joining digit
//! after each, and those follow the paper-folding sequence. So the ones before any place can be
//! counted directly.

use aoc_core::prelude::*;

day! {
    day: 16,
    title: "Dragon Checksum",
    samples: "../samples/day16.toml",
    params: {
        /// The length of the disk in part 1.
        first_disk: u64 = 272,
        /// And in part 2.
        second_disk: u64 = 35_651_584,
    },
}

const LONGEST_CHECKSUM: u64 = 1_000_000;

/// The ones before each place of the seed, and in all of it.
struct Seed(Vec<u64>);

fn parse(text: &str, _: &Params) -> Result<Seed> {
    let digits = parse::line(text, |line| line.symbols("0 or 1", |digit| b"01".contains(digit)))?;
    let mut ones = vec![0];
    digits.bytes().for_each(|digit| ones.push(ones[ones.len() - 1] + u64::from(digit == b'1')));
    Ok(Seed(ones))
}

fn part1(seed: &Seed, params: &Params) -> Result<String> {
    checksum(seed, params.first_disk)
}

fn part2(seed: &Seed, params: &Params) -> Result<String> {
    checksum(seed, params.second_disk)
}

fn checksum(seed: &Seed, disk: u64) -> Result<String> {
    ensure!(disk > 0 && disk.is_multiple_of(2), "a checksum needs a disk of even length");
    let stretch = 1 << disk.trailing_zeros();
    ensure!(
        disk / stretch <= LONGEST_CHECKSUM,
        "the checksum is longer than the limit of {LONGEST_CHECKSUM}"
    );
    let ones = |n| ones_before(seed, (n + 1) * stretch) - ones_before(seed, n * stretch);
    Ok((0..disk / stretch).map(|n| if ones(n).is_multiple_of(2) { '1' } else { '0' }).collect())
}

fn ones_before(Seed(in_a): &Seed, place: u64) -> u64 {
    let length = in_a.len() - 1;
    let (pieces, rest) = (place / in_a.len() as u64, (place % in_a.len() as u64) as usize);
    // An `a` and a `b` together have as many ones as either has digits.
    let in_pairs = pieces / 2 * length as u64;
    let in_last =
        if pieces.is_multiple_of(2) { in_a[rest] } else { rest as u64 + in_a[length - rest] };
    // The nth joining digit is 1 if the odd part of n leaves 3 when divided by 4.
    let in_joints: u64 =
        (0..64).map(|twos| pieces >> twos).take_while(|&n| n > 0).map(|n| (n + 1) / 4).sum();
    in_pairs + in_last + in_joints
}
