//! As in real inputs, the histories are equally long, and each reaches a row of two or more zeros.
//! Real sums come close to 2³¹, and some pass it. At a real size, most of ours do.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let length = scale.up_to(5, 21);
    // Small numbers often make a row that adds up to zero, or ends in one, without being all zeros.
    let largest = scale.up_to(3, 36) as i64;
    let least = -(scale.up_to(3, 10) as i64);

    rng.lines(scale.count(1, 200), |rng| {
        let rows = rng.range(2..=length - 2);
        let mut left_edge: Vec<i64> = (0..rows).map(|_| rng.range(least..=largest)).collect();
        left_edge[rows - 1] = rng.range(1..=largest) * rng.pick(&[1, 1, -1]);

        let mut values = Vec::new();
        for _ in 0..length {
            values.push(left_edge[0].to_string());
            for row in 1..rows {
                left_edge[row - 1] += left_edge[row];
            }
        }
        values.join(" ")
    })
}
