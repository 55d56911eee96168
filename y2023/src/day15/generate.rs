//! As in real inputs, labels have two to six small letters, and each comes back several times.

use aoc_core::generate::{LETTERS, Rng, Scale};

use super::hash;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // Mistakes show only where labels share a box, so few labels get few boxes.
    let count = scale.count(3, 520);
    let boxes: Vec<usize> = (0..count.div_ceil(3)).map(|_| rng.range(0..256)).collect();

    let mut labels: Vec<String> = Vec::new();
    while labels.len() < count {
        let length = rng.pick(&[2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6]);
        let label = rng.text(length, LETTERS);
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
