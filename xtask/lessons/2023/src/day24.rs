//! # [Never Tell Me The Odds](https://adventofcode.com/2023/day/24)
//!
//! Hailstones fly in straight lines. Part 1 ignores `z`, and counts the pairs whose paths cross
//! inside a test area, at places still ahead of both stones. In part 2, one thrown rock is to hit
//! every stone, and we want the sum of the coordinates that it starts from.
//!
//! The numbers have 15 digits, and an `f64` rounds their products. Part 2 cannot bear that, so we
//! use integers throughout.
//!
//! For part 1, each stone needs a time of its own to reach the crossing, say `t` and `u`. That is two
//! equations, one in x and one in y, and Cramer's rule solves them:
//!
//! ```text
//! 19, 13 @ -2,  1      19 − 2t = 18 − u      so t = 7/3 and u = 11/3. Neither is negative,
//! 18, 19 @ -1, -1      13 +  t = 19 − u      and the crossing is at 14⅓, 15⅓
//!
//! with cross(a, b) = ax·by − ay·bx, and the gap from the first stone to the second:
//! t = cross(gap, v₂) / cross(v₁, v₂)         u = cross(gap, v₁) / cross(v₁, v₂)
//! ```
//!
//! For part 2, call the rock's position and velocity `P` and `V`, and a stone's `p` and `v`. They
//! meet only if the gap `P − p` is parallel to the speed `V − v` at which it changes. Two arrows
//! `a` and `b` are parallel if they have one slope, which is when `ax·by = ay·bx`. So, seen from
//! above:
//!
//! ```text
//! (Px − px)(Vy − vy) = (Py − py)(Vx − vx)
//!
//! or, multiplied out:  Py·Vx − Px·Vy  =  vx·Py − vy·Px + py·Vx − px·Vy + (px·vy − py·vx)
//! ```
//!
//! The left side multiplies unknowns together, which makes it hard. But it is the same for every
//! stone. So one stone's right side equals another's, and that is a plain linear equation:
//!
//! ```text
//! 19, 13 @ -2,  1    gives   −Px − 2·Py + 13·Vx − 19·Vy + 45
//! 18, 19 @ -1, -1    gives    Px −   Py + 19·Vx − 18·Vy +  1
//! these are equal, so       2·Px +   Py +  6·Vx +    Vy = 44
//! ```
//!
//! The views from the front and the side are the same with y, z and with z, x in place of x, y. So
//! each further stone gives three such equations, and we need six for the six unknowns. We solve
//! them by Gaussian elimination: as at school, one equation removes an unknown from all the others,
//! and then the next does.
//!
//! If your language has fractions of any size, as Python does, use those and stop here. In Rust
//! they would outgrow any integer type, so we keep only each number's remainder by a large prime.
//! This is modular arithmetic. Sums and products work as ever, and to divide by a number, we
//! multiply by its modular inverse, with which it leaves 1:
//!
//! ```text
//! with the prime 7, solve 2x + y = 8 and x + y = 5
//! 2 × 4 leaves 1, so take the first times 4     8x + 4y = 32, which leaves x + 4y = 4
//! take that from the second                     −3y = 1, and −3 leaves 4, so 4y = 1
//! 4 × 2 leaves 1, so take that times 2          y = 2, and so x = 3
//! ```
//!
//! Our prime is far larger than any true answer, so the remainder tells which number that is. Next
//! time, `math::solve_linear` does all this for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 24,
    title: "Never Tell Me The Odds",
    samples: "../samples/day24.toml",
    params: {
        /// Where the test area starts.
        least: i64 = 200_000_000_000_000,
        /// Where it ends.
        most: i64 = 400_000_000_000_000,
    },
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

/// These limits keep every product here within 128 bits.
const FARTHEST: i64 = 1_000_000_000_000_000;
const FASTEST: i64 = 2000;
const MOST_HAILSTONES: usize = 20_000;

const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;

/// A hailstone, or the rock.
#[derive(Clone, Copy)]
struct Stone {
    position: [i128; 3],
    velocity: [i128; 3],
}

const UNKNOWNS: usize = 6;
const PRIME: i128 = (1 << 61) - 1;

/// The sum of each factor times its unknown is `total`.
#[derive(Clone, Copy)]
struct Equation {
    factors: [i128; UNKNOWNS],
    total: i128,
}

fn parse(text: &str) -> Result<Vec<Stone>> {
    let hail = parse::lines(text, |line| {
        let position = three_numbers(line, FARTHEST)?;
        line.expect("@")?;
        let velocity = three_numbers(line, FASTEST)?;
        Ok(Stone { position, velocity })
    })?;
    parse::at_most(MOST_HAILSTONES, "hailstones", hail.len(), text)?;
    Ok(hail)
}

fn three_numbers(line: &mut Scanner, largest: i64) -> Result<[i128; 3]> {
    let x = line.integer_in(-largest..=largest)?;
    line.expect(",")?;
    let y = line.integer_in(-largest..=largest)?;
    line.expect(",")?;
    let z = line.integer_in(-largest..=largest)?;
    Ok([x, y, z].map(i128::from))
}

fn part1(hail: &[Stone], params: &Params) -> Result<usize> {
    let is_sound =
        -FARTHEST <= params.least && params.least <= params.most && params.most <= FARTHEST;
    ensure!(is_sound, "the test area must run upwards, within ±{FARTHEST}");

    let mut crossings = 0;
    for (index, one) in hail.iter().enumerate() {
        for (earlier, other) in hail[..index].iter().enumerate() {
            if paths_cross(one, other, params) {
                debugln!("the paths of lines {} and {} cross in the area", earlier + 1, index + 1);
                crossings += 1;
            }
        }
    }
    Ok(crossings)
}

/// Solves `one.position + t × one.velocity = other.position + u × other.velocity` in x and y.
///
/// Taking the `cross` of both sides with one of the velocities removes that velocity's unknown, since
/// that of a vector with itself is 0. That leaves `t` and `u` as fractions with one denominator.
fn paths_cross(one: &Stone, other: &Stone, area: &Params) -> bool {
    let denominator = cross(one.velocity, other.velocity);
    if denominator == 0 {
        // The paths are parallel.
        return false;
    }

    // Rather than divide, we keep everything `scale` times too large, which is exact.
    let scale = denominator.abs();
    let gap = difference(other.position, one.position);
    let t = cross(gap, other.velocity) * denominator.signum();
    let u = cross(gap, one.velocity) * denominator.signum();

    let inside = i128::from(area.least) * scale..=i128::from(area.most) * scale;
    let is_inside_on =
        |axis: usize| inside.contains(&(one.position[axis] * scale + t * one.velocity[axis]));
    t >= 0 && u >= 0 && is_inside_on(X) && is_inside_on(Y)
}

/// The cross product of two vectors as seen from above. It is 0 if they are parallel.
fn cross(one: [i128; 3], other: [i128; 3]) -> i128 {
    one[X] * other[Y] - one[Y] * other[X]
}

fn part2(hail: &[Stone]) -> Result<i128> {
    // Some stones tell nothing new, such as those that fly in parallel, so offer them all.
    let mut all = Vec::new();
    for stone in &hail[1..] {
        for view in [[X, Y], [Y, Z], [Z, X]] {
            all.push(equation(&hail[0], stone, view));
        }
    }
    let [px, py, pz, vx, vy, vz] = solve(all).context("the hailstones do not fix one throw")?;

    let rock = Stone { position: [px, py, pz], velocity: [vx, vy, vz] };
    debugln!("the rock is {px}, {py}, {pz} @ {vx}, {vy}, {vz}");
    ensure!(
        hail.iter().all(|stone| hits(&rock, stone)),
        "no throw hits every hailstone at a whole nanosecond"
    );
    Ok(px + py + pz)
}

/// The header's right side for `one`, less that for `other`, is zero. `x` and `y` are the two axes
/// of the view. The unknowns are the rock's position, and then its velocity.
fn equation(one: &Stone, other: &Stone, [x, y]: [usize; 2]) -> Equation {
    let position = difference(one.position, other.position);
    let velocity = difference(one.velocity, other.velocity);

    let mut factors = [0; UNKNOWNS];
    factors[y] = velocity[x];
    factors[x] = -velocity[y];
    factors[3 + x] = position[y];
    factors[3 + y] = -position[x];

    let known_term = |stone: &Stone| {
        stone.position[x] * stone.velocity[y] - stone.position[y] * stone.velocity[x]
    };
    Equation { factors, total: known_term(other) - known_term(one) }
}

/// It is `None` if the equations leave an unknown open. If they have no solution in whole numbers,
/// the result is meaningless, so the caller must check it.
fn solve(equations: Vec<Equation>) -> Option<[i128; UNKNOWNS]> {
    // Multiplying by 1 changes nothing, but takes the remainders.
    let mut equations: Vec<Equation> = equations.iter().map(|equation| equation.times(1)).collect();

    for unknown in 0..UNKNOWNS {
        // Of the equations not used yet, take one that has this unknown, and make its factor 1.
        let found =
            (unknown..equations.len()).find(|&index| equations[index].factors[unknown] != 0)?;
        equations.swap(unknown, found);
        let chosen = equations[unknown].times(inverse(equations[unknown].factors[unknown]));

        for equation in &mut equations {
            *equation = equation.minus(&chosen.times(equation.factors[unknown]));
        }
        equations[unknown] = chosen;
    }

    // Now each of the first equations has one unknown left. A negative number leaves a large remainder.
    let signed =
        |remainder: i128| if remainder > PRIME / 2 { remainder - PRIME } else { remainder };
    Some(std::array::from_fn(|unknown| signed(equations[unknown].total)))
}

impl Equation {
    fn times(&self, factor: i128) -> Self {
        let scaled = |number: i128| (number * factor).rem_euclid(PRIME);
        Self { factors: self.factors.map(scaled), total: scaled(self.total) }
    }

    fn minus(&self, other: &Self) -> Self {
        let less = |one: i128, other: i128| (one - other).rem_euclid(PRIME);
        let factors =
            std::array::from_fn(|unknown| less(self.factors[unknown], other.factors[unknown]));
        Self { factors, total: less(self.total, other.total) }
    }
}

/// The remainder that gives 1 when it is multiplied by `number`.
///
/// By Fermat's little theorem, that is `number` to the power `PRIME − 2`.
fn inverse(number: i128) -> i128 {
    power(number, PRIME - 2)
}

/// Squaring halves the exponent, so this takes only 61 steps.
fn power(base: i128, exponent: i128) -> i128 {
    if exponent == 0 {
        return 1;
    }
    let even_part = power(base * base % PRIME, exponent / 2);
    if exponent % 2 == 0 { even_part } else { even_part * base % PRIME }
}

fn hits(rock: &Stone, stone: &Stone) -> bool {
    let gap = difference(stone.position, rock.position);
    let closing_speed = difference(rock.velocity, stone.velocity);

    // Any axis on which the gap changes tells when it closes.
    let moving_axis = [X, Y, Z].into_iter().find(|&axis| closing_speed[axis] != 0);
    let time = moving_axis.map_or(0, |axis| gap[axis] / closing_speed[axis]);
    time >= 0 && closing_speed.map(|speed| speed * time) == gap
}

fn difference(one: [i128; 3], other: [i128; 3]) -> [i128; 3] {
    [one[X] - other[X], one[Y] - other[Y], one[Z] - other[Z]]
}

#[cfg(test)]
mod tests;
