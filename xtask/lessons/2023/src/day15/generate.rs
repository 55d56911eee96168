//! As in real inputs, labels have two to six small letters, and each comes back several times.

use aoc_core::generate::{LETTERS, Rng, Scale};

use super::hash;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // Mistakes show only where labels share a box, so few labels get few boxes.
    let count = scale.count(3, 520);
    let boxes: Vec<usize> = (0..count.div_ceil(3)).map(|_| rng.range(0..256)).collect();

    let mut labels: Vec<String> = Vec::new();
    while labels.len() < count {
        let label = label(rng, &labels);
        if boxes.contains(&hash(&label)) {
            labels.push(label);
        }
    }

    let step = |_| {
        let label = rng.pick(&labels);
        if rng.range(0..5) < 2 {
            format!("{label}-")
        } else {
            format!("{label}={}", rng.range(1..=9))
        }
    };
    (0..scale.count(6, 4000)).map(step).collect::<Vec<_>>().join(",")
}

/// Some labels start with an earlier one, which misleads a search for a part of the text.
fn label(rng: &mut Rng, earlier: &[String]) -> String {
    if !earlier.is_empty() && rng.one_in(4) {
        let longer = rng.pick(earlier) + &rng.text(2, LETTERS);
        if longer.len() <= 6 {
            return longer;
        }
    }
    let length = rng.pick(&[2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6]);
    rng.text(length, LETTERS)
}
