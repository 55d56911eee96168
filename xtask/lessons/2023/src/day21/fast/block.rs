//! The distances of one block's plots, and how many plots that makes in all its copies.

const EVEN_BITS: u64 = u64::MAX / 3;

/// A block, seen from one corner.
pub struct Block {
    /// The plots that count, in order of the steps back that they need.
    finds: Vec<Find>,
    /// All of them, at an even distance and at an odd one.
    totals: [u64; 2],
    farthest: usize,
}

/// Up to 64 plots of one row, each one step further than the bit before.
struct Find {
    plots: u64,
    distance: usize,
}

impl Block {
    #[inline(always)]
    pub fn with_room_for(finds: usize) -> Self {
        Self { finds: Vec::with_capacity(finds), totals: [0; 2], farthest: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, plots: u64, distance: usize) {
        self.totals[distance % 2] += u64::from((plots & EVEN_BITS).count_ones());
        self.totals[1 - distance % 2] += u64::from((plots & !EVEN_BITS).count_ones());
        self.farthest = self.farthest.max(distance + 63 - (plots | 1).leading_zeros() as usize);
        self.finds.push(Find { plots, distance });
    }

    pub fn plots_after(&self, steps: usize) -> u64 {
        if steps >= self.farthest {
            return self.totals[steps % 2];
        }
        let count = |find: &Find| {
            let Some(spare) = steps.checked_sub(find.distance) else { return 0 };
            let near_enough = u64::MAX >> (63 - spare.min(63));
            u64::from((find.plots & near_enough & EVEN_BITS << (spare % 2)).count_ones())
        };
        self.finds.iter().map(count).sum()
    }

    /// There are `n + 1` copies of a block that are `n` gardens further away than the first.
    pub fn in_all_copies(&self, steps: usize, size: usize) -> u128 {
        let plots = |n: usize| u128::from(self.plots_after(steps.saturating_sub(n * size)));
        let rim = |filled: usize| {
            (filled..=steps / size).map(|n| (n as u128 + 1) * plots(n)).sum::<u128>()
        };

        // The nearer copies are filled, and differ only in which plots are even.
        let filled = steps.saturating_sub(self.farthest) / size;
        let even = filled.div_ceil(2) as u128;
        let odd = filled as u128 / 2;

        // The copies at even n are 1 + 3 + 5 + …, and those at odd n are 2 + 4 + 6 + ….
        even * even * plots(0) + odd * (odd + 1) * plots(1) + rim(filled)
    }
}
