//! The [`day!`](crate::day) declaration and a year's command line.
//!
//! A year's `lib.rs` lists its days in a [`Year`], and its `main` is one call to [`Year::main`].

mod answer;
mod cli;
#[cfg(feature = "harness")]
mod damage;
mod day;
mod job;
mod macros;
mod options;
mod own_args;
mod panics;
mod plan;
mod report;
mod run;
#[cfg(feature = "harness")]
mod sample_tests;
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
pub use {options::Param, run::Run};

/// Room for the deep recursion that puzzles invite. Only what is used takes memory.
const STACK_BYTES: usize = 256 << 20;
