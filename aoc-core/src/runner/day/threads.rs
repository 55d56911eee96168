//! The threads that a day may share its work among.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::{Context, Result};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Room for the deep recursion that puzzles invite. Only what is used takes memory.
pub const STACK_BYTES: usize = 256 << 20;
/// The name of the pool's threads.
const WORKER: &str = "day's worker";
const MOST: usize = 256;

/// The threads that `--threads` allows a day. The default is one for each core.
///
/// The calling thread is one of them. The others come from a pool, which starts on first use.
/// Waking them takes tens of microseconds, so they pay only on work that takes hundreds.
///
/// ```
/// use aoc_core::runner::Threads;
///
/// assert_eq!(Threads::default().map(&[1, 2, 3], |n| n * n), [1, 4, 9]);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Threads(Option<NonZero<usize>>);

impl Threads {
    /// How many there are.
    pub fn count(self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        self.0.map_or_else(|| MOST.min(*CORES), NonZero::get)
    }

    /// Runs `work` once for each thread, side by side, and gives the results.
    ///
    /// The runs should share out their work as they go, and none may wait for another to start.
    /// Where the system cannot start so many threads, those that it can take turns at the runs.
    ///
    /// # Panics
    ///
    /// If `work` does, once every run has ended.
    pub fn each<T: Send>(self, work: impl Fn() -> T + Sync) -> Vec<T> {
        let results = Mutex::new(Vec::new());
        self.run(&|| {
            let result = work();
            results.lock().unwrap_or_else(PoisonError::into_inner).push(result);
        });
        results.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// `work` of each item, in the items' order. A thread takes the next item when it is free.
    ///
    /// # Panics
    ///
    /// As [`each`](Self::each) does.
    pub fn map<I: Sync, T: Send>(self, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        let next = AtomicUsize::new(0);
        let shares = self.each(|| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            indices.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
        });
        let mut results: Vec<(usize, T)> = shares.into_iter().flatten().collect();
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn run(self, work: &(dyn Fn() + Sync)) {
        let helpers = self.count() - 1;
        let Some(pool) = pool(helpers) else {
            (0..=helpers).for_each(|_| work());
            return;
        };
        pool.in_place_scope(|scope| {
            (0..helpers).for_each(|_| scope.spawn(|_| work()));
            work();
        });
    }

    /// These threads if their number was given, or else `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }

    pub(crate) fn parse(text: &str) -> Result<Self> {
        let count = text.parse().ok().filter(|count: &NonZero<usize>| count.get() <= MOST);
        let count = count.with_context(|| format!("--threads takes a number from 1 to {MOST}"))?;
        Ok(Self(Some(count)))
    }
}

/// Whether this thread is of the pool, which hands any panic on to the thread that waits for it.
pub fn is_a_worker() -> bool {
    std::thread::current().name() == Some(WORKER)
}

/// The pool for `size` helpers, or `None` if there is to be no helper or none can be started.
fn pool(size: usize) -> Option<Arc<ThreadPool>> {
    static POOLS: Mutex<BTreeMap<usize, Option<Arc<ThreadPool>>>> = Mutex::new(BTreeMap::new());
    let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
    pools.entry(size).or_insert_with(|| start_pool(size).map(Arc::new)).clone()
}

fn start_pool(mut size: usize) -> Option<ThreadPool> {
    while size > 0 {
        let mut started = Vec::new();
        let builder = ThreadPoolBuilder::new().num_threads(size).spawn_handler(|helper| {
            let thread = std::thread::Builder::new().name(WORKER.into()).stack_size(STACK_BYTES);
            started.push(thread.spawn(|| helper.run())?);
            Ok(())
        });
        if let Ok(pool) = builder.build() {
            return Some(pool);
        }

        // The stacks have used up the address space, and the day needs some of that too.
        size = started.len() / 2;
        for thread in started {
            let _ = thread.join();
        }
    }
    None
}
