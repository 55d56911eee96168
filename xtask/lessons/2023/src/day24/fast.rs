//! The lesson's time goes on 45,000 pairs, each with a dozen products of 128 bits.
//!
//! Inside the test area, a stone's path is a line segment. Two segments cross if the ends of each
//! lie on opposite sides of the other. That is worked out in vectors of small floats, whose error
//! is known, and only the few pairs that come closer than that error are tested exactly.
//!
//! In part 2, look from one hailstone, which then stands still. The rock passes through it and
//! through a second stone's line, so it flies in the plane of those two. A third stone pierces that
//! plane just as the rock hits it. Two such hits give the throw, which is checked on every stone.

use aoc_core::fast::{Cursor, tuned};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::{FARTHEST, FASTEST, MOST_HAILSTONES, Params, Stone, X, Y, difference, paths_cross};

const LANES: usize = 8;
/// A distance from a line is at most 2, and wrong by less than 10⁻⁶. So if a product of two is
/// further than this from zero, both have the right sign.
const DOUBT: f32 = 1e-5;
/// How many half widths from the area a stone may start, for that bound on the error to hold.
const MOST_HALF_WIDTHS: f64 = 1e4;

pub fn parse(text: &str) -> Option<Vec<Stone>> {
    let mut cursor = Cursor::new(text);
    let mut hail = Vec::with_capacity(text.len() / 60);
    while !cursor.is_done() {
        let position = three_numbers(&mut cursor, FARTHEST)?;
        cursor.expect(b" @ ")?;
        let velocity = three_numbers(&mut cursor, FASTEST)?;
        cursor.end_line()?;
        hail.push(Stone { position, velocity });
    }
    (hail.len() <= MOST_HAILSTONES).then_some(hail)
}

#[inline(always)]
fn three_numbers(cursor: &mut Cursor, largest: i64) -> Option<[i128; 3]> {
    let x = cursor.signed_number()?;
    cursor.expect(b", ")?;
    let y = cursor.signed_number()?;
    cursor.expect(b", ")?;
    let z = cursor.signed_number()?;
    (x.abs().max(y.abs()).max(z.abs()) <= largest).then(|| [x, y, z].map(i128::from))
}

/// A path inside the area, which is scaled to run from -1 to 1. `T` is one float or eight.
#[derive(Clone, Copy)]
struct Segment<T> {
    ends: [[T; 2]; 2],
    /// A point's distance from the line is `normal[X] × x + normal[Y] × y + offset`.
    normal: [T; 2],
    offset: T,
}

pub fn part1(hail: &[Stone], params: &Params) -> Option<usize> {
    if params.least < -FARTHEST || params.least >= params.most || params.most > FARTHEST {
        return None;
    }
    let middle = (params.least + params.most) as f64 / 2.0;
    let half_width = (params.most - params.least) as f64 / 2.0;

    let mut visitors = Vec::with_capacity(hail.len());
    for stone in hail {
        let position =
            [X, Y].map(|axis| (stone.position[axis] as i64 as f64 - middle) / half_width);
        if position[X].abs().max(position[Y].abs()) > MOST_HALF_WIDTHS {
            return None;
        }
        let velocity = [X, Y].map(|axis| stone.velocity[axis] as i64 as f64);
        visitors.extend(segment(position, velocity).map(|segment| (segment, stone)));
    }
    Some(tuned!(simd => crossings(simd, &visitors, params)))
}

/// It is `None` only if the stone surely crosses no path inside the area.
fn segment(position: [f64; 2], velocity: [f64; 2]) -> Option<Segment<f32>> {
    let speed = Some(velocity[X].abs() + velocity[Y].abs()).filter(|&speed| speed > 0.0)?;
    let heading = velocity.map(|velocity| velocity / speed);

    let mut enters = 0.0_f64;
    let mut leaves = f64::INFINITY;
    for axis in [X, Y] {
        if heading[axis] != 0.0 {
            let [one, other] = [-1.0, 1.0].map(|edge| (edge - position[axis]) / heading[axis]);
            enters = enters.max(one.min(other));
            leaves = leaves.min(one.max(other));
        } else if position[axis].abs() > 1.0 {
            return None;
        }
    }

    let at = |time: f64| [X, Y].map(|axis| (position[axis] + time * heading[axis]) as f32);
    let offset = heading[Y] * position[X] - heading[X] * position[Y];
    let normal = [-heading[Y] as f32, heading[X] as f32];
    (enters <= leaves + 1e-7).then(|| Segment {
        ends: [at(enters), at(leaves)],
        normal,
        offset: offset as f32,
    })
}

#[inline(always)]
fn crossings<S: Simd>(simd: S, visitors: &[(Segment<f32>, &Stone)], params: &Params) -> usize {
    // A lane that is not filled yet has every point at a distance of 1, and so crosses nothing.
    let zeros = [0.0; LANES];
    let unfilled = Segment { ends: [[zeros; 2]; 2], normal: [zeros; 2], offset: [1.0; LANES] };
    let mut earlier = vec![unfilled; visitors.len().div_ceil(LANES)];

    let mut count = 0;
    for (index, (one, stone)) in visitors.iter().enumerate() {
        let ours = one.map(
            #[inline(always)]
            |value| f32x8::splat(simd, value),
        );
        for (pack, others) in earlier[..index.div_ceil(LANES)].iter().enumerate() {
            let theirs = others.map(
                #[inline(always)]
                |values| f32x8::load_array(simd, values),
            );
            let worst = sides(&ours, &theirs).max(sides(&theirs, &ours));
            count += worst.simd_lt(-DOUBT).to_bitmask().count_ones() as usize;

            let mut doubtful = worst.abs().simd_le(DOUBT).to_bitmask();
            while doubtful != 0 {
                let (_, other) = visitors[LANES * pack + doubtful.trailing_zeros() as usize];
                count += usize::from(paths_cross(stone, other, params));
                doubtful &= doubtful - 1;
            }
        }
        earlier[index / LANES].set(index % LANES, one);
    }
    count
}

/// The product of the distances of `other`'s ends from `line`. It is negative if the line parts them.
#[inline(always)]
fn sides<S: Simd>(line: &Segment<f32x8<S>>, other: &Segment<f32x8<S>>) -> f32x8<S> {
    let [[first_x, first_y], [second_x, second_y]] = other.ends;
    let first = first_x.mul_add(line.normal[X], first_y.mul_add(line.normal[Y], line.offset));
    let second = second_x.mul_add(line.normal[X], second_y.mul_add(line.normal[Y], line.offset));
    first * second
}

impl<T: Copy> Segment<T> {
    #[inline(always)]
    fn map<U>(&self, change: impl Fn(T) -> U) -> Segment<U> {
        let [[a, b], [c, d]] = self.ends;
        Segment {
            ends: [[change(a), change(b)], [change(c), change(d)]],
            normal: [change(self.normal[X]), change(self.normal[Y])],
            offset: change(self.offset),
        }
    }
}

impl Segment<[f32; LANES]> {
    fn set(&mut self, lane: usize, one: &Segment<f32>) {
        for axis in [X, Y] {
            self.ends[0][axis][lane] = one.ends[0][axis];
            self.ends[1][axis][lane] = one.ends[1][axis];
            self.normal[axis][lane] = one.normal[axis];
        }
        self.offset[lane] = one.offset;
    }
}

pub fn part2(hail: &[Stone]) -> Option<i128> {
    // Three stones that lie in one plane tell nothing, but nearly any three will do.
    let rock = hail.windows(3).take(10).find_map(|three| throw(&three[0], &three[1], &three[2]))?;
    hail.iter().all(|stone| hits(&rock, stone)).then(|| rock.position.iter().sum())
}

/// The only throw that can hit these three, if they decide one.
fn throw(still: &Stone, one: &Stone, other: &Stone) -> Option<Stone> {
    let hit = |stone: &Stone, third: &Stone| {
        let normal = cross(
            difference(third.position, still.position),
            difference(third.velocity, still.velocity),
        );
        let height = |point: [i128; 3]| (0..3).map(|axis| normal[axis] * point[axis]).sum::<i128>();
        let time = height(difference(still.position, stone.position))
            .checked_div(height(difference(stone.velocity, still.velocity)))?;
        let place = |axis: usize| stone.position[axis] + stone.velocity[axis] * time;
        (0..=i128::from(FARTHEST) / 4).contains(&time).then(|| (time, [0, 1, 2].map(place)))
    };
    let (early, here) = hit(one, other)?;
    let (late, there) = hit(other, one)?;

    let speed = |distance: i128| {
        distance.checked_div(late - early).filter(|speed| speed.abs() <= FASTEST.into())
    };
    let [x, y, z] = difference(there, here).map(speed);
    let velocity = [x?, y?, z?];
    Some(Stone { position: difference(here, velocity.map(|speed| speed * early)), velocity })
}

/// The limits in [`throw`] keep the rock within 64 bits. A float finds the time sooner than a
/// division does, and the exact products then check it.
fn hits(rock: &Stone, stone: &Stone) -> bool {
    let gap = difference(stone.position, rock.position).map(|gap| gap as i64);
    let closing = difference(rock.velocity, stone.velocity).map(|speed| speed as i64);
    let axis = (0..3).find(|&axis| closing[axis] != 0).unwrap_or(0);
    let time = (gap[axis] as f64 / closing[axis] as f64 + 0.5) as i64;
    time >= 0 && closing.map(|speed| speed.checked_mul(time)) == gap.map(Some)
}

fn cross([ax, ay, az]: [i128; 3], [bx, by, bz]: [i128; 3]) -> [i128; 3] {
    [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
}
