//! A scratch copy of the player's folders, in which their input file can hold a test input.

mod candidates;
mod neighbourhood;
mod saving;
mod scratch;

pub use candidates::likeliest_first;
pub use neighbourhood::Neighbourhood;
pub use saving::Saving;
pub use scratch::Scratch;
