//! What a fast solver is written with.
//!
//! A day names the module of its fast solver with the `fast` key of [`day!`](crate::day). The module
//! has the same three functions as the day, and each returns an `Option`. `None` declines, and
//! then the day's own function does that work. So nothing here has an error message.
//!
//! ```
//! use aoc_core::prelude::*;
//!
//! day! { day: 1, title: "Sums", parts: 1, fast: fast }
//!
//! fn parse(text: &str) -> Result<Vec<i64>> {
//!     numbers(text)
//! }
//!
//! fn part1(values: &[i64]) -> i64 {
//!     values.iter().sum()
//! }
//!
//! mod fast {
//!     use aoc_core::fast::Cursor;
//!
//!     pub fn parse(text: &str) -> Option<u64> {
//!         let mut cursor = Cursor::new(text);
//!         let mut total = 0;
//!         while !cursor.is_done() {
//!             total += cursor.short_number()?;
//!             cursor.end_line()?;
//!         }
//!         Some(total)
//!     }
//!
//!     pub fn part1(total: &u64) -> Option<u64> {
//!         Some(*total)
//!     }
//! }
//! # fn main() {}
//! ```

mod bitmap;
mod cursor;
mod rectangle;

pub use bitmap::Bitmap;
pub use cursor::{Cursor, eight_bytes};
pub use rectangle::Rectangle;

#[cfg(target_arch = "x86_64")]
#[doc(hidden)]
pub use crate::runner::cpu::may_use_avx512;
pub use crate::runner::cpu::{level, threads};
