//! The lesson follows a chain reaction for every brick, which is work for every pair of bricks.
//!
//! A brick falls when another goes only if every chain of support from the ground passes through
//! that one. The highest such brick is its keystone: where the keystone chains of the bricks that
//! it rests on meet. So keystones form a tree, a brick is safe to take if it is nobody's keystone,
//! and each brick falls once for every brick below it in that tree.

use std::hint::select_unpredictable;

use aoc_core::fast::Cursor;

use super::MOST_BRICKS;

const GROUND: usize = 0;
/// A brick is looked at as if it had this many cubes, the last one repeated, which needs no branch.
const USUAL_LENGTH: usize = 4;
const HIGHEST: u64 = 1 << 15;

#[derive(Clone, Copy, Default)]
struct Brick {
    bottom: u16,
    height: u16,
    /// Its first and last places on the ground, as 16y + x, and the step between its places.
    first: u8,
    last: u8,
    step: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Settled {
    keystone: u16,
    /// How many bricks could each bring this one down.
    depth: u16,
}

/// The ground, and then the bricks in the order that they land.
pub fn parse(text: &str) -> Option<Vec<Settled>> {
    let mut cursor = Cursor::new(text);
    let mut bricks = Vec::with_capacity(text.len() / 12 + 1);
    while !cursor.is_done() {
        bricks.push(brick(&mut cursor)?);
    }
    if bricks.len() > MOST_BRICKS {
        return None;
    }
    settle(&lowest_first(&bricks))
}

#[inline(always)]
fn brick(cursor: &mut Cursor) -> Option<Brick> {
    let (first, bottom) = end(cursor)?;
    cursor.expect(b"~")?;
    let (last, top) = end(cursor)?;
    cursor.end_line()?;

    let is_across = (first ^ last) & 0x0f != 0;
    let is_along = (first ^ last) & 0xf0 != 0;
    let long_sides = u8::from(is_across) + u8::from(is_along) + u8::from(top != bottom);
    if (long_sides > 1) | (last < first) | (top < bottom) | (top >= HIGHEST) {
        return None;
    }
    let step = select_unpredictable(is_along, 16, 1);
    Some(Brick { bottom: bottom as u16, height: (top - bottom) as u16 + 1, first, last, step })
}

#[inline(always)]
fn end(cursor: &mut Cursor) -> Option<(u8, u64)> {
    let &[x @ b'0'..=b'9', b',', y @ b'0'..=b'9', b','] = cursor.bytes()? else { return None };
    Some((y << 4 | x & 15, cursor.short_number()?))
}

/// A counting sort, since there are fewer levels than bricks.
fn lowest_first(bricks: &[Brick]) -> Vec<Brick> {
    let highest = bricks.iter().map(|brick| brick.bottom).max().unwrap_or(0);
    let mut places = vec![0_u16; usize::from(highest) + 2];
    for brick in bricks {
        places[usize::from(brick.bottom) + 1] += 1;
    }
    let mut so_far = 0;
    for place in &mut places {
        so_far += *place;
        *place = so_far;
    }

    let mut sorted = vec![Brick::default(); bricks.len()];
    for &brick in bricks {
        let place = &mut places[usize::from(brick.bottom)];
        sorted[usize::from(*place)] = brick;
        *place += 1;
    }
    sorted
}

fn settle(bricks: &[Brick]) -> Option<Vec<Settled>> {
    // At each place, the level of the pile's top in the upper half, and the brick there in the lower.
    let mut tops = [0_u32; 256];
    // The first free level at each place before anything fell.
    let mut free = [0_u16; 256];
    let mut pile = Vec::with_capacity(bricks.len() + 1);
    pile.push(Settled::default());

    for brick in bricks {
        let usual: [u8; USUAL_LENGTH] =
            std::array::from_fn(|cube| brick.last.min(brick.first + cube as u8 * brick.step));
        if usual[USUAL_LENGTH - 1] == brick.last {
            land(brick, &usual, &mut tops, &mut free, &mut pile)?;
        } else {
            let places: [u8; 10] = std::array::from_fn(|cube| {
                brick.last.min(brick.first.saturating_add(cube as u8 * brick.step))
            });
            land(brick, &places, &mut tops, &mut free, &mut pile)?;
        }
    }
    Some(pile)
}

#[inline(always)]
fn land<const N: usize>(
    brick: &Brick,
    places: &[u8; N],
    tops: &mut [u32; 256],
    free: &mut [u16; 256],
    pile: &mut Vec<Settled>,
) -> Option<()> {
    let beneath = places.map(|place| tops[usize::from(place)]);
    let highest = beneath.into_iter().fold(0, u32::max);
    let floor = highest >> 16;
    if places.iter().fold(false, |any, &place| any | (free[usize::from(place)] > brick.bottom)) {
        return None;
    }

    let mut keystone = highest as u16 as usize;
    let is_another_support = |top: u32| (top >> 16 == floor) & (top != highest);
    if beneath.into_iter().fold(false, |any, top| any | is_another_support(top)) {
        for top in beneath {
            let support = select_unpredictable(top >> 16 == floor, top as u16 as usize, keystone);
            keystone = meeting(pile, keystone, support);
        }
    }

    // Bricks that do not overlap only ever fall, so the new top fits in its half.
    let top = (floor + u32::from(brick.height)) << 16 | pile.len() as u32;
    for &place in places {
        tops[usize::from(place)] = top;
        free[usize::from(place)] = brick.bottom + brick.height;
    }
    let depth = pile[keystone].depth + u16::from(keystone != GROUND);
    pile.push(Settled { keystone: keystone as u16, depth });
    Some(())
}

/// A keystone always lands before its brick, so the later of the two steps down.
fn meeting(pile: &[Settled], mut one: usize, mut other: usize) -> usize {
    while one != other {
        let later = one.max(other);
        one = one.min(other);
        other = pile[later].keystone.into();
    }
    one
}

pub fn part1(pile: &[Settled]) -> Option<usize> {
    let mut is_safe = vec![true; pile.len()];
    for brick in pile {
        is_safe[usize::from(brick.keystone)] = false;
    }
    Some(is_safe.into_iter().filter(|&is_safe| is_safe).count())
}

pub fn part2(pile: &[Settled]) -> Option<usize> {
    Some(pile.iter().map(|brick| usize::from(brick.depth)).sum())
}
