//! # [Never Tell Me The Odds](https://adventofcode.com/2023/day/24)
//!
//! Hailstones fly in straight lines. Part 1 ignores `z`, and counts the pairs whose paths cross
//! inside a test area, at places still ahead of both stones. In part 2, one thrown rock is to hit
//! every stone, and we want the sum of the coordinates that it starts from.
//!
//! The numbers have 15 digits, and their products are too long for an `f64`, so we use integers.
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
//! With the views from the front and the side, each further stone gives three such equations, and
//! we need six for the six unknowns. [`equations`] solves them by Gaussian elimination, and we
//! check the throw on every stone.

mod equations;
mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

use self::equations::{Equation, UNKNOWNS};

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
/// Taking the `turn` of both sides with one of the velocities removes that velocity's unknown, since
/// a vector makes no turn with itself. That leaves `t` and `u` as fractions with one denominator.
fn paths_cross(one: &Stone, other: &Stone, area: &Params) -> bool {
    let denominator = turn(one.velocity, other.velocity);
    if denominator == 0 {
        // The paths are parallel.
        return false;
    }

    // Rather than divide, we keep everything `scale` times too large, which is exact.
    let scale = denominator.abs();
    let gap = difference(other.position, one.position);
    let t = turn(gap, other.velocity) * denominator.signum();
    let u = turn(gap, one.velocity) * denominator.signum();

    let inside = i128::from(area.least) * scale..=i128::from(area.most) * scale;
    let is_inside_on =
        |axis: usize| inside.contains(&(one.position[axis] * scale + t * one.velocity[axis]));
    t >= 0 && u >= 0 && is_inside_on(X) && is_inside_on(Y)
}

/// The cross product of two vectors as seen from above. It is 0 if they are parallel.
fn turn(one: [i128; 3], other: [i128; 3]) -> i128 {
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
    let [px, py, pz, vx, vy, vz] =
        equations::solve(all).context("the hailstones do not fix one throw")?;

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
