//! The [`day!`](crate::day) declaration and a year's command line.
//!
//! A year's `lib.rs` lists its days in a [`Year`], and its `main` is one call to [`Year::main`].

mod answer;
mod backtrace;
mod bench;
mod cli;
pub(crate) mod cpu;
mod day;
mod debug;
mod declare;
#[cfg(feature = "harness")]
mod harness;
mod isolate;
mod job;
mod macros;
mod options;
mod panics;
mod plan;
mod report;
mod run;
mod settings;
mod solver;
mod threads;
mod year;

pub use answer::{Answer, unsolved};
pub use aoc_common::Part;
/// The argument parser that [`Options`] are declared with.
pub use clap;
pub use day::Day;
pub use options::{Ink, Options};
pub use panics::Panic;
pub use solver::Solver;
pub use threads::Threads;
pub use year::Year;
#[doc(hidden)]
pub use {
    debug::{is_debugging, print_debug},
    declare::Declaration,
    options::Param,
    run::Run,
};

/// Room for the deep recursion that puzzles invite. Only what is used takes memory.
const STACK_BYTES: usize = 256 << 20;
