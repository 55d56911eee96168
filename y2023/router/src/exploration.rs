//! A record of all that the reference solver settled.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use anyhow::{Result, ensure};
use aoc_core::grid::{Direction, Point};
use y2023::day17::{City, Runs, reference};

use crate::replies::{BlockStates, SettledState, Wavefront};

/// The latest search is kept, so that moving the selection searches nothing again. Its lock also
/// keeps these large searches to one at a time.
#[derive(Default)]
pub struct LatestExploration(Mutex<Option<Exploration>>);

impl LatestExploration {
    /// What `reader` takes from the search of this city under these rules.
    pub fn read<T>(
        &self,
        city: City,
        runs: Runs,
        abandoned: &AtomicBool,
        reader: impl FnOnce(&Exploration) -> T,
    ) -> Result<T> {
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        ensure!(!abandoned.load(Ordering::Relaxed), "the search was abandoned");

        // An old search that does not fit is freed here, before the new one takes its memory.
        let reusable = latest.take().filter(|old| old.runs == runs && old.city == city);
        let exploration = match reusable {
            Some(old) => old,
            None => Exploration::new(city, runs, abandoned)?,
        };

        Ok(reader(latest.insert(exploration)))
    }
}

pub struct Exploration {
    city: City,
    runs: Runs,
    pub wavefront: Wavefront,
    /// The number of each (block, direction, run), or 0 if it was not settled.
    numbers: Vec<u32>,
}

impl Exploration {
    /// Gives up with an error once the search is `abandoned`.
    fn new(city: City, runs: Runs, abandoned: &AtomicBool) -> Result<Self> {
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
    pub fn states_at(&self, at: Point) -> Option<BlockStates> {
        let block = self.city.blocks().index_of(at)?;
        let state = |&number: &u32| {
            let loss = self.wavefront.settled_by_loss.partition_point(|&settled| settled < number);
            (number > 0).then_some(SettledState { loss, number })
        };
        let by_heading = Direction::ALL.map(|heading| {
            let numbers =
                &self.numbers[slot(self.runs, block, heading)..][..self.runs.max() as usize];
            numbers.iter().map(state).collect::<Vec<_>>()
        });
        Some(BlockStates { is_start: at == Point::ORIGIN, by_heading })
    }
}

fn slot(runs: Runs, block: usize, heading: Direction) -> usize {
    (block * 4 + heading as usize) * runs.max() as usize
}
