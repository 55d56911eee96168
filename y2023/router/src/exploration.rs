//! A record of all that the reference solver settled.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::{Result, ensure};
use aoc_core::grid::{Direction, Point};
use serde::Serialize;
use serde_json::{Value, json};
use y2023::day17::{City, Runs, reference};

pub struct Exploration {
    pub city: City,
    pub runs: Runs,
    pub wavefront: Wavefront,
    /// The number of each (block, direction, run), or 0 if it was not settled.
    numbers: Vec<u32>,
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
    /// Gives up with an error once the search is `abandoned`.
    pub fn new(city: City, runs: Runs, abandoned: &AtomicBool) -> Result<Self> {
        let stop = || abandoned.load(Ordering::Relaxed);
        let blocks = city.blocks().cells().len();
        let mut front = Wavefront {
            first: vec![0; blocks],
            last: vec![0; blocks],
            count: vec![0; blocks],
            ..Wavefront::default()
        };
        let mut numbers = vec![0; reference::possible_states(&city, runs) as usize];
        let start = Instant::now();
        reference::search_unless(&city, runs, city.factory(), stop, |crucible, loss| {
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
                numbers[slot(runs, block, heading) + crucible.run as usize - 1] = front.settled;
            }
        })?;
        ensure!(!stop(), "the search was abandoned");
        front.micros = start.elapsed().as_micros();
        Ok(Self { city, runs, wavefront: front, numbers })
    }

    /// The states of a block that were settled, by direction and run length. `None` outside the city.
    pub fn states_at(&self, at: Point) -> Option<Value> {
        let block = self.city.blocks().index_of(at)?;
        let state = |&number: &u32| {
            let loss = self.wavefront.settled_by_loss.partition_point(|&settled| settled < number);
            (number > 0).then(|| json!({ "loss": loss, "number": number }))
        };
        let by_heading = Direction::ALL.map(|heading| {
            let numbers =
                &self.numbers[slot(self.runs, block, heading)..][..self.runs.max() as usize];
            numbers.iter().map(state).collect::<Vec<_>>()
        });
        Some(json!({ "isStart": at == Point::ORIGIN, "byHeading": by_heading }))
    }
}

fn slot(runs: Runs, block: usize, heading: Direction) -> usize {
    (block * 4 + heading as usize) * runs.max() as usize
}
