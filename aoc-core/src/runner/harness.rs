//! Makes a year's tests from its samples and generators, so that no day writes them by hand.
//!
//! The standard harness cannot mark a test as ignored at run time, and a sample with nothing to
//! check must not show as passed.

mod agreement;
mod by_hand;
mod compare;
mod damage;
mod mistakes;
mod samples;
mod trial;
mod trials;
mod watch;
