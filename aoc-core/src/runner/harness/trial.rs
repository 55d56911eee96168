//! One test of one day.

use anyhow::Result;
use libtest_mimic::{Failed, Trial};

use super::watch;
use crate::runner::day::Day;

/// From this `test_cost` on, the lesson runs only in ignored tests.
const TOO_SLOW: usize = 1000;

impl Day {
    pub(super) fn is_too_slow(&self) -> bool {
        self.test_cost.is_some_and(|cost| cost >= TOO_SLOW)
    }

    /// How many inputs to try on this day, where a quick one gets `usual`.
    pub(super) fn share_of(&self, usual: usize) -> usize {
        usual / self.test_cost.unwrap_or(1)
    }
}

/// A test of `day`, which fails if the day hangs.
pub(super) fn trial(
    day: &Day,
    name: &str,
    test: impl FnOnce() -> Result<()> + Send + 'static,
) -> Trial {
    boxed_trial(*day, name, Box::new(test))
}

fn boxed_trial(day: Day, name: &str, test: watch::Test) -> Trial {
    Trial::test(format!("day{:02}::{name}", day.number()), move || {
        let limit = watch::longest_run(&day).map_err(in_full)?;
        watch::run(test, limit).map_err(in_full)
    })
}

#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
pub(super) fn in_full(cause: anyhow::Error) -> Failed {
    format!("{cause:#}").into()
}
