//! One module a command.

pub mod counterexample;
pub mod diagnose;
pub mod doctor;
pub mod fetch;
pub mod hint;
pub mod leaderboard;
pub mod login;
pub mod logout;
pub mod new;
pub mod read;
pub mod remove;
pub mod samples;
pub mod stars;
pub mod submit;
pub mod time;
pub mod verify;
