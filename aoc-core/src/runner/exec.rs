//! How to run a day on a text: panics, limits and timing.

mod backtrace;
mod bench;
mod cpu;
mod isolate;
mod mistakes;
mod panics;
mod pass;
mod run;
mod task;

pub(super) use bench::measure;
pub use cpu::{level, threads};
pub(super) use isolate::{Isolated, tell_the_parent};
pub(super) use mistakes::{right_answer, wrong_answer};
pub use panics::Panic;
pub(super) use panics::capture as capture_panics;
pub(super) use pass::Pass;
#[cfg(feature = "harness")]
pub(super) use run::{Results, solution};
pub(super) use task::Task;
