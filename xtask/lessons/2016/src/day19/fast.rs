//! The lesson plays three million turns. Its winners for small circles show a pattern:
//!
//! ```text
//! elves    1  2  3  4  5  6  7  8  9  10 11 12 … 18 19 20 … 27 28
//! part 1   1  1  3  1  3  5  7  1  3  5  7  9  … 5  7  9  … 23 25
//! part 2   1  1  3  1  2  3  5  7  9  1  2  3  … 9  11 13 … 27 1
//! ```
//!
//! In part 1, elf 1 wins when the elves are a power of two, since each lap halves the circle and
//! comes back to elf 1. With more elves, play until a power of two is left. Each turn passes two
//! elves, and whoever is next then wins.
//!
//! In part 2, one turn leaves the game for one elf fewer, starting at elf 2. So each further elf
//! moves the winner on by one seat, or by two once the winner sits past the victim. That starts
//! again after each power of three.

pub fn parse(text: &str) -> Option<u64> {
    super::parse(text).ok()
}

pub fn part1(&elves: &u64) -> Option<u64> {
    let power = 2_u64.pow(elves.ilog2());
    let turns = elves - power;
    Some(1 + 2 * turns)
}

pub fn part2(&elves: &u64) -> Option<u64> {
    // The largest power of three that is less than the elves. One elf is left to the lesson.
    let power = 3_u64.pow((elves - 1).checked_ilog(3)?);
    let further = elves - power;
    Some(if further <= power { further } else { power + 2 * (further - power) })
}
