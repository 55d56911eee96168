//! Floats lose these answers, so everything is an integer or a fraction of integers.
//!
//! In part 1, each hailstone is inside the test area for one span of time. Two paths cross there
//! if the one stone gets to the crossing within its span, and the other not in its past.
//!
//! In part 2, look from one hailstone, which then stands still at the origin. The rock passes
//! through it and through a second stone's line, so it flies in the plane of those two. A third
//! stone pierces that plane just as the rock hits it. Two such hits give the throw, which is then
//! checked against every stone.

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
    uses: [threads],
}

/// These limits keep part 1's cross products within 64 bits, and part 2's within 128.
const FARTHEST: i64 = 1_000_000_000_000_000;
const FASTEST: i64 = 2000;
const MOST_HAILSTONES: usize = 20_000;

#[derive(Clone, Copy)]
struct Hailstone {
    position: Point3,
    velocity: Point3,
}

/// A numerator, and a denominator that is never negative.
#[derive(Clone, Copy)]
struct Time(i64, i64);

fn parse(text: &str, _: &Params) -> Result<Vec<Hailstone>> {
    let hail = parse::lines(text, |line| {
        let mut point = |first, limit: i64| {
            let mut value =
                |before| line.expect(before).and_then(|()| line.integer_in(-limit..=limit));
            Ok::<_, Error>(Point3::new(value(first)?, value(",")?, value(",")?))
        };
        Ok(Hailstone { position: point("", FARTHEST)?, velocity: point("@", FASTEST)? })
    })?;
    parse::at_most(MOST_HAILSTONES, "hailstones", hail.len(), text).map(|()| hail)
}

fn part1(hail: &[Hailstone], params: &Params) -> Result<usize> {
    let area = [params.least, params.most];
    ensure!(
        area.is_sorted() && area.iter().all(|edge| edge.abs_diff(0) <= FARTHEST as u64),
        "the test area must run upwards, within ±{FARTHEST}"
    );
    let visitors: Vec<_> =
        hail.iter().filter_map(|&stone| Some((stone, span_inside(stone, area)?))).collect();
    let counts = params.threads.map(&Vec::from_iter(0..visitors.len()), |&index| {
        let (a, [enters, leaves]) = visitors[index];
        let crosses = |(b, _): &&(Hailstone, _)| {
            let (turn, gap) = (flat_cross(a.velocity, b.velocity), b.position - a.position);
            let [mine, theirs] = [b, &a]
                .map(|other| Time(flat_cross(gap, other.velocity) * turn.signum(), turn.abs()));
            (turn != 0) & (theirs.0 >= 0) & enters.is_by(mine) & mine.is_by(leaves)
        };
        visitors[..index].iter().filter(crosses).count()
    });
    Ok(counts.into_iter().sum())
}

fn part2(hail: &[Hailstone], _: &Params) -> Result<i128> {
    // Some triples lie in one plane and tell nothing. It is enough to try those of the first few.
    let few = &hail[..hail.len().min(10)];
    let triples = few
        .iter()
        .flat_map(|a| few.iter().flat_map(move |b| few.iter().map(move |c| [*a, *b, *c])));
    let mut throws = triples.filter_map(throw);
    let rock = throws.find(|&rock| hail.iter().all(|&stone| hits(rock, stone)));
    Ok(wide(
        rock.with_context(|| {
            format!(
                "no throw with speeds up to {FASTEST} hits every hailstone at a whole nanosecond"
            )
        })?
        .position,
    )
    .iter()
    .sum())
}

impl Time {
    fn is_by(self, other: Self) -> bool {
        i128::from(self.0) * i128::from(other.1) <= i128::from(other.0) * i128::from(self.1)
    }
}

/// When a stone enters the area and leaves it, from now on.
fn span_inside(
    Hailstone { position, velocity }: Hailstone,
    [least, most]: [i64; 2],
) -> Option<[Time; 2]> {
    let [mut enters, mut leaves] = [Time(0, 1), Time(1, 0)];
    for (at, speed) in [(position.x, velocity.x), (position.y, velocity.y)] {
        let [near, far] = if speed < 0 { [at - most, at - least] } else { [least - at, most - at] };
        (speed != 0 || (near..=far).contains(&0)).then_some(())?;
        let [near, far] = [near, far].map(|distance| Time(distance, speed.abs()));
        enters = if near.is_by(enters) { enters } else { near };
        leaves = if leaves.is_by(far) { leaves } else { far };
    }
    enters.is_by(leaves).then_some([enters, leaves])
}

/// The only throw that can hit these three, if they decide one.
fn throw([still, a, b]: [Hailstone; 3]) -> Option<Hailstone> {
    let hit = |stone: Hailstone, other: Hailstone| {
        let normal =
            cross(wide(other.position - still.position), wide(other.velocity - still.velocity));
        let height = |point| (0..3).map(|axis| normal[axis] * wide(point)[axis]).sum::<i128>();
        let time = height(still.position - stone.position)
            .checked_div(height(stone.velocity - still.velocity))?;
        let time = i64::try_from(time).ok().filter(|time| (0..=2 * FARTHEST).contains(time))?;
        Some((time, stone.position + stone.velocity * time))
    };
    let ((early, here), (late, there)) = (hit(a, b)?, hit(b, a)?);
    let [x, y, z] = (there - here)
        .to_array()
        .map(|distance| distance.checked_div(late - early).filter(|speed| speed.abs() <= FASTEST));
    let velocity = Point3::new(x?, y?, z?);
    Some(Hailstone { position: here - velocity * early, velocity })
}

fn hits(rock: Hailstone, stone: Hailstone) -> bool {
    let (gap, closing) =
        (wide(stone.position - rock.position), wide(rock.velocity - stone.velocity));
    let time = (0..3).find_map(|axis| gap[axis].checked_div(closing[axis])).unwrap_or(0);
    time >= 0 && closing.map(|speed| speed * time) == gap
}

fn flat_cross(a: Point3, b: Point3) -> i64 {
    a.x * b.y - a.y * b.x
}

fn cross([ax, ay, az]: [i128; 3], [bx, by, bz]: [i128; 3]) -> [i128; 3] {
    [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
}

fn wide(point: Point3) -> [i128; 3] {
    point.to_array().map(i128::from)
}
