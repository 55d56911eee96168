//! Skipping ahead in something that repeats.
//!
//! Whole states are compared, so two that merely hash or score alike are never confused. Every
//! state up to the first repeat is kept in memory.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use crate::FastMap;

/// The state after `steps` applications of `step`, which must depend on the state alone.
///
/// ```
/// let doubled = aoc_core::cycle::state_after(1, 1_000_000_000, |n| n * 2 % 1000);
/// assert_eq!(doubled, 376);
/// ```
pub fn state_after<S: Clone + Eq + Hash>(start: S, steps: u64, mut step: impl FnMut(&S) -> S) -> S {
    let mut state = start;
    let states = (0..).map(|taken: u64| {
        if taken > 0 {
            state = step(&state);
        }
        state.clone()
    });
    nth(states, steps).unwrap_or(state)
}

/// Item `n` of `states`, from 0, where each state decides the next.
///
/// It is `None` if the states end before either that item or a repeat, so `take` limits the work.
///
/// ```
/// use aoc_core::cycle::nth;
///
/// assert_eq!(nth("xyabcabc".chars(), 1_000_001), Some('a'));
/// assert_eq!(nth((0..).take(1000), 1_000_001), None);
/// ```
pub fn nth<S: Eq + Hash>(states: impl IntoIterator<Item = S>, n: u64) -> Option<S> {
    // Growing the map would hash every state again.
    let mut seen = FastMap::with_capacity_and_hasher(200, rustc_hash::FxBuildHasher);
    for (now, state) in (0..).zip(states) {
        if now == n {
            return Some(state);
        }
        let first = match seen.entry(state) {
            Entry::Vacant(new) => *new.insert(now),
            Entry::Occupied(old) => *old.get(),
        };
        if first < now {
            let same = first + (n - first) % (now - first);
            return seen.into_iter().find_map(|(state, time)| (time == same).then_some(state));
        }
    }
    None
}
