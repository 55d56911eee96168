//! A year's program: its flags, input files, tables and JSON.

mod command_line;
mod day_flags;
mod flags;
mod job;
mod mistakes;
mod plan;
mod program;
mod report;
mod request;

#[cfg(feature = "harness")]
pub(super) use {day_flags::settings_of, job::Job};
