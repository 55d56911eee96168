//! Drop the bricks from the lowest up, on to a map of the pile's top.
//!
//! A brick falls when another goes only if every chain of support from the ground passes through
//! that one. The highest such brick is its keystone: where the keystone chains of the bricks that
//! it rests on meet. So keystones form a tree, a brick is safe to take if it is nobody's keystone,
//! and each brick falls once for every brick below it in that tree.

use aoc_core::prelude::*;

day! { day: 22, title: "Sand Slabs", samples: "../samples/day22.toml" }

const MOST_BRICKS: usize = 20_000;
const GROUND: usize = 0;

#[derive(Clone, Copy, Default)]
struct Settled {
    top: u64,
    keystone: usize,
    /// How many bricks could each bring this one down.
    depth: usize,
}

/// The ground, and then the bricks in the order that they land. `x` and `y` go up to 255.
fn parse(text: &str) -> Result<Vec<Settled>> {
    let mut bricks = parse::lines(text, |line| {
        let (x, y, z) = corner(line)?;
        line.expect("~")?;
        let (other_x, other_y, other_z) = corner(line)?;
        let axes = u8::from(x != other_x) + u8::from(y != other_y) + u8::from(z != other_z);
        ensure!(axes <= 1, line.error("this brick is not a straight line"));
        Ok((
            z.min(other_z),
            z.abs_diff(other_z),
            [x.min(other_x), y.min(other_y)],
            [x.max(other_x), y.max(other_y)],
        ))
    })?;
    parse::at_most(MOST_BRICKS, "bricks", bricks.len(), text)?;
    bricks.sort_unstable_by_key(|&(bottom, ..)| bottom);

    let side = bricks.iter().map(|&(.., [x, y])| usize::from(x.max(y)) + 1).max().unwrap_or(0);
    let (mut uppermost, mut pile) =
        (vec![GROUND; side * side], Vec::with_capacity(bricks.len() + 1));
    pile.push(Settled::default());
    for (_, rise, low, high) in bricks {
        let ([left, front], [right, back]) = (low.map(usize::from), high.map(usize::from));
        let (mut floor, mut keystone) = (0, GROUND);
        let (step, length) =
            (if front == back { 1 } else { side }, 1 + (right - left) + (back - front));
        for cube in 0..length {
            let below =
                std::mem::replace(&mut uppermost[front * side + left + cube * step], pile.len());
            if pile[below].top > floor {
                (floor, keystone) = (pile[below].top, below);
            } else if pile[below].top == floor {
                keystone = meeting(&pile, keystone, below);
            }
        }
        let depth = pile[keystone].depth + usize::from(keystone != GROUND);
        pile.push(Settled { top: floor + 1 + u64::from(rise), keystone, depth });
    }
    Ok(pile)
}

fn part1(pile: &[Settled]) -> usize {
    let mut is_safe = vec![true; pile.len()];
    pile.iter().for_each(|brick| is_safe[brick.keystone] = false);
    is_safe.into_iter().filter(|&safe| safe).count()
}

fn part2(pile: &[Settled]) -> usize {
    pile.iter().map(|brick| brick.depth).sum()
}

#[inline(always)]
fn corner(line: &mut Scanner) -> Result<(u8, u8, u32)> {
    let [x, y] = line.integers(",")?;
    line.expect(",")?;
    Ok((x, y, line.integer()?))
}

/// A keystone always lands before its brick, so the later of the two steps down.
fn meeting(pile: &[Settled], mut a: usize, mut b: usize) -> usize {
    while a != b {
        (a, b) = (a.min(b), pile[a.max(b)].keystone);
    }
    a
}
