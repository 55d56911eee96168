//! The [`day!`](crate::day) declaration and a year's command line.
//!
//! A year's `lib.rs` lists its days in a [`Year`], and its `main` is one call to [`Year::main`].
//!
//! It has four layers, and each uses only those below it:
//!
//! | layer | knows |
//! | --- | --- |
//! | `harness` | The tests that are made for every day |
//! | `cli` | Flags, input files, tables and JSON |
//! | `exec` | How to run a day on a text: panics, limits and timing |
//! | `day` | What a day is: its functions, parameters, samples, generator and mistakes |

mod cli;
mod day;
mod exec;
#[cfg(feature = "harness")]
mod harness;

pub use aoc_common::Part;
/// The argument parser that [`Options`] are declared with.
pub use clap;
pub use day::{Answer, Day, Ink, Mistake, Options, Solver, Threads, Year, unsolved};
#[doc(hidden)]
pub use day::{
    Declaration, Flag, Parameters, Run, Settings, TooMuchWork, is_debugging, print_debug, with_ink,
    with_params,
};
pub use exec::Panic;
#[doc(hidden)]
pub use exec::{level, threads};
