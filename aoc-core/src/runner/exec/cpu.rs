//! The instruction set and the threads that the runner allows the fast solver on this thread.

use std::cell::Cell;

use fearless_simd::Level;

use crate::runner::day::{Settings, Solver, Threads};

#[derive(Clone, Copy, Default)]
struct Cpu {
    solver: Option<Solver>,
    threads: Threads,
}

thread_local! {
    static ALLOWED: Cell<Option<Cpu>> = const { Cell::new(None) };
    // What the day has asked for, which the report tells.
    static USED_LEVEL: Cell<Option<Level>> = const { Cell::new(None) };
    static USED_THREADS: Cell<bool> = const { Cell::new(false) };
}

/// The instruction set to `dispatch!` on: the one that `--solver` names, or else the CPU's best.
///
/// Ask on the thread that the part was called on, and hand the result to any others.
#[inline]
pub fn level() -> Level {
    let level = match ALLOWED.get().and_then(|cpu| cpu.solver) {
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

/// What some work asked for.
pub(super) struct Used {
    pub instruction_set: Option<&'static str>,
    pub threads: bool,
}

/// Does `work` with the choices of `settings` in force.
pub(super) fn allow<T>(settings: &Settings, work: impl FnOnce() -> T) -> (T, Used) {
    let outer = ALLOWED.replace(Some(Cpu { solver: settings.solver, threads: settings.threads }));
    let result = work();
    ALLOWED.set(outer);

    let level = USED_LEVEL.take();
    let instruction_set = level.and_then(|level| Solver::Vector(level).instruction_set());
    (result, Used { instruction_set, threads: USED_THREADS.take() })
}
