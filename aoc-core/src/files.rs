//! The user's files: where they live, and how they are read.

pub mod answers;
pub mod document;
pub mod places;
pub mod samples;
pub mod text;
