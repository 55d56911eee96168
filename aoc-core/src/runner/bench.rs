//! What the years' benchmarks share: checked runs, and a summary of their ratios.
//!
//! The benchmark library times one entry after another, and a machine's speed can drift by half
//! meanwhile. So the summary runs the entries again, taking turns, and gives ratios from that.

use std::fmt::{self, Debug, Display};
use std::sync::{Arc, Mutex, Once};
use std::time::{Duration, Instant};

use super::Solver;
use super::report::duration;
use aoc_common::paths::Inputs;
use aoc_common::text;

const TURN: Duration = Duration::from_millis(10);
const RACE: Duration = Duration::from_secs(2);
const FEWEST_TURNS: usize = 3;

/// The entries that were not filtered out.
static CHOSEN: Mutex<Vec<Entry>> = Mutex::new(Vec::new());

/// The user's own input, if it is there.
pub fn own_input(year: u16, day: u8) -> Option<String> {
    let path = Inputs::locate().ok()?.input(year, day);
    text::input(&text::read_bytes(&path).ok()?).ok()
}

/// The reference solver and each instruction set, by name.
pub fn solvers() -> Vec<(&'static str, Solver)> {
    [vec![("reference", Solver::Reference)], Solver::instruction_sets()].concat()
}

/// One contender on one piece of work.
#[derive(Clone)]
pub struct Entry {
    work: String,
    contender: String,
    check: Arc<dyn Fn() + Send + Sync>,
    chosen: Arc<Once>,
}

impl Entry {
    /// Every run panics unless `solve` gives `expected`.
    pub fn new<T: PartialEq + Debug + Send + Sync + 'static>(
        work: &str,
        contender: &str,
        expected: T,
        solve: impl Fn() -> T + Send + Sync + 'static,
    ) -> Self {
        let blame = format!("{contender} is wrong on {work}");
        let check = Arc::new(move || assert_eq!(solve(), expected, "{blame}"));
        Self {
            work: work.into(),
            contender: contender.into(),
            check,
            chosen: Arc::new(Once::new()),
        }
    }

    pub fn run(&self) {
        self.chosen.call_once(|| CHOSEN.lock().expect("nothing has panicked").push(self.clone()));
        (self.check)();
    }
}

impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.work, self.contender)
    }
}

/// The median time of each contender on `work`, from taking turns.
pub fn medians(work: &str) -> Vec<(String, Duration)> {
    let chosen = CHOSEN.lock().expect("nothing has panicked");
    let mut all: Vec<_> =
        chosen.iter().filter(|entry| entry.work == work).map(|entry| (entry, Vec::new())).collect();
    let (race, mut turns) = (Instant::now(), 0);
    while !all.is_empty() && (turns < FEWEST_TURNS || race.elapsed() < RACE) {
        for (entry, times) in &mut all {
            let turn = Instant::now();
            while turn.elapsed() < TURN {
                let start = Instant::now();
                (entry.check)();
                times.push(start.elapsed());
            }
        }
        turns += 1;
    }
    let median = |(entry, mut times): (&Entry, Vec<Duration>)| {
        times.sort();
        (entry.contender.clone(), times[times.len() / 2])
    };
    all.into_iter().map(median).collect()
}

/// Prints how many times faster each contender is than the first of `baselines` that did its work.
pub fn summarise(baselines: &[&str]) {
    let mut works: Vec<String> = CHOSEN
        .lock()
        .expect("nothing has panicked")
        .iter()
        .map(|entry| entry.work.clone())
        .collect();
    works.sort();
    works.dedup();
    for work in works {
        let mut rows = medians(&work);
        rows.sort_by_key(|&(_, time)| std::cmp::Reverse(time));
        let baseline =
            baselines.iter().find_map(|&baseline| rows.iter().find(|(name, _)| name == baseline));
        let Some((baseline, base)) = baseline else { continue };
        println!("{work}: medians, and speed against {baseline}");
        for (name, time) in &rows {
            println!("  {name:<16} {:>8} {:>8.2}×", duration(*time), base.div_duration_f64(*time));
        }
    }
}
