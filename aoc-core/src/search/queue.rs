//! Priority queues that rely on a search never going back to a lower priority.
//!
//! An inconsistent A* estimate can ask for one. Both queues then raise it to the current priority,
//! which never exceeds the best route's cost, so the first goal to come out is still a best one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Holds the numbers of a trail's visits.
pub trait Queue {
    fn new() -> Self;
    fn push(&mut self, priority: u64, visit: u32);
    fn pop(&mut self) -> Option<u32>;
}

/// A radix heap: an entry waits in the bin of the highest bit where it differs from `now`.
#[derive(Debug)]
pub struct Radix {
    now: u64,
    due: Vec<u32>,
    bins: [Vec<(u64, u32)>; 64],
}

impl Queue for Radix {
    fn new() -> Self {
        Self { now: 0, due: Vec::new(), bins: [const { Vec::new() }; 64] }
    }

    #[inline]
    fn push(&mut self, priority: u64, visit: u32) {
        if priority <= self.now {
            self.due.push(visit);
        } else {
            self.bins[(priority ^ self.now).ilog2() as usize].push((priority, visit));
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.due.pop().or_else(|| self.advance())
    }
}

impl Radix {
    fn advance(&mut self) -> Option<u32> {
        let lowest = self.bins.iter().position(|bin| !bin.is_empty())?;
        let mut bin = std::mem::take(&mut self.bins[lowest]);
        self.now = bin.iter().map(|&(priority, _)| priority).min()?;
        // These agree with the new `now` from this bin's bit up, so each moves to a lower bin.
        for (priority, visit) in bin.drain(..) {
            self.push(priority, visit);
        }
        self.bins[lowest] = bin;
        self.due.pop()
    }
}

/// The most buckets that the ring grows to. Longer steps wait in a heap.
const LONGEST_RING: u64 = 1 << 12;

/// A ring with one bucket for each priority from `now` on. Its length is a power of two.
#[derive(Debug)]
pub struct Buckets {
    now: u64,
    ring: Vec<Vec<u32>>,
    in_ring: usize,
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Queue for Buckets {
    fn new() -> Self {
        Self { now: 0, ring: vec![Vec::new(); 16], in_ring: 0, far: BinaryHeap::new() }
    }

    #[inline]
    fn push(&mut self, priority: u64, visit: u32) {
        let priority = priority.max(self.now);
        if priority - self.now < self.ring.len() as u64 {
            self.bucket(priority).push(visit);
            self.in_ring += 1;
        } else {
            self.push_beyond(priority, visit);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        loop {
            if let Some(visit) = self.bucket(self.now).pop() {
                self.in_ring -= 1;
                return Some(visit);
            }
            match self.far.peek() {
                Some(&Reverse((priority, visit))) if priority == self.now || self.in_ring == 0 => {
                    self.far.pop();
                    self.now = priority;
                    return Some(visit);
                }
                None if self.in_ring == 0 => return None,
                _ => self.now += 1,
            }
        }
    }
}

impl Buckets {
    #[inline]
    fn bucket(&mut self, priority: u64) -> &mut Vec<u32> {
        let slot = priority as usize & (self.ring.len() - 1);
        &mut self.ring[slot]
    }

    #[cold]
    fn push_beyond(&mut self, priority: u64, visit: u32) {
        let step = priority - self.now;
        if step >= LONGEST_RING {
            return self.far.push(Reverse((priority, visit)));
        }
        let longer = vec![Vec::new(); (step as usize + 1).next_power_of_two()];
        let mut old = std::mem::replace(&mut self.ring, longer);
        let first = self.now as usize & (old.len() - 1);
        old.rotate_left(first);
        for (ahead, bucket) in (0..).zip(old) {
            *self.bucket(self.now + ahead) = bucket;
        }
        self.push(priority, visit);
    }
}
