//! Makes a failing input smaller.

use std::time::{Duration, Instant};

use anyhow::Result;

/// More seeds than this seldom give anything smaller.
const MOST_SEEDS: u64 = 10_000;

/// What a generator makes an input from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// Any number.
    pub seed: u64,
    /// From 1 to 1,000.
    pub scale: u16,
}

/// A generated input, and what goes wrong on it.
pub struct Find<T> {
    /// How to make it again.
    pub origin: Origin,
    /// The input.
    pub text: String,
    /// What goes wrong.
    pub failure: T,
}

/// The order of inputs: by their lines, and then by their bytes.
pub fn size(text: &str) -> (usize, usize) {
    (text.lines().count(), text.len())
}

/// Generates more inputs for a while, of `least_scale` and up, and tries those that are smaller.
pub fn by_seeds<T>(
    mut best: Find<T>,
    least_scale: u16,
    time: Duration,
    mut generate: impl FnMut(Origin) -> Result<String>,
    mut failure_on: impl FnMut(Origin, &str) -> Result<Option<T>>,
) -> Result<Find<T>> {
    let start = Instant::now();
    let mut scale = least_scale;

    for seed in (0..MOST_SEEDS).take_while(|_| start.elapsed() < time) {
        let origin = Origin { seed, scale };
        let text = generate(origin)?;
        if size(&text) < size(&best.text)
            && let Some(failure) = failure_on(origin, &text)?
        {
            best = Find { origin, text, failure };
        }

        // The scales take turns, up to that of the best so far, so each find narrows the search.
        let larger = scale + scale.div_ceil(2);
        scale = if larger > best.origin.scale { least_scale } else { larger };
    }
    Ok(best)
}
