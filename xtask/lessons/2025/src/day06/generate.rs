//! As in real inputs, a problem has four numbers with no 0, which get longer or shorter from the
//! top down and are lined up on the left or on the right. Its operator stands in its first column,
//! and every line is filled up with spaces.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut rows = vec![Vec::new(); 5];
    for _ in 0..scale.count(2, 1000) {
        let operator = rng.pick(&['+', '*']);
        let width = rng.range(2..=if operator == '+' { 4 } else { 3 });

        let mut lengths =
            [width, rng.range(1..=width), rng.range(1..=width), rng.range(width - 1..=width)];
        lengths.sort_unstable();
        if rng.one_in(2) {
            lengths.reverse();
        }

        let is_on_the_left = rng.one_in(2);
        for (row, length) in rows.iter_mut().zip(lengths) {
            let number = rng.text(length, "123456789");
            row.push(if is_on_the_left {
                format!("{number:<width$}")
            } else {
                format!("{number:>width$}")
            });
        }
        rows[4].push(format!("{operator:<width$}"));
    }
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}
