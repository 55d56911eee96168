//! The wall clock, and waiting by it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use indicatif::{ProgressBar, ProgressStyle};

/// The longest sleep between looks at the clock. A laptop that wakes is late by no more than this.
const GLANCE: Duration = Duration::from_millis(250);

/// The time since 1970.
pub fn now() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// A duration in its two largest units, rounded up to a second.
pub fn span(time: Duration) -> String {
    let seconds = time.as_secs().saturating_add(u64::from(time.subsec_nanos() > 0));
    match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
        (0, 0, 0, s) => format!("{s}s"),
        (0, 0, m, s) => format!("{m}m {s}s"),
        (0, h, m, _) => format!("{h}h {m}m"),
        (d, h, _, _) => format!("{d}d {h}h"),
    }
}

/// Waits until `end`, counting down after `words` on a terminal.
pub fn count_down(words: &str, end: Duration) {
    let line = ProgressBar::no_length()
        .with_style(ProgressStyle::with_template("{msg}").expect("a valid template"));
    if line.is_hidden() && end > now() {
        aoc_common::terminal::notice(format_args!("{words} {}", span(end.saturating_sub(now()))));
    }
    wait_until(end, now, |left| {
        line.set_message(format!("{words} {}", span(left)));
        std::thread::sleep(left.min(GLANCE));
    });
    line.finish_and_clear();
}

fn wait_until(end: Duration, now: impl Fn() -> Duration, mut pause: impl FnMut(Duration)) {
    while let Some(left) = end.checked_sub(now()).filter(|left| !left.is_zero()) {
        pause(left);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_wait_follows_the_wall_clock_through_jumps() {
        let (time, mut seen) = (Cell::new(100), Vec::new());
        // A second passes, the clock is set back, and then the laptop sleeps past the end.
        let mut readings = [101, 40, 9000].into_iter();
        wait_until(
            Duration::from_secs(3700),
            || Duration::from_secs(time.get()),
            |left| {
                seen.push(span(left));
                time.set(readings.next().unwrap());
            },
        );
        assert_eq!(seen, ["1h 0m", "59m 59s", "1h 1m"]);
    }
}
