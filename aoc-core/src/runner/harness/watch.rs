//! Runs a test on a thread with a day's stack, and fails it with the input if the day hangs.

use std::cell::OnceCell;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::runner::day::{Day, STACK_BYTES};

/// The seconds for one input. They are far more than a shipped day needs, even under an emulator.
const USUAL_SECONDS: u64 = 60;
const SECONDS_OF_A_COSTLY_DAY: u64 = 300;
const VARIABLE: &str = "AOC_TEST_TIMEOUT";

pub(super) type Test = Box<dyn FnOnce() -> Result<()> + Send>;

thread_local! {
    static WATCHER: OnceCell<Sender<String>> = const { OnceCell::new() };
}

/// How long `day` may take on one input.
pub(super) fn longest_run(day: &Day) -> Result<Duration> {
    let usual = if day.test_cost.is_some() { SECONDS_OF_A_COSTLY_DAY } else { USUAL_SECONDS };
    let seconds = std::env::var(VARIABLE).map_or(Ok(usual), |seconds| seconds.parse());
    let seconds = seconds.with_context(|| format!("{VARIABLE} must be a number of seconds"))?;
    Ok(Duration::from_secs(seconds))
}

/// Tells the watcher, if there is one, that the day is about to run on `text`.
pub(super) fn trying(text: &str) {
    WATCHER.with(|watcher| {
        if let Some(watcher) = watcher.get() {
            let _ = watcher.send(text.to_owned());
        }
    });
}

/// A thread cannot be stopped, so one that hangs runs on until all the tests are over.
pub(super) fn run(work: Test, longest_run: Duration) -> Result<()> {
    let (watcher, texts) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        WATCHER.with(|cell| _ = cell.set(watcher));
        work()
    })?;

    // The clock starts with the first text.
    let mut latest = None;
    while !thread.is_finished() {
        match (texts.recv_timeout(longest_run), &latest) {
            (Ok(text), _) => latest = Some(text),
            (Err(RecvTimeoutError::Disconnected), _) => break,
            (Err(RecvTimeoutError::Timeout), None) => {}
            (Err(RecvTimeoutError::Timeout), Some(text)) => bail!(
                "the day is still running after {} s ({VARIABLE} allows longer), on this input:\n{}",
                longest_run.as_secs(),
                quoted(text)
            ),
        }
    }
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// A text for a failure's message, cut short if it is long.
pub(super) fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 3000;
    let shown: String = text.chars().take(MOST_CHARACTERS).collect();
    if shown.len() < text.len() { shown + "…" } else { shown }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hang_fails_with_its_input() {
        let hangs = || {
            trying("1 2 3");
            loop {
                std::thread::park();
            }
        };
        let error = run(Box::new(hangs), Duration::from_millis(10)).unwrap_err();
        assert!(error.to_string().ends_with("on this input:\n1 2 3"), "{error}");
    }
}
