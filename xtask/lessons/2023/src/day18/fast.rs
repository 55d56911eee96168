//! The area is a few microseconds' work. The lesson's time goes on sorting, to check that the
//! trench never meets itself.
//!
//! Stretches that follow each other lie close together. So each eight get a box around them, each
//! eight boxes a larger one, and so on. One vector compares a box with eight others, and only boxes
//! that overlap are opened. On a real plan, those are hardly more than the neighbours.

use aoc_core::fast::{Cursor, tuned};
use fearless_simd::i32x8;
use fearless_simd::prelude::*;

const LANES: usize = 8;
/// The step of each of the directions 0 to 3.
const STEPS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// A plan whose boxes overlap more than this is better left to the sweep.
const MOST_OPENINGS_A_DIG: usize = 20;

/// The metres of each dig, with its direction in the lowest four bits, as each part reads it.
pub struct Plan {
    plain: Vec<u32>,
    hidden: Vec<u32>,
}

const NO_DIGIT: u32 = 1 << 31;

/// A hex digit's value, or a direction's for its letter, which is kept apart in the upper half.
static VALUES: [u32; 512] = {
    let mut values = [NO_DIGIT; 512];
    let mut value = 0;
    while value < 16 {
        values[b"0123456789abcdef"[value] as usize] = value as u32;
        values[256 + b"RDLU"[value % 4] as usize] = value as u32 % 4;
        value += 1;
    }
    values
};

pub fn parse(text: &str) -> Option<Plan> {
    let lines = text.len() / 13 + 1;
    let mut plan = Plan { plain: Vec::with_capacity(lines), hidden: Vec::with_capacity(lines) };
    let mut cursor = Cursor::new(text);
    let mut faults = 0;
    while !cursor.is_done() {
        let &[letter, b' '] = cursor.bytes()? else { return None };
        let direction = VALUES[256 + usize::from(letter)];
        plan.plain.push((cursor.short_number()? as u32) << 4 | direction);

        let &[b' ', b'(', b'#', ref digits @ .., b')'] = cursor.bytes::<10>()? else { return None };
        let digits = digits.map(|digit| VALUES[usize::from(digit)]);
        plan.hidden.push(digits.iter().fold(0, |code, digit| code << 4 | digit));
        faults |=
            digits.iter().fold(direction, |all, digit| all | digit) & NO_DIGIT | digits[5] >> 2;
        cursor.end_line()?;
    }
    (faults == 0).then_some(plan)
}

pub fn part1(plan: &Plan) -> Option<i64> {
    lagoon(&plan.plain)
}

pub fn part2(plan: &Plan) -> Option<i64> {
    lagoon(&plan.hidden)
}

/// Eight boxes. One that is not used overlaps nothing.
#[derive(Clone, Copy)]
struct Boxes {
    left: [i32; LANES],
    right: [i32; LANES],
    top: [i32; LANES],
    bottom: [i32; LANES],
}

const NO_BOXES: Boxes = Boxes {
    left: [i32::MAX; LANES],
    right: [i32::MIN; LANES],
    top: [i32::MAX; LANES],
    bottom: [i32::MIN; LANES],
};

fn lagoon(digs: &[u32]) -> Option<i64> {
    // Then coordinates fit in 32 bits, and the area in 64.
    let length: u64 = digs.iter().map(|&dig| u64::from(dig >> 4)).sum();
    if length >= 1 << 31 || digs.iter().any(|&dig| dig >> 4 == 0) {
        return None;
    }

    let mut stretches = vec![NO_BOXES; digs.len().div_ceil(LANES)];
    let [mut x, mut y] = [0_i32; 2];
    let mut area = 0;
    for (boxes, digs) in stretches.iter_mut().zip(digs.chunks(LANES)) {
        for (lane, &dig) in digs.iter().enumerate().take(LANES) {
            let metres = (dig >> 4) as i32;
            let [across, down] = STEPS[dig as usize % 4];
            let [first_x, first_y] = [x + across, y + down];
            x += across * metres;
            y += down * metres;
            area += i64::from(x) * i64::from(down * metres);

            boxes.left[lane] = x.min(first_x);
            boxes.right[lane] = x.max(first_x);
            boxes.top[lane] = y.min(first_y);
            boxes.bottom[lane] = y.max(first_y);
        }
    }

    let is_sound = [x, y] == [0, 0] && tuned!(simd => are_apart(simd, stretches));
    is_sound.then_some(area.abs() + length as i64 / 2 + 1)
}

#[inline(always)]
fn are_apart<S: Simd>(simd: S, stretches: Vec<Boxes>) -> bool {
    let mut openings_left = MOST_OPENINGS_A_DIG * LANES * stretches.len();
    let mut levels = vec![stretches];
    while let Some(lower) = levels.last().filter(|lower| lower.len() > 1) {
        let mut upper = vec![NO_BOXES; lower.len().div_ceil(LANES)];
        for (index, boxes) in lower.iter().enumerate() {
            let around = &mut upper[index / LANES];
            around.left[index % LANES] = i32x8::load_array(simd, boxes.left).reduce_min();
            around.right[index % LANES] = i32x8::load_array(simd, boxes.right).reduce_max();
            around.top[index % LANES] = i32x8::load_array(simd, boxes.top).reduce_min();
            around.bottom[index % LANES] = i32x8::load_array(simd, boxes.bottom).reduce_max();
        }
        levels.push(upper);
    }

    // The pairs of boxes that overlap, from the top level down. A box overlaps itself.
    let mut pairs = vec![(0, 0)];
    for (height, level) in levels.iter().enumerate().rev() {
        for (one, other) in std::mem::take(&mut pairs) {
            let mut hits = overlaps(simd, &level[one], &level[other]);
            if one == other {
                // Each pair once, and a stretch not against itself.
                hits &= if height == 0 { 0x0080_c0e0_f0f8_fcfe } else { 0x80c0_e0f0_f8fc_feff };
            }
            while hits != 0 {
                if height == 0 || openings_left == 0 {
                    return false;
                }
                let hit = hits.trailing_zeros() as usize;
                pairs.push((LANES * one + hit / LANES, LANES * other + hit % LANES));
                hits &= hits - 1;
                openings_left -= 1;
            }
        }
    }
    true
}

/// A byte for each box of `ones`, with a bit for each of `others` that it overlaps.
#[inline(always)]
fn overlaps<S: Simd>(simd: S, ones: &Boxes, others: &Boxes) -> u64 {
    let left = i32x8::load_array(simd, others.left);
    let right = i32x8::load_array(simd, others.right);
    let top = i32x8::load_array(simd, others.top);
    let bottom = i32x8::load_array(simd, others.bottom);

    let mut misses = 0;
    for lane in 0..LANES {
        let is_beside = left.simd_gt(ones.right[lane]) | right.simd_lt(ones.left[lane]);
        let is_over_or_under = top.simd_gt(ones.bottom[lane]) | bottom.simd_lt(ones.top[lane]);
        misses |= (is_beside | is_over_or_under).to_bitmask() << (LANES * lane);
    }
    !misses
}
