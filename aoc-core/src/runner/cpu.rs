//! The instruction set and the threads that the runner allows the fast solver on this thread.

use std::cell::Cell;

use fearless_simd::Level;

use super::{Solver, Threads};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cpu {
    /// What `--solver` named, unless that was `auto`.
    pub named: Option<Solver>,
    pub threads: Threads,
}

thread_local! {
    static ALLOWED: Cell<Option<Cpu>> = const { Cell::new(None) };
    // What the day has asked for, which the report tells.
    static USED_LEVEL: Cell<Option<Level>> = const { Cell::new(None) };
    static USED_AVX512: Cell<bool> = const { Cell::new(false) };
    static USED_THREADS: Cell<bool> = const { Cell::new(false) };
}

/// The instruction set to `dispatch!` on: the one that `--solver` names, or else the CPU's best.
///
/// Ask on the thread that the part was called on, and hand the result to any others.
#[inline]
pub fn level() -> Level {
    let level = match ALLOWED.get().and_then(|cpu| cpu.named) {
        Some(Solver::Vector(level)) => level,
        Some(Solver::Reference) | None => Level::new(),
    };
    USED_LEVEL.set(Some(level));
    level
}

/// The threads that `--threads` allows. Ask on the thread that the part was called on.
#[inline]
pub fn threads() -> Threads {
    USED_THREADS.set(true);
    ALLOWED.get().unwrap_or_default().threads
}

/// Whether the CPU has AVX-512 F and BW, and `--solver` names nothing narrower.
///
/// This includes the Xeons before Ice Lake, whose [`level`] is only AVX2.
#[cfg(target_arch = "x86_64")]
#[doc(hidden)]
pub fn may_use_avx512() -> bool {
    let is_auto = ALLOWED.get().is_none_or(|cpu| cpu.named.is_none());
    let is_there = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
    let may = is_there && (is_auto || level().as_avx512().is_some());
    USED_AVX512.set(may);
    may
}

/// What some work asked for.
pub(super) struct Used {
    pub instruction_set: Option<&'static str>,
    pub threads: bool,
}

impl Cpu {
    /// Does `work` with these choices in force.
    pub fn allow<T>(self, work: impl FnOnce() -> T) -> (T, Used) {
        let outer = ALLOWED.replace(Some(self));
        let result = work();
        ALLOWED.set(outer);

        let level = USED_LEVEL.take().and_then(|level| Solver::Vector(level).instruction_set());
        let instruction_set = if USED_AVX512.take() { Some("avx512") } else { level };
        (result, Used { instruction_set, threads: USED_THREADS.take() })
    }
}
