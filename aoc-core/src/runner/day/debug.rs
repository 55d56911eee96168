//! Printing that a day can leave in.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

static DEBUGGING: AtomicBool = AtomicBool::new(false);

/// Prints like `eprintln!`, but only on a sample or under `--debug`.
///
/// Otherwise its arguments are not even worked out. It never disturbs `--json`, and is silent in
/// the repeats of `--bench` and in `cargo test`.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let mut worked_out = false;
/// debugln!("{}", { worked_out = true; "something costly" });
/// assert!(!worked_out);
/// ```
#[macro_export]
macro_rules! debugln {
    () => { $crate::debugln!("") };
    ($($argument:tt)+) => {
        if $crate::runner::is_debugging() {
            $crate::runner::print_debug(::std::format_args!($($argument)+));
        }
    };
}

/// Whether [`debugln!`] prints.
#[inline]
pub fn is_debugging() -> bool {
    DEBUGGING.load(Ordering::Relaxed)
}

/// Unlike `eprintln!`, this does not panic when the reader has gone.
#[cold]
pub fn print_debug(message: std::fmt::Arguments) {
    let _ = std::io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn set_debugging(debugging: bool) {
    DEBUGGING.store(debugging, Ordering::Relaxed);
}
