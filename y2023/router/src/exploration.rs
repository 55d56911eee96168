//! A record of all that the reference solver settled.

use std::time::Instant;

use anyhow::Result;
use aoc_core::grid::{Direction, Point};
use serde::Serialize;
use serde_json::{Value, json};
use y2023::day17::{City, Runs, reference};

const UNSETTLED: u32 = u32::MAX;

pub struct Exploration {
    pub city: City,
    pub runs: Runs,
    pub wavefront: Wavefront,
    /// The heat loss of each (block, direction, run).
    losses: Vec<u32>,
}

/// States are numbered from 1 in the order that they were settled.
#[derive(Serialize, Default)]
#[serde(rename_all = "camelCase")]
pub struct Wavefront {
    settled: u32,
    /// For each block, the numbers of its first and last states, or 0, and how many it has.
    first: Vec<u32>,
    last: Vec<u32>,
    count: Vec<u8>,
    /// For each heat loss, how many states cost no more.
    settled_by_loss: Vec<u32>,
    micros: u128,
}

impl Exploration {
    pub fn new(city: City, runs: Runs) -> Result<Self> {
        let blocks = city.blocks().cells().len();
        let mut front = Wavefront {
            first: vec![0; blocks],
            last: vec![0; blocks],
            count: vec![0; blocks],
            ..Wavefront::default()
        };
        let mut losses = vec![UNSETTLED; reference::possible_states(&city, runs) as usize];
        let start = Instant::now();
        reference::search(&city, runs, city.factory(), |crucible, loss| {
            let Some(block) = city.blocks().index_of(crucible.at) else { return };
            front.settled_by_loss.resize(loss as usize + 1, front.settled);
            front.settled += 1;
            front.settled_by_loss[loss as usize] = front.settled;
            if front.count[block] == 0 {
                front.first[block] = front.settled;
            }
            front.last[block] = front.settled;
            front.count[block] += 1;
            if let Some(heading) = crucible.heading {
                losses[slot(runs, block, heading) + crucible.run as usize - 1] = loss;
            }
        })?;
        front.micros = start.elapsed().as_micros();
        Ok(Self { city, runs, wavefront: front, losses })
    }

    /// For each direction, the heat loss of each run length that was settled. `None` outside the city.
    pub fn states_at(&self, at: Point) -> Option<Value> {
        let block = self.city.blocks().index_of(at)?;
        let heading = |heading: Direction| {
            let losses =
                &self.losses[slot(self.runs, block, heading)..][..self.runs.max() as usize];
            json!(
                losses.iter().map(|&loss| (loss != UNSETTLED).then_some(loss)).collect::<Vec<_>>()
            )
        };
        Some(Direction::ALL.into_iter().map(heading).collect())
    }
}

fn slot(runs: Runs, block: usize, heading: Direction) -> usize {
    (block * 4 + heading as usize) * runs.max() as usize
}
