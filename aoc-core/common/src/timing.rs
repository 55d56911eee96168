//! The one timing loop, behind `--bench` and the benchmarks.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// Work is repeated between two looks at the clock until it lasts this long, which dwarfs the look.
const SHORTEST_BATCH: Duration = Duration::from_micros(50);
const WARM_UP: Duration = Duration::from_millis(100);
/// A machine's speed drifts, so contenders take short turns.
const TURN: Duration = Duration::from_millis(10);
const RACE: Duration = Duration::from_secs(1);
const FEWEST_TURNS: usize = 3;

/// How long one run of some work takes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timing {
    /// Of the batches' means.
    pub median: Duration,
    /// The mean of the quickest batch.
    pub minimum: Duration,
    /// How many runs were timed.
    pub runs: u64,
}

/// Times each contender, which does its work a given number of times and says how long that took.
pub fn race<E>(
    contenders: &mut [impl FnMut(u32) -> Result<Duration, E>],
) -> Result<Vec<Timing>, E> {
    let mut all = Vec::new();
    for contender in contenders.iter_mut() {
        let start = Instant::now();
        let mut batch = 1_u32;
        while start.elapsed() < WARM_UP {
            if contender(batch)? < SHORTEST_BATCH {
                batch = batch.saturating_mul(2);
            }
        }
        all.push((batch, Vec::new()));
    }

    let start = Instant::now();
    let mut turns = 0;
    while !all.is_empty() && (turns < FEWEST_TURNS || start.elapsed() < RACE) {
        for (contender, (batch, times)) in contenders.iter_mut().zip(&mut all) {
            let turn = Instant::now();
            while turn.elapsed() < TURN {
                times.push(contender(*batch)? / *batch);
            }
        }
        turns += 1;
    }
    let timing = |(batch, mut times): (u32, Vec<Duration>)| {
        let runs = u64::from(batch) * times.len() as u64;
        Timing { median: median(&mut times), minimum: times[0], runs }
    };
    Ok(all.into_iter().map(timing).collect())
}

/// Sorts `times`, which must not be empty, and gives the middle one.
pub fn median(times: &mut [Duration]) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// A duration to three figures.
pub fn shown(time: Duration) -> String {
    let (value, unit) = match time.as_nanos() as f64 {
        nanos @ ..1e3 => return format!("{nanos} ns"),
        nanos @ ..1e6 => (nanos / 1e3, "µs"),
        nanos @ ..1e9 => (nanos / 1e6, "ms"),
        nanos => (nanos / 1e9, "s"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// A duration as [`shown`] writes it.
pub fn read(text: &str) -> Option<Duration> {
    let (number, unit) = text.split_once(' ')?;
    let seconds = match unit {
        "ns" => 1e-9,
        "µs" => 1e-6,
        "ms" => 1e-3,
        "s" => 1.0,
        _ => return None,
    };
    Duration::try_from_secs_f64(number.parse::<f64>().ok()? * seconds).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contender reports made-up times, so no real clock is judged.
    #[test]
    fn the_clocks_own_cost_is_lost_in_a_batch() {
        let (work, clock) = (Duration::from_micros(1), Duration::from_nanos(140));
        let timing = race(&mut [|batch| Ok::<_, ()>(work * batch + clock)]).unwrap()[0];
        assert!(timing.median.abs_diff(work) < work / 200, "{timing:?}");
    }
}
