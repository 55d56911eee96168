//! Hashes the 10,000 indices that differ only in their last four digits.
//!
//! Those digits lie in one or two words of the block. So all other words are folded into the sines,
//! the steps before the first of them are done once, and the last three steps are not done at all.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::day05::Interesting;
use crate::md5::{self, FIRST_WORD, Lanes};
use crate::numbered::{self, Digest, MOST_IN_FLIGHT, NARROW_INTERLEAVE, WIDE_INTERLEAVE};

pub const BATCH: usize = 10_000;
/// The first five hex digits of a hash, in its first word.
const FIVE_DIGITS: u32 = 0x00f0_ffff;

/// Each number's four digits, one a byte, and enough more to fill the last vectors.
static DIGITS: [u32; BATCH + MOST_IN_FLIGHT] = {
    let mut all = [0; BATCH + MOST_IN_FLIGHT];
    let mut n = 0;
    while n < BATCH as u32 {
        all[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    all
};

/// For each word of a block, the step of each round that takes it.
static STEPS_THAT_TAKE: [[usize; 4]; 16] = {
    let mut steps = [[0; 4]; 16];
    let mut step = 0;
    while step < 64 {
        steps[md5::word_of(step)][step / 16] = step;
        step += 1;
    }
    steps
};

/// The last block of a batch's messages, with `0000` for the digits that vary.
struct Template {
    /// MD5's state after the blocks before.
    state: Digest,
    block: [u32; 16],
    /// The byte at which the four digits start.
    place: usize,
}

struct Match {
    offset: usize,
    first_word: u32,
}

/// The interesting hashes, by index, of the batch that starts at `first`, a multiple of [`BATCH`].
pub fn interesting(level: Level, id: &str, first: usize) -> Vec<(usize, Interesting)> {
    matching(level, id, first, FIVE_DIGITS)
}

/// The hashes of the batch whose first words have no bit of `zeros`.
pub fn matching(level: Level, id: &str, first: usize, zeros: u32) -> Vec<(usize, Interesting)> {
    let matches = match Template::new(level, id, first) {
        Some(template) => dispatch!(level, simd => scan(simd, &template, zeros)),
        None => {
            let digests = numbered::digests(level, id, first..first + BATCH);
            let all =
                (0..).zip(digests).map(|(offset, digest)| Match { offset, first_word: digest[0] });
            all.filter(|found| found.first_word & zeros == 0).collect()
        }
    };

    let in_the_batch = matches.into_iter().filter(|found| found.offset < BATCH);
    in_the_batch.map(|found| (first + found.offset, found.digits())).collect()
}

impl Match {
    fn digits(&self) -> Interesting {
        let [_, _, third, fourth] = self.first_word.to_le_bytes();
        Interesting { sixth: third % 16, seventh: fourth / 16 }
    }
}

impl Template {
    /// There is none for the first batch, whose numbers are shorter, nor for an ID that leaves the
    /// digits in an earlier block.
    fn new(level: Level, id: &str, first: usize) -> Option<Self> {
        let message = numbered::padded(id, first);
        let (earlier, last) = message.split_at(message.len() - 64);
        let digits = first.checked_ilog10()? as usize + 1;
        let place = (id.len() + digits).checked_sub(earlier.len() + 4)?;

        let state = numbered::state_after(level, earlier);
        Some(Self { state, block: numbered::words(last), place })
    }
}

#[inline(always)]
fn scan<S: Simd>(simd: S, template: &Template, zeros: u32) -> Vec<Match> {
    if const { numbered::is_wide::<S>() } {
        in_lanes::<S, S::u32s, WIDE_INTERLEAVE>(simd, template, zeros)
    } else {
        in_lanes::<S, S::u32s, NARROW_INTERLEAVE>(simd, template, zeros)
    }
}

/// Tries all four digits, in `N` vectors at a time.
#[inline(always)]
fn in_lanes<S: Simd, V: Lanes<S>, const N: usize>(
    simd: S,
    template: &Template,
    zeros: u32,
) -> Vec<Match> {
    let word = template.place / 4 % 16;
    let shift = template.place as u32 % 4 * 8;
    let low_steps = &STEPS_THAT_TAKE[word][..];
    let high_steps = if shift > 0 { &STEPS_THAT_TAKE[word + 1][..] } else { &[] };

    let folded: [V; 64] = numbered::in_every_lane(simd, md5::fold(&template.block));
    let start: [V; 4] = numbered::in_every_lane(simd, template.state);

    // Each step that may be skipped is a branch in the kernel. Real IDs need no more than three.
    let skipped = word.min(3);
    let [shared] = md5::run::<_, _, _, true>(
        [start],
        0..skipped,
        #[inline(always)]
        |_, step| folded[step],
    );

    let mut sums = folded.map(|sum| [sum; N]);
    let mut matches = Vec::new();
    for offset in (0..BATCH).step_by(N * V::LEN) {
        let mut low = [start[0]; N];
        let mut high = [start[0]; N];
        for n in 0..N {
            let digits = V::from_slice(simd, &DIGITS[offset + n * V::LEN..][..V::LEN]);
            low[n] = digits << shift;
            high[n] = digits >> ((32 - shift) % 32);
        }
        for (steps, digits) in [(low_steps, low), (high_steps, high)] {
            for &step in steps {
                for n in 0..N {
                    sums[step][n] = folded[step] + digits[n];
                }
            }
        }

        let states = md5::run::<_, _, _, true>(
            [shared; N],
            skipped..FIRST_WORD,
            #[inline(always)]
            |n, step| sums[step][n],
        );

        // A match is rare, so one test serves all the vectors.
        let mut least = V::splat(simd, u32::MAX);
        for state in &states {
            least = least.min((state[0] + start[0]) & zeros);
        }
        if least.simd_eq(0).any_true() {
            for (n, state) in states.into_iter().enumerate() {
                let words = state[0] + start[0];
                note_matches(words.as_slice(), offset + n * V::LEN, zeros, &mut matches);
            }
        }
    }
    matches
}

#[cold]
fn note_matches(first_words: &[u32], first_offset: usize, zeros: u32, matches: &mut Vec<Match>) {
    for (offset, &first_word) in (first_offset..).zip(first_words) {
        if first_word & zeros == 0 {
            matches.push(Match { offset, first_word });
        }
    }
}
