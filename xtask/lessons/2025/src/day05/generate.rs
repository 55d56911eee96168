//! As in real inputs, the ranges come in clusters and in no order. Those of a cluster take their
//! ends from a few numbers, so they nest, share an end, repeat, or hold a single ID.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let clusters = scale.count(1, 56) as u64;
    let width: u64 = if scale.get() < 10 { 40 } else { 560_000_000_000_000 / clusters };

    let mut ranges = Vec::new();
    for cluster in 0..clusters {
        let ends: Vec<u64> = (0..5).map(|_| cluster * width + rng.range(1..width)).collect();
        for _ in 0..rng.range(2..=5) {
            let [one, other] = [(); 2].map(|()| rng.pick(&ends));
            ranges.push(format!("{}-{}\n", one.min(other), one.max(other)));
        }
    }
    rng.shuffle(&mut ranges);

    let ids = rng.lines(scale.count(3, 1000), |rng| rng.range(1..clusters * width).to_string());
    format!("{}\n{ids}", ranges.concat())
}
