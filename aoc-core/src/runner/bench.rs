//! What the years' benchmarks share: checked timings, and a summary of their ratios.
//!
//! The benchmark library does the sampling but does not hand its figures over, so each call is
//! timed here as well.

use std::fmt::Debug;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::Solver;
use super::report::duration;
use crate::files::places::Inputs;
use crate::files::text;

/// The times of one contender on one piece of work.
struct Series {
    work: String,
    contender: String,
    times: Vec<Duration>,
}

static SERIES: Mutex<Vec<Series>> = Mutex::new(Vec::new());

/// The user's own input, if it is there.
pub fn own_input(year: u16, day: u8) -> Option<String> {
    let path = Inputs::locate().ok()?.input(year, day);
    text::input(&text::read_bytes(&path).ok()?).ok()
}

/// Times one call, and panics unless it gives `expected`.
pub fn record<T: PartialEq + Debug>(
    work: &str,
    contender: &str,
    expected: &T,
    solve: impl FnOnce() -> T,
) {
    let start = Instant::now();
    let answer = std::hint::black_box(solve());
    let time = start.elapsed();
    assert_eq!(&answer, expected, "{contender} is wrong on {work}");

    let mut all = SERIES.lock().expect("no benchmark has panicked");
    match all.iter_mut().rfind(|series| series.work == work && series.contender == contender) {
        Some(series) => series.times.push(time),
        None => {
            all.push(Series { work: work.into(), contender: contender.into(), times: vec![time] })
        }
    }
}

/// The median and the least of what was recorded.
pub fn times(work: &str, contender: &str) -> Option<[Duration; 2]> {
    let mut all = SERIES.lock().expect("no benchmark has panicked");
    let series =
        all.iter_mut().find(|series| series.work == work && series.contender == contender)?;
    series.times.sort();
    Some([series.times[series.times.len() / 2], series.times[0]])
}

/// Prints how many times faster each contender is than the first of `baselines` that did its work.
///
/// On a busy machine the fastest runs give the steadier ratio, so it stands beside the medians'.
pub fn summarise(baselines: &[&str]) {
    let all = SERIES.lock().expect("no benchmark has panicked");
    let mut names: Vec<_> =
        all.iter().map(|series| (series.work.clone(), series.contender.clone())).collect();
    drop(all);
    names.sort_by(|a, b| a.0.cmp(&b.0));
    for group in names.chunk_by(|a, b| a.0 == b.0) {
        let work = &group[0].0;
        let Some(base) = baselines.iter().find_map(|name| times(work, name)) else { continue };
        println!("{work:<38} {:>8} {:>8} {:>9} {:>8}", "median", "ratio", "fastest", "ratio");
        let mut rows: Vec<_> =
            group.iter().filter_map(|(_, name)| Some((times(work, name)?, name))).collect();
        rows.sort();
        for (times, name) in rows.into_iter().rev() {
            let [median, fastest] = times.map(duration);
            let ratios = [0, 1].map(|which| base[which].div_duration_f64(times[which]));
            println!(
                "  {name:<36} {median:>8} {:>7.2}× {fastest:>9} {:>7.2}×",
                ratios[0], ratios[1]
            );
        }
    }
}

/// One contender on one piece of work, as an argument of a benchmark.
pub struct Entry {
    name: String,
    run: Box<dyn Fn() + Send + Sync>,
}

impl Entry {
    pub fn new<T: PartialEq + Debug + Send + Sync + 'static>(
        work: &str,
        contender: &str,
        expected: T,
        solve: impl Fn() -> T + Send + Sync + 'static,
    ) -> Self {
        let (name, work, contender) =
            (format!("{work}: {contender}"), work.to_owned(), contender.to_owned());
        Self { name, run: Box::new(move || record(&work, &contender, &expected, &solve)) }
    }

    pub fn run(&self) {
        (self.run)();
    }
}

impl std::fmt::Display for Entry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}

/// The reference solver and each instruction set, by name.
pub fn solvers() -> Vec<(&'static str, Solver)> {
    [vec![("reference", Solver::Reference)], Solver::instruction_sets()].concat()
}
