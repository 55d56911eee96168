//! Priority queues that rely on a search never going back to a lower priority.
//!
//! An inconsistent A* estimate can ask for one. Both queues then raise it to the current priority,
//! which never exceeds the best route's cost, so the first goal to come out is still a best one.

use std::collections::BTreeMap;

pub trait Queue<T> {
    fn push(&mut self, priority: u64, item: T);
    fn pop(&mut self) -> Option<T>;
}

/// A choice of queue, made before the type of its items is known.
pub trait Discipline {
    fn queue<T>() -> impl Queue<T>;
}

pub struct Radix;

impl Discipline for Radix {
    fn queue<T>() -> impl Queue<T> {
        RadixHeap { now: 0, due: Vec::new(), bins: [const { Vec::new() }; 64] }
    }
}

/// An item waits in the bin of the highest bit where its priority differs from `now`.
struct RadixHeap<T> {
    now: u64,
    due: Vec<T>,
    bins: [Vec<(u64, T)>; 64],
}

impl<T> Queue<T> for RadixHeap<T> {
    #[inline]
    fn push(&mut self, priority: u64, item: T) {
        if priority <= self.now {
            self.due.push(item);
        } else {
            self.bins[(priority ^ self.now).ilog2() as usize].push((priority, item));
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<T> {
        if self.due.is_empty() {
            self.advance();
        }
        self.due.pop()
    }
}

impl<T> RadixHeap<T> {
    fn advance(&mut self) {
        let Some(lowest) = self.bins.iter().position(|bin| !bin.is_empty()) else { return };
        let mut bin = std::mem::take(&mut self.bins[lowest]);
        self.now = bin.iter().fold(u64::MAX, |least, &(priority, _)| least.min(priority));
        // These agree with the new `now` from this bin's bit up, so each moves to a lower bin.
        for (priority, item) in bin.drain(..) {
            self.push(priority, item);
        }
        self.bins[lowest] = bin;
    }
}

pub struct Buckets;

impl Discipline for Buckets {
    fn queue<T>() -> impl Queue<T> {
        Ring { now: 0, buckets: vec_of_empties(16), len: 0, far: BTreeMap::new() }
    }
}

/// The most buckets that the ring grows to.
const LONGEST_RING: u64 = 1 << 12;

/// One bucket for each priority from `now` on. Their number is a power of two.
struct Ring<T> {
    now: u64,
    buckets: Vec<Vec<T>>,
    len: usize,
    /// What was too far ahead for the ring.
    far: BTreeMap<u64, Vec<T>>,
}

impl<T> Queue<T> for Ring<T> {
    #[inline]
    fn push(&mut self, priority: u64, item: T) {
        let priority = priority.max(self.now);
        self.len += 1;
        if priority - self.now < self.buckets.len() as u64 {
            self.bucket(priority).push(item);
        } else {
            self.place_beyond(priority).push(item);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<T> {
        if self.bucket(self.now).is_empty() {
            self.advance();
        }
        self.len = self.len.checked_sub(1)?;
        self.bucket(self.now).pop()
    }
}

impl<T> Ring<T> {
    #[inline]
    fn bucket(&mut self, priority: u64) -> &mut Vec<T> {
        let slot = priority as usize & (self.buckets.len() - 1);
        &mut self.buckets[slot]
    }

    fn advance(&mut self) {
        let mut ahead =
            (1..self.buckets.len() as u64).filter_map(|step| self.now.checked_add(step));
        let wrap = self.buckets.len() - 1;
        let near = ahead.find(|&priority| !self.buckets[priority as usize & wrap].is_empty());
        self.now =
            near.into_iter().chain(self.far.keys().next().copied()).min().unwrap_or(self.now);
        if let Some(items) = self.far.remove(&self.now) {
            self.bucket(self.now).extend(items);
        }
    }

    #[cold]
    fn place_beyond(&mut self, priority: u64) -> &mut Vec<T> {
        let step = priority - self.now;
        if step >= LONGEST_RING {
            return self.far.entry(priority).or_default();
        }
        let longer = vec_of_empties((step as usize + 1).next_power_of_two());
        let mut old = std::mem::replace(&mut self.buckets, longer);
        let first = self.now as usize & (old.len() - 1);
        old.rotate_left(first);
        for (ahead, bucket) in (0..).zip(old) {
            *self.bucket(self.now.wrapping_add(ahead)) = bucket;
        }
        self.bucket(priority)
    }
}

fn vec_of_empties<T>(len: usize) -> Vec<Vec<T>> {
    std::iter::repeat_with(Vec::new).take(len).collect()
}
