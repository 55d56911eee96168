//! The lesson's time goes on sorting half a million pairs, of which only the closest few matter.
//!
//! Here only the pairs within some radius are listed, and the radius grows until they are enough.
//! With the boxes sorted by X, each looks at just a thin slab of the others, 16 at a time in floats.
//! What passes that rough test is measured exactly. Part 2 lists only pairs that are still in
//! different circuits, so few are left to sort.

use aoc_core::fast::{Cursor, tuned};
use aoc_core::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{f32x16, u32x16};

use super::{Circuits, MOST_BOXES, Pair, Params};

const LANES: usize = 16;
/// This doubles the volume, and so the number of pairs.
const GROWTH: f32 = 1.26;
/// It is far more than a float's rounding.
const SLACK: f32 = 1.001;

pub struct Room {
    boxes: Vec<Point3>,
    /// The boxes' indices, in the order of their X.
    order: Vec<usize>,
    /// X, Y and Z in that order, with a vector's worth of boxes at infinity after them.
    axes: [Vec<f32>; 3],
    longest_side: f32,
}

pub fn parse(text: &str) -> Option<Room> {
    let mut boxes = Vec::with_capacity(text.len() / 16);
    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        // A float holds seven digits exactly.
        let x = cursor.short_number()? as i64;
        cursor.expect(b",")?;
        let y = cursor.short_number()? as i64;
        cursor.expect(b",")?;
        let z = cursor.short_number()? as i64;
        cursor.end_line()?;
        boxes.push(Point3::new(x, y, z));
    }
    if !(2..=MOST_BOXES).contains(&boxes.len()) {
        return None;
    }

    let mut keys: Vec<i64> = (0..).zip(&boxes).map(|(index, at)| at.x << 16 | index).collect();
    keys.sort_unstable();
    let order: Vec<usize> = keys.iter().map(|&key| usize::from(key as u16)).collect();

    let axis = |of: fn(Point3) -> i64| {
        Vec::from_iter(
            order.iter().map(|&index| of(boxes[index]) as f32).chain([f32::INFINITY; LANES]),
        )
    };
    let axes = [axis(|at| at.x), axis(|at| at.y), axis(|at| at.z)];
    let longest_side = boxes.iter().map(|at| at.x.max(at.y).max(at.z)).max()? as f32;
    Some(Room { boxes, order, axes, longest_side })
}

pub fn part1(room: &Room, params: &Params) -> Option<usize> {
    let count = room.boxes.len();
    let wanted = params.connections.min(count * (count - 1) / 2);
    let all_apart: Vec<u32> = (0..(count + LANES) as u32).collect();

    let within = |radius| tuned!(simd => room.pairs_within(simd, radius, &all_apart));
    let mut pairs =
        room.radii(wanted + wanted / 4).map(within).find(|pairs| pairs.len() >= wanted)?;
    if wanted < pairs.len() {
        pairs.select_nth_unstable(wanted);
    }

    let mut circuits = Circuits::apart(count);
    for &pair in &pairs[..wanted] {
        circuits.connect(pair);
    }
    let mut sizes = circuits.sizes;
    sizes.retain(|&size| size > 0);
    sizes.get(2)?;
    sizes.select_nth_unstable_by(2, |one, other| other.cmp(one));
    Some(sizes[..3].iter().product())
}

pub fn part2(room: &Room) -> Option<i64> {
    let count = room.boxes.len();
    let mut circuits = Circuits::apart(count);

    for radius in room.radii(count) {
        let leaders = room.order.iter().map(|&index| circuits.leader(index) as u32);
        let leaders: Vec<u32> = leaders.chain([0; LANES]).collect();
        let mut pairs = tuned!(simd => room.pairs_within(simd, radius, &leaders));

        // The order matters only among the pairs that finish the job.
        let mut tried =
            Circuits { points_at: circuits.points_at.clone(), sizes: circuits.sizes.clone() };
        if pairs.iter().any(|&pair| tried.connect(pair) == count) {
            pairs.sort_unstable();
            let last = pairs.into_iter().find(|&pair| circuits.connect(pair) == count)?;
            return Some(room.boxes[last.one].x * room.boxes[last.other].x);
        }
        circuits = tried;
    }
    None
}

impl Room {
    /// Growing radii, of which the first would hold about so many pairs if the boxes were spread evenly.
    fn radii(&self, pairs: usize) -> impl Iterator<Item = f32> {
        let share = pairs as f32 / (2.0 * (self.boxes.len() as f32).powi(2));
        let first = 1.0 + self.longest_side * share.cbrt();
        std::iter::successors(Some(first), |radius| Some(radius * GROWTH))
    }

    /// `groups` is in the order of X, and only boxes of different groups make a pair.
    #[inline(always)]
    fn pairs_within<S: Simd>(&self, simd: S, radius: f32, groups: &[u32]) -> Vec<Pair> {
        let [xs, ys, zs] = &self.axes;
        let limit = radius * radius;
        let mut pairs = Vec::with_capacity(2 * self.boxes.len());

        for (rank, &index) in self.order.iter().enumerate() {
            let mut first = rank + 1;
            while xs[first] - xs[rank] <= radius * SLACK {
                let x = f32x16::from_slice(simd, &xs[first..][..LANES]) - xs[rank];
                let y = f32x16::from_slice(simd, &ys[first..][..LANES]) - ys[rank];
                let z = f32x16::from_slice(simd, &zs[first..][..LANES]) - zs[rank];
                let are_near = (x * x + y * y + z * z).simd_le(limit * SLACK);
                let are_joined =
                    u32x16::from_slice(simd, &groups[first..][..LANES]).simd_eq(groups[rank]);

                let mut found = (are_near & !are_joined).to_bitmask();
                while found != 0 {
                    let partner = self.order[first + found.trailing_zeros() as usize];
                    found &= found - 1;

                    let distance_squared = self.boxes[index].distance_squared(self.boxes[partner]);
                    if distance_squared <= limit as i64 {
                        pairs.push(Pair {
                            distance_squared,
                            one: index.min(partner),
                            other: index.max(partner),
                        });
                    }
                }
                first += LANES;
            }
        }
        pairs
    }
}
