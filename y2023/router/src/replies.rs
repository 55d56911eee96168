//! The JSON that each route answers with. `web/api.js` has the same types for the page.

use anyhow::Result;
use aoc_core::grid::Point;
use serde::Serialize;
use y2023::day17::{City, Route, Runs};

/// From `/api/parse` and `/api/hill`: a grid, as a string of digits for each row.
#[derive(Serialize)]
pub struct Rows(Vec<String>);

impl Rows {
    pub fn of(city: &City) -> Self {
        let text = city.blocks().to_string();
        Self(text.lines().map(str::to_owned).collect())
    }
}

/// From `/api/cities`, which gives a list of them.
#[derive(Serialize)]
#[serde(untagged)]
pub enum ListedCity {
    Usable { name: &'static str, rows: Rows },
    Unusable { name: &'static str, error: String },
}

impl ListedCity {
    pub fn new(name: &'static str, city: &Result<City>) -> Self {
        match city {
            Ok(city) => Self::Usable { name, rows: Rows::of(city) },
            Err(cause) => Self::Unusable { name, error: format!("{cause:#}") },
        }
    }
}

/// From `/api/route`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// `None` if no route is legal.
    pub best: Option<DrawnRoute>,
    /// What a search over the blocks alone finds, if that was asked for.
    pub over_blocks: Option<DrawnRoute>,
    /// How many states the city has under these rules.
    pub possible: u64,
    /// How long it took to find `best`.
    pub micros: u128,
}

/// A route as its straight runs.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DrawnRoute {
    heat_loss: u32,
    runs: Vec<StraightRun>,
}

/// Where a run ends, and whether the rules allow its length.
#[derive(Serialize)]
struct StraightRun {
    x: i64,
    y: i64,
    legal: bool,
}

impl DrawnRoute {
    pub fn new(route: &Route, rules: Runs) -> Self {
        let legal_lengths = rules.min()..=rules.max();
        let mut end = Point::ORIGIN;
        let mut runs = Vec::new();

        for moves in route.moves.chunk_by(|a, b| a == b) {
            end += moves[0] * moves.len() as i64;
            let legal = legal_lengths.contains(&(moves.len() as u32));
            runs.push(StraightRun { x: end.x, y: end.y, legal });
        }

        Self { heat_loss: route.heat_loss, runs }
    }
}

/// From `/api/wavefront`. States are numbered from 1 in the order that they were settled.
#[derive(Serialize, Default, Clone)]
#[serde(rename_all = "camelCase")]
pub struct Wavefront {
    pub settled: u32,
    /// For each block, the numbers of its first and last states, or 0, and how many it has.
    pub first: Vec<u32>,
    pub last: Vec<u32>,
    pub count: Vec<u8>,
    /// For each heat loss, how many states cost no more.
    pub settled_by_loss: Vec<u32>,
    pub micros: u128,
}

/// From `/api/states`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BlockStates {
    pub is_start: bool,
    /// By heading, clockwise from up, and then by run length. `None` was not settled.
    pub by_heading: [Vec<Option<SettledState>>; 4],
}

#[derive(Serialize)]
pub struct SettledState {
    pub loss: usize,
    /// Its place in the order of settling.
    pub number: u32,
}
