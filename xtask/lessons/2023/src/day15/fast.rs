//! The lesson makes three strings for each step, and searches and shuffles the boxes.
//!
//! Here a step is one integer. Modulo 256, multiplying by 17 `k` times is multiplying by 1 + 16k,
//! so a hash is two sums over its bytes, and each sum is one product. No box is ever kept. A table
//! has each label's focal length and the step that last put it in, which gives its slot in the end.

use aoc_core::fast::{Bitmap, eight_bytes, tuned};

const ONES: u64 = u64::MAX / 255;

#[derive(Clone, Copy, Default)]
pub struct Step {
    /// Its letters in the top bytes, the last one highest.
    label: u64,
    hash: u8,
    /// 0 removes the lens.
    focal_length: u8,
}

#[derive(Clone, Copy, Default)]
struct Lens {
    label: u64,
    put_in_at: u32,
    focal_length: u8,
}

pub fn parse(text: &str) -> Option<Vec<Step>> {
    let bytes = text.as_bytes();
    let mut pieces = Bitmap::of(bytes, |byte| byte == b',').gaps();

    let mut steps = vec![Step::default(); pieces.len()];
    let label_letters = tuned!({
        let mut letters = 0;
        for (step, piece) in steps.iter_mut().zip(&mut pieces) {
            letters += step.read(eight_bytes(bytes, piece.start), piece.len())?;
        }
        Some(letters)
    })?;

    // No other byte is a letter, so if the counts match, the labels have nothing but letters.
    let letters = Bitmap::of(bytes, |byte| byte.is_ascii_lowercase()).count();
    (letters == label_letters).then_some(steps)
}

impl Step {
    /// Reads the step that is the first `length` of `eight` bytes. Gives the length of its label.
    #[inline(always)]
    fn read(&mut self, eight: u64, length: usize) -> Option<usize> {
        if !(3..=8).contains(&length) {
            return None;
        }
        let whole = eight << (64 - 8 * length);
        let [.., before_last, last] = whole.to_le_bytes();
        let inserts = (before_last == b'=') & matches!(last, b'1'..=b'9');
        if !inserts & (last != b'-') {
            return None;
        }

        let operation = 1 + usize::from(inserts);
        self.label = whole << (8 * operation);
        self.hash = hash_of(whole);
        self.focal_length = u8::from(inserts) * (last & 15);
        Some(length - operation)
    }
}

/// The hash of the top bytes, above any zeros.
#[inline(always)]
fn hash_of(text: u64) -> u8 {
    const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    // With 16 bits for each byte, a product adds them up with their weights in its top 16 bits.
    // The last byte is multiplied by 17 once, the one before it twice, and so on.
    let weighted = |bytes: u64, weights: u64| (bytes & EVEN_BYTES).wrapping_mul(weights) >> 48;
    let steps = 0x0060_0040_0020_0000;
    let odd = weighted(text >> 8, steps + 17 * (ONES & EVEN_BYTES));
    let even = weighted(text, steps + 33 * (ONES & EVEN_BYTES));
    (odd + even) as u8
}

pub fn part1(steps: &[Step]) -> Option<u64> {
    Some(steps.iter().map(|step| u64::from(step.hash)).sum())
}

pub fn part2(steps: &[Step]) -> Option<u128> {
    // The table of places is sparse, so that the first try is nearly always the right one.
    let bits = (2 * steps.len()).next_power_of_two().ilog2();
    let mut places = vec![0_u32; 1 << bits];
    let mut lenses = vec![Lens::default(); 1];

    for (time, step) in (0..).zip(steps) {
        let mut probe = ((step.label >> 8)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .wrapping_mul(step.label >> 32 | 1)
            >> (64 - bits)) as usize;
        while lenses[places[probe] as usize].label != step.label {
            if places[probe] == 0 {
                places[probe] = lenses.len() as u32;
                lenses.push(Lens { label: step.label, ..Lens::default() });
            } else {
                probe = (probe + 1) % (1 << bits);
            }
        }
        let lens = &mut lenses[places[probe] as usize];
        lens.put_in_at =
            std::hint::select_unpredictable(lens.focal_length == 0, time, lens.put_in_at);
        lens.focal_length = step.focal_length;
    }

    let left = lenses.iter().filter(|lens| lens.focal_length > 0);
    let mut in_order: Vec<u64> =
        left.map(|lens| u64::from(lens.put_in_at) << 8 | u64::from(lens.focal_length)).collect();
    in_order.sort_unstable();

    let mut slots = [0_u64; 256];
    let mut focusing_power = 0;
    for lens in in_order {
        let box_number = usize::from(hash_of(steps[(lens >> 8) as usize].label));
        slots[box_number] += 1;
        focusing_power += u128::from((box_number as u64 + 1) * slots[box_number] * (lens & 255));
    }
    Some(focusing_power)
}
