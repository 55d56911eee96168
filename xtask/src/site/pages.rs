//! Parsers of what the site sends. All text leaves them with no terminal commands in it.

pub mod article;
pub mod calendar;
pub mod html;
pub mod leaderboard;
pub mod puzzle;
pub mod verdict;
