//! The lesson's time goes on counting eight neighbours, one roll at a time.
//!
//! Here each row is a few words of bits. Adders made of AND and XOR count the neighbours of 64 cells
//! at once, and vectors do that for four words. A real floor is done after some 70 such rounds.

use aoc_core::fast::{Bitmap, Rectangle, tuned};

/// A floor that crumbles more slowly than this suits the lesson better.
const MOST_ROUNDS: usize = 1000;

/// Each row ends in an empty bit, and an empty row and a word lie above and below them all.
pub struct Floor {
    words: Vec<u64>,
    stride: usize,
}

pub fn parse(text: &str) -> Option<Floor> {
    let map = Rectangle::of(text, |cell| (cell == b'@') | (cell == b'.'))?;
    let rolls = Bitmap::of(map.bytes, |cell| cell == b'@');
    let stride = map.width / 64 + 1;

    let mut words = vec![0; stride + 1];
    for start in (0..text.len()).step_by(map.stride()) {
        words.extend((0..stride - 1).map(|word| rolls.window(start + 64 * word)));
        words.push(rolls.window(start + 64 * (stride - 1)) % (1 << (map.width % 64)));
    }
    words.resize(words.len() + stride + 1, 0);
    Some(Floor { words, stride })
}

pub fn part1(floor: &Floor) -> Option<u64> {
    let mut after = floor.words.clone();
    remove_rolls(&floor.words, floor.stride, &mut after);
    Some(count(&floor.words) - count(&after))
}

pub fn part2(floor: &Floor) -> Option<u64> {
    let mut before = floor.words.clone();
    let mut after = floor.words.clone();
    for _ in 0..MOST_ROUNDS {
        remove_rolls(&before, floor.stride, &mut after);
        if after == before {
            return Some(count(&floor.words) - count(&after));
        }
        std::mem::swap(&mut before, &mut after);
    }
    None
}

fn count(words: &[u64]) -> u64 {
    tuned!(words.iter().map(|word| u64::from(word.count_ones())).sum())
}

fn remove_rolls(before: &[u64], stride: usize, after: &mut [u64]) {
    let length = before.len() - 2 * stride - 2;
    let after = &mut after[stride + 1..][..length];
    tuned!({
        let [above, own, below] =
            [0, stride, 2 * stride].map(|start| &before[start..][..length + 2]);
        for (index, word) in after.iter_mut().enumerate() {
            let [left, middle, right] = beside(own, index);
            let upper = add(beside(above, index));
            let lower = add(beside(below, index));
            let sides = add([left, right, 0]);

            // There are four neighbours or more if at least two of the four adders carry.
            let ones = add([upper.ones, lower.ones, sides.ones]);
            let twos = add([upper.carries, lower.carries, sides.carries]);
            *word = middle & (twos.carries | twos.ones & ones.carries);
        }
    });
}

/// The word after `index`, with its left neighbours and its right ones lined up with it.
#[inline(always)]
fn beside(row: &[u64], index: usize) -> [u64; 3] {
    let word = row[index + 1];
    [word << 1 | row[index] >> 63, word, word >> 1 | row[index + 2] << 63]
}

struct Sum {
    ones: u64,
    carries: u64,
}

#[inline(always)]
fn add([a, b, c]: [u64; 3]) -> Sum {
    Sum { ones: a ^ b ^ c, carries: a & b | c & (a ^ b) }
}
