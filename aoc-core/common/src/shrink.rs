//! Makes a failing input smaller.

mod lines;

use std::time::{Duration, Instant};

use anyhow::Result;

pub use self::lines::Lines;

/// More seeds than this seldom give anything smaller.
const MOST_SEEDS: u64 = 10_000;
/// Once a find can be taken in at a glance, a smaller one is not worth a long wait.
const LINES_OF_A_TINY_FIND: usize = 3;
const SEEDS_FOR_A_TINY_FIND: u64 = 40;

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
        if seed >= SEEDS_FOR_A_TINY_FIND && size(&best.text).0 <= LINES_OF_A_TINY_FIND {
            break;
        }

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

/// Cuts blocks and then lines out of `text` for a while, and keeps each cut that `still_fails`.
///
/// It starts from the lines `kept`, and gives those that are left.
pub fn by_cutting(
    text: &str,
    mut kept: Lines,
    time: Duration,
    mut still_fails: impl FnMut(&Lines, &str) -> Result<bool>,
) -> Result<Lines> {
    let start = Instant::now();
    loop {
        let before = kept.clone();
        for pieces_of in [Lines::blocks, Lines::each] {
            let mut pieces = pieces_of(&kept, text);

            for length in run_lengths(pieces.len()) {
                // A line often leans on those above it, so the last go first.
                let mut end = pieces.len();
                while end > 0 && start.elapsed() < time {
                    let from = end.saturating_sub(length);
                    let rest = [&pieces[..from], &pieces[end..]].concat();
                    end = from;

                    let lines = Lines::joined(&rest);
                    let shorter = lines.of(text);
                    if !shorter.trim().is_empty() && still_fails(&lines, &shorter)? {
                        pieces = rest;
                        kept = lines;
                    }
                }
            }
        }

        if kept == before {
            return Ok(kept);
        }
    }
}

/// How many pieces to cut at once, the most first. Multiples of three keep lines that come in threes.
fn run_lengths(pieces: usize) -> Vec<usize> {
    let threes = std::iter::successors(Some(3), |length| Some(2 * length));
    let all = [1, 2].into_iter().chain(threes);

    let mut lengths: Vec<usize> = all.take_while(|&length| length < pieces).collect();
    lengths.reverse();
    lengths
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(text: &str, fails: impl Fn(&str) -> bool) -> (String, String) {
        let kept = by_cutting(text, Lines::all(text), Duration::MAX, |_, text| Ok(fails(text)));
        let kept = kept.unwrap();
        assert_eq!(kept.to_string().parse(), Ok(kept.clone()));
        (kept.to_string(), kept.of(text))
    }

    #[test]
    fn only_the_lines_that_matter_are_left() {
        let text = (1..=500).map(|number| number.to_string()).collect::<Vec<_>>().join("\n");
        let has = |text: &str, wanted: &str| text.lines().any(|line| line == wanted);

        let left = cut(&text, |text| ["7", "8", "9", "311"].iter().all(|it| has(text, it)));
        assert_eq!(left, ("7-9,311".into(), "7\n8\n9\n311\n".into()));

        let (_, left) =
            cut(&text[..text.len() - 8], |it| has(it, "311") && it.lines().count() % 3 == 0);
        assert_eq!(left.lines().count(), 3);
    }

    #[test]
    fn a_block_goes_whole_and_leaves_no_blank_line_behind() {
        let are_pairs = |text: &str| text.split("\n\n").all(|block| block.lines().count() == 2);
        let (_, left) = cut("a\nb\n\nc\nd\n\ne\nf\n", |text| are_pairs(text) && text.contains('c'));
        assert_eq!(left, "c\nd\n");
    }
}
