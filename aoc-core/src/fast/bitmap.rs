use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::tuned;

/// One bit for each byte of a text, set where the byte is of some kind.
///
/// Finding all the line ends or commas at once frees a parser from waiting for each line's length
/// before it can start on the next.
///
/// ```
/// let commas = aoc_core::fast::Bitmap::of(b"ab,c,,", |byte| byte == b',');
/// assert_eq!(commas.places(), [2, 4, 5]);
/// assert!(commas.gaps().eq([0..2, 3..4, 5..5, 6..6]));
/// assert_eq!(commas.starts_of_runs().places(), [2, 4]);
/// assert_eq!((commas.count(), commas.window(2)), (3, 0b1101));
/// ```
#[derive(Clone, Debug)]
pub struct Bitmap {
    /// With two spare words of zeros, so that a window never needs a check.
    words: Vec<u64>,
    len: usize,
}

impl Bitmap {
    /// Tests 64 bytes at a time. For that, `wanted` must be a few comparisons joined by `|` or `&`.
    #[inline]
    pub fn of(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> Self {
        let (blocks, rest) = bytes.as_chunks::<64>();
        let mut words = vec![0; blocks.len() + 3];
        tuned!(simd => {
            for (word, block) in words.iter_mut().zip(blocks) {
                let mut flags = [0; 64];
                for (flag, &byte) in flags.iter_mut().zip(block) {
                    *flag = if wanted(byte) { u8::MAX } else { 0 };
                }
                *word = u8x64::load_array(simd, flags).simd_eq(u8::MAX).to_bitmask();
            }
        });

        words[blocks.len()] =
            rest.iter().rev().fold(0, |bits, &byte| bits << 1 | u64::from(wanted(byte)));
        Self { words, len: bytes.len() }
    }

    /// The bits, 64 a word and the first lowest. Those past the text are 0.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// How many are set.
    pub fn count(&self) -> usize {
        tuned!(self.words.iter().map(|word| word.count_ones() as usize).sum())
    }

    /// The 64 bits from place `at` on, the first lowest.
    ///
    /// # Panics
    ///
    /// If `at` is more than 64 past the text's end.
    #[inline(always)]
    pub fn window(&self, at: usize) -> u64 {
        let pair = &self.words[at / 64..][..2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (at % 64)) as u64
    }

    /// Only the first bit of each run of set bits.
    #[inline]
    #[must_use]
    pub fn starts_of_runs(&self) -> Self {
        let mut before = 0;
        let starts = self.words.iter().map(|&word| {
            let carry = std::mem::replace(&mut before, word) >> 63;
            word & !(word << 1 | carry)
        });
        Self { words: starts.collect(), len: self.len }
    }

    /// The stretches of the text before, between and after the set bits.
    #[inline]
    pub fn gaps(&self) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let mut ends = self.places();
        ends.push(self.len as u32);
        let mut next = 0;
        ends.into_iter().map(move |end| {
            let start = std::mem::replace(&mut next, end as usize + 1);
            start..end as usize
        })
    }

    /// The places of the set bits, in rising order.
    pub fn places(&self) -> Vec<u32> {
        let count = self.count();
        let mut places = vec![0; count + AT_A_TIME];
        tuned!(list_places(&self.words, &mut places));
        places.truncate(count);
        places
    }
}

/// Writing a few places too many, which the next word's overwrite, spares most of the branches.
const AT_A_TIME: usize = 8;

#[inline(always)]
fn list_places(words: &[u64], places: &mut [u32]) {
    let mut found = 0;
    for (first, &word) in (0_u32..).step_by(64).zip(words) {
        let mut left = word;
        let mut next = found;
        found += word.count_ones() as usize;
        loop {
            for place in &mut places[next..][..AT_A_TIME] {
                *place = first.wrapping_add(left.trailing_zeros());
                left &= left.wrapping_sub(1);
            }
            next += AT_A_TIME;
            if left == 0 {
                break;
            }
        }
    }
}
