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
pub use cursor::{Cursor, eight_bytes, trailing_number};
pub use rectangle::Rectangle;

#[doc(inline)]
pub use crate::runner::{TooMuchWork, level, threads};
#[doc(hidden)]
pub use fearless_simd;

/// Compiles an expression twice on x86-64, and runs the copy that suits the CPU.
///
/// A plain x86-64 build has no instruction that counts bits, and only narrow vectors. The second
/// copy has those of AVX2. Only code that is inlined gains, so mark the functions that it calls
/// `#[inline(always)]`. With `simd => …`, the expression gets a token for `fearless_simd`.
///
/// ```
/// let words = [u64::MAX; 100];
/// let bits: u32 = aoc_core::fast::tuned!(words.iter().map(|word| word.count_ones()).sum());
/// assert_eq!(bits, 6400);
/// ```
#[doc(inline)]
pub use crate::__tuned as tuned;

#[doc(hidden)]
#[macro_export]
macro_rules! __tuned {
    ($simd:ident => $work:expr) => {{
        let level = $crate::fast::level();
        #[cfg(target_arch = "x86_64")]
        let result = {
            use $crate::fast::fearless_simd::Simd;
            match (level.as_avx2(), level.as_sse2()) {
                (Some(wide), _) => Simd::vectorize(wide, #[inline(always)] || { let $simd = wide; $work }),
                (None, Some(plain)) => Simd::vectorize(plain, #[inline(always)] || { let $simd = plain; $work }),
                (None, None) => unreachable!("every x86-64 CPU has SSE2"),
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = $crate::fast::fearless_simd::dispatch!(level, $simd => $work);
        result
    }};
    ($work:expr) => { $crate::__tuned!(_simd => $work) };
}
