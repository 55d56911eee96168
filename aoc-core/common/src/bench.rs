//! Benchmarks that compare ways of doing one piece of work, in one run.

use std::convert::Infallible;
use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

use crate::paths::Inputs;
use crate::{text, timing};

/// The user's own input, if it is there.
pub fn own_input(year: u16, day: u8) -> Option<String> {
    let path = Inputs::locate().ok()?.input(year, day);
    text::input(&text::read_bytes(&path).ok()?).ok()
}

/// Whether `work` is to be timed: `cargo bench` runs us, and its filter, if any, is in the name.
pub fn is_wanted(work: &str) -> bool {
    let mut filters = std::env::args().skip(1).filter(|arg| !arg.starts_with('-'));
    std::env::args().any(|arg| arg == "--bench") && filters.all(|filter| work.contains(&filter))
}

/// Contenders on one piece of work. The first is the baseline, for both answers and speed.
pub struct Race<'a, T> {
    work: String,
    items: Option<usize>,
    names: Vec<String>,
    contenders: Vec<Box<dyn Fn() -> T + 'a>>,
}

impl<'a, T: PartialEq + Debug> Race<'a, T> {
    /// A race with no contenders yet.
    pub fn new(work: impl Into<String>) -> Self {
        Self { work: work.into(), items: None, names: Vec::new(), contenders: Vec::new() }
    }

    /// Also prints how many millions of the work's `items` each contender does a second.
    pub fn counting(&mut self, items: usize) -> &mut Self {
        self.items = Some(items);
        self
    }

    /// Adds a contender.
    pub fn add(&mut self, name: &str, solve: impl Fn() -> T + 'a) -> &mut Self {
        self.names.push(name.into());
        self.contenders.push(Box::new(solve));
        self
    }

    /// Prints each contender's median, and how many times faster than the baseline it is.
    ///
    /// # Panics
    ///
    /// If a contender's answer differs from the baseline's.
    pub fn run(&self) {
        let Self { work, items, names, contenders } = self;
        if !is_wanted(work) {
            return;
        }
        let expected = contenders[0]();
        for (name, solve) in names.iter().zip(contenders) {
            assert_eq!(solve(), expected, "{name} is wrong on {work}");
        }
        let batches = contenders.iter().map(|solve| {
            move |batch| {
                let start = Instant::now();
                (0..batch).for_each(|_| drop(black_box(solve())));
                Ok::<_, Infallible>(start.elapsed())
            }
        });
        let Ok(timings) = timing::race(&mut batches.collect::<Vec<_>>());
        println!("{work}");
        for (name, timing) in names.iter().zip(&timings) {
            let speed = timings[0].median.div_duration_f64(timing.median);
            let rate = items.map(|items| items as f64 / 1e6 / timing.median.as_secs_f64());
            let rate =
                rate.map(|rate| format!(" {rate:>7.1} million a second")).unwrap_or_default();
            println!("  {name:<20} {:>8} {speed:>8.2}×{rate}", timing::shown(timing.median));
        }
    }
}
