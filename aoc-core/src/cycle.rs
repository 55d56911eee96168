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

/// The value of item `n`, from 0, where each state decides the next and how much the value grows.
///
/// Each item is a state and a running total, such as the top of a tower and its height. The result
/// is `None` if the items end before either that one or a repeat, or if it does not fit.
///
/// ```
/// // A clock's hand, and how far it has gone: 5 hours a step from an even hour, and otherwise 3.
/// let moves = std::iter::successors(Some((0, 0)), |&(hour, gone)| {
///     let step = if hour % 2 == 0 { 5 } else { 3 };
///     Some(((hour + step) % 12, gone + step))
/// });
/// assert_eq!(aoc_core::cycle::nth_value(moves, 1_000_000_000_001), Some(4_000_000_000_005));
/// ```
pub fn nth_value<S: Eq + Hash>(items: impl IntoIterator<Item = (S, i64)>, n: u64) -> Option<i64> {
    let mut first_seen = FastMap::default();
    let mut values: Vec<i64> = Vec::new();
    for (now, (state, value)) in (0..).zip(items) {
        if now == n {
            return Some(value);
        }
        if let Some(first) = first_seen.insert(state, now) {
            let laps = (n - first) / (now - first);
            let same_place = first + (n - first) % (now - first);
            let gain = i128::from(value) - i128::from(values[first as usize]);
            let gained = gain.checked_mul(laps.into())?;
            return gained.checked_add(values[same_place as usize].into())?.try_into().ok();
        }
        values.push(value);
    }
    None
}
