//! Grids, searches and a day runner for Advent of Code.
//!
//! - [`grid`]: points, directions and a bounds-safe grid.
//! - [`parse`]: numbers from text, and errors that point at their place in it.
//! - [`search`]: breadth-first, Dijkstra, A* and tree walks, over any state.
//! - [`runner`]: the [`day!`] declaration and a year's command line.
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

pub mod grid;
pub mod parse;
pub mod runner;
pub mod search;

/// What an ordinary day needs, in one import.
pub mod prelude {
    pub use std::collections::{HashMap, HashSet, VecDeque};

    pub use anyhow::{Context, Error, Result, anyhow, bail, ensure};

    pub use crate::day;
    pub use crate::grid::{Direction, Grid, Point};
    pub use crate::parse::{ParseError, blocks, number, numbers};
    pub use crate::runner::unsolved;
    pub use crate::search::{Route, Search, astar, bfs, costs, dijkstra, distances, tree};
}
