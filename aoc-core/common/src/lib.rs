//! What the runner, xtask and the router share.
//!
//! It is a crate of its own so that xtask builds while a helper or a day does not. It serves this
//! workspace's programs and may change with them. A day imports `aoc-core` instead.

#![warn(missing_docs)]
#![warn(clippy::pedantic)]
// Every error here is a message for the user, and floats only show times.
#![allow(clippy::cast_precision_loss, clippy::missing_errors_doc, clippy::must_use_candidate)]

pub mod answer;
pub mod bench;
pub mod child;
pub mod document;
pub mod help;
pub mod letters;
pub mod number;
pub mod outcome;
mod part;
pub mod paths;
pub mod progress;
pub mod record;
pub mod samples;
pub mod shrink;
pub mod terminal;
pub mod text;
pub mod timing;
pub mod verdicts;

pub use part::Part;
