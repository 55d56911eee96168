//! Grids, searches and a day runner for Advent of Code.
//!
//! - [`parse`]: numbers, words and whole lines from text, and errors that point at their place.
//! - [`grid`]: points, directions, a bounds-safe grid, and a flat one for speed.
//! - [`search`]: breadth-first, Dijkstra, A*, all best routes and tree walks, over any state.
//! - [`math`], [`ranges`], [`cycle`], [`Memo`], [`UnionFind`] and [`letters`]: what puzzles ask for year after year.
//! - [`runner`]: the [`day!`] declaration and a year's command line.
//! - [`fast`] and [`generate`]: what a day's fast solver and its generator are written with.
//!
//! A day imports the [`prelude`]:
//!
//! ```
//! use aoc_core::prelude::*;
//!
//! let maze = Grid::chars("S.#\n#.#\n#.E")?;
//! let open = |&at: &Point| maze.neighbours(at).filter(|&next| maze[next] != '#');
//! let route = bfs(maze.find('S'), open, |&at| maze[at] == 'E').context("no way out")?;
//! assert_eq!(route.cost, 4);
//! # anyhow::Ok(())
//! ```

#![warn(missing_docs)]
#![warn(clippy::pedantic)]
// Errors are described where they are worth it, a forgotten result of a pure function is plain to
// see, casts are between indices and coordinates that are checked already, and the hot paths
// that insist on inlining were measured.
#![allow(
    clippy::cast_lossless,
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    clippy::inline_always,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use
)]

pub mod cycle;
pub mod fast;
pub mod generate;
pub mod grid;
mod integer;
pub mod math;
mod memo;
pub mod parse;
pub mod ranges;
pub mod runner;
pub mod search;
mod union_find;

pub use integer::Integer;
pub use memo::Memo;
pub use union_find::UnionFind;

/// The capital letters that some puzzles draw as their answer.
///
/// A part may simply return its picture, since the runner and `submit` read it by themselves.
///
/// ```
/// let picture = "#..# ###\n#..#  #\n####  #\n#..#  #\n#..#  #\n#..# ###";
/// assert_eq!(aoc_core::letters::read(picture)?, "HI");
/// # anyhow::Ok(())
/// ```
pub mod letters {
    pub use aoc_common::letters::read;
}

/// A `HashMap` with a hash that is several times quicker on small keys. Make one with `default`.
///
/// ```
/// let mut counts = aoc_core::FastMap::default();
/// *counts.entry('a').or_insert(0) += 1;
/// assert_eq!(counts[&'a'], 1);
/// ```
pub type FastMap<K, V> = rustc_hash::FxHashMap<K, V>;

/// A `HashSet` with the hash of [`FastMap`].
pub type FastSet<T> = rustc_hash::FxHashSet<T>;

/// What an ordinary day needs, in one import.
pub mod prelude {
    pub use std::collections::{HashMap, HashSet, VecDeque};

    pub use anyhow::{Context, Error, Result, anyhow, bail, ensure};

    pub use crate::grid::{ByteGrid, Direction, Grid, Point, Point3};
    pub use crate::parse::{ParseError, Scanner, blocks, number, numbers};
    pub use crate::runner::unsolved;
    pub use crate::search::{
        Route, Search, astar, best_routes, bfs, costs, dijkstra, distances, tree,
    };
    pub use crate::{FastMap, FastSet, UnionFind, cycle, day, debugln, letters, math, parse};
}
