//! A backtrace, cut down to the player's own code.

use std::backtrace::Backtrace;
use std::fmt::{self, Display};
use std::path::Path;

use aoc_common::paths;

/// Pieces of the paths of the standard library, of downloaded crates and of the helpers.
const LIBRARIES: [&str; 7] = [
    "/rustc/",
    "library/core/src/",
    "library/std/src/",
    "library/alloc/src/",
    "/registry/src/",
    "aoc-core/src/",
    "aoc-core/common/",
];
/// Beyond a frame in here there is only the runner.
const RUNNER: &str = "aoc-core/src/runner/";

#[derive(Debug, PartialEq, Eq)]
pub struct Frame {
    function: String,
    pub place: String,
    /// More than one in a recursion.
    calls: usize,
}

pub fn is_in_a_library(place: &str) -> bool {
    LIBRARIES.iter().any(|library| place.contains(library))
}

/// The calls in the player's code that led here, the innermost first. A release build has none.
pub fn players_frames() -> Vec<Frame> {
    // The standard library gives a backtrace only as text: a line with the function's number
    // and name, and then one with its place.
    let text = Backtrace::force_capture().to_string();
    let mut function = "";
    let mut frames: Vec<Frame> = Vec::new();

    for line in text.lines().map(str::trim) {
        let Some(place) = line.strip_prefix("at ") else {
            function = line.split_once(": ").map_or(line, |(_, name)| name);
            continue;
        };
        let place = paths::shown(Path::new(place));
        if place.contains(RUNNER) && !frames.is_empty() {
            break;
        }
        if is_in_a_library(&place) || !place.contains(".rs:") {
            continue;
        }

        let place = place.trim_start_matches("./");
        match frames.last_mut() {
            Some(last) if last.place == place => last.calls += 1,
            _ => frames.push(Frame { function: function.into(), place: place.into(), calls: 1 }),
        }
    }
    frames
}

impl Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "in {}, at {}", self.function, self.place)?;
        if self.calls > 1 {
            write!(f, " ({} calls)", self.calls)?;
        }
        Ok(())
    }
}
