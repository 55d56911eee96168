//! Part 2 for any network, where the least common multiple may be wrong.
//!
//! Once a ghost starts the list of turns on a node where it has started the list before, it must do
//! the same again for ever. So its walk is a lead-in and then a loop, and each arrival in the loop
//! comes back with the loop's period. We call such a rule a `Rhythm`.
//!
//! A ghost that arrives at 1, 3, 5… and one that arrives at 2, 5, 8… meet at 5, 11, 17…, which is
//! whenever step ÷ 6 leaves 5. `math::chinese_remainder` joins two rhythms into one like that, or
//! finds that they never meet.

use aoc_core::prelude::*;

use super::{MOST_STEPS, Map};

const MOST_ARRIVALS: usize = 1_000_000;

struct Ghost {
    /// The steps before its loop begins.
    lead_in: i64,
    period: i64,
    /// The steps that end on a goal, up to the end of its first time round the loop.
    arrivals: Vec<i64>,
}

/// The steps that leave `remainder` when they are divided by `period`.
#[derive(Clone, Copy)]
struct Rhythm {
    remainder: i64,
    period: i64,
}

pub fn steps_until_all_arrive(map: &Map) -> Result<i64> {
    let ghosts = walk_the_ghosts(map)?;
    let last_to_loop =
        ghosts.iter().max_by_key(|ghost| ghost.lead_in).context("no node ends in A")?;

    // Rhythms hold only inside the loops, so first try the early arrivals one by one.
    for &step in &last_to_loop.arrivals {
        if ghosts.iter().all(|ghost| ghost.arrives_at(step)) {
            return Ok(step);
        }
    }

    let every_step = Rhythm { remainder: 0, period: 1 };
    let mut together = vec![every_step];
    for ghost in &ghosts {
        together = in_common(&together, &ghost.rhythms())?;
    }
    let meetings = together.iter().filter_map(|rhythm| rhythm.first_after(last_to_loop.lead_in));
    meetings.min().context("the ghosts never all arrive at once")
}

fn walk_the_ghosts(map: &Map) -> Result<Vec<Ghost>> {
    let mut ghosts = Vec::new();
    let mut steps = 0;
    let mut arrivals = 0;
    for start in map.ghosts() {
        let ghost = walk_until_it_loops(map, start)?;
        steps += ghost.lead_in + ghost.period;
        arrivals += ghost.arrivals.len();
        must_be_within_limits(steps, arrivals)?;
        ghosts.push(ghost);
    }
    Ok(ghosts)
}

fn walk_until_it_loops(map: &Map, start: usize) -> Result<Ghost> {
    // For each node where the ghost has started the list of turns, the step at which it did.
    let mut started_at: FastMap<usize, i64> = FastMap::default();
    let mut arrivals = Vec::new();
    let mut at = start;
    let mut step = 0;

    while !started_at.contains_key(&at) {
        started_at.insert(at, step);
        for turn in map.turns.chars() {
            at = map.next(at, turn);
            step += 1;
            if map.name(at).ends_with('Z') {
                arrivals.push(step);
            }
            must_be_within_limits(step, arrivals.len())?;
        }
    }

    let lead_in = started_at[&at];
    Ok(Ghost { lead_in, period: step - lead_in, arrivals })
}

/// The rhythms of the steps that fit both one of `ours` and one of `theirs`.
fn in_common(ours: &[Rhythm], theirs: &[Rhythm]) -> Result<Vec<Rhythm>> {
    ensure!(
        ours.len().saturating_mul(theirs.len()) <= MOST_ARRIVALS,
        "the arrivals combine in more than the limit of {MOST_ARRIVALS} ways"
    );
    let mut common = Vec::new();
    for one in ours {
        for other in theirs {
            let both = [(one.remainder, one.period), (other.remainder, other.period)];
            // Two rhythms may never meet, such as the odd steps and the even ones.
            if let Some((remainder, period)) = math::chinese_remainder(both)? {
                common.push(Rhythm { remainder, period });
            }
        }
    }
    Ok(common)
}

fn must_be_within_limits(steps: i64, arrivals: usize) -> Result<()> {
    ensure!(steps <= MOST_STEPS, "the walks do not repeat within the limit of {MOST_STEPS} steps");
    ensure!(arrivals <= MOST_ARRIVALS, "the walks pass the limit of {MOST_ARRIVALS} arrivals");
    Ok(())
}

impl Ghost {
    fn arrives_at(&self, step: i64) -> bool {
        // Take whole loops off, to land in the stretch that was walked. That includes the last
        // step of the first lap, so the 1 keeps that step from counting as a lap to take off.
        let laps = (step - self.lead_in - 1).max(0) / self.period;
        self.arrivals.binary_search(&(step - laps * self.period)).is_ok()
    }

    /// One for each arrival inside its loop.
    fn rhythms(&self) -> Vec<Rhythm> {
        let in_the_loop = self.arrivals.iter().filter(|&&step| step > self.lead_in);
        in_the_loop
            .map(|step| Rhythm { remainder: step % self.period, period: self.period })
            .collect()
    }
}

impl Rhythm {
    /// It is `None` if that step does not fit in 64 bits.
    fn first_after(self, step: i64) -> Option<i64> {
        let earliest = step + 1;
        let wait = (self.remainder - earliest).rem_euclid(self.period);
        earliest.checked_add(wait)
    }
}
