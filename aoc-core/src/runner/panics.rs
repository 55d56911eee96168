//! A panic in a day is one more way for it to fail.

use std::any::Any;
use std::cell::Cell;
use std::fmt::{self, Display};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

/// The error of a day that panicked.
#[derive(Debug)]
pub struct Panic {
    message: String,
    /// Known only under [`Year::main`](super::Year::main), which may set the process's panic hook.
    place: Option<String>,
}

thread_local! {
    /// Whether this thread's panics are sure to be caught and reported.
    static QUIET: Cell<bool> = const { Cell::new(false) };
}

/// A worker's panic comes before that of the thread which waits for it, and is the one that matters.
static FIRST: Mutex<Option<Panic>> = Mutex::new(None);

fn first() -> MutexGuard<'static, Option<Panic>> {
    FIRST.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Notes where panics happen, and keeps caught ones quiet unless a backtrace is wanted.
pub(super) fn capture() {
    let standard = panic::take_hook();
    let backtrace = std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(ToString::to_string);
        first().get_or_insert(Panic { place, ..Panic::of(panic.payload()) });
        if backtrace || !QUIET.get() {
            standard(panic);
        }
    }));
}

/// Drops a panic that the day has dealt with by itself.
pub(super) fn forget() {
    first().take();
}

/// For a thread whose panics all end up in [`catch`].
pub(super) fn hush_this_thread() {
    QUIET.set(true);
}

/// Like [`catch`], and no panic inside is printed.
pub(super) fn quietly<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let outer = QUIET.replace(true);
    let result = catch(work);
    QUIET.set(outer);
    result
}

pub(super) fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| Err(caught(&*payload)))
}

fn caught(payload: &(dyn Any + Send)) -> anyhow::Error {
    first().take().unwrap_or_else(|| Panic::of(payload)).into()
}

impl Panic {
    fn of(payload: &(dyn Any + Send)) -> Self {
        let literal = payload.downcast_ref::<&str>().copied();
        let message = literal.or(payload.downcast_ref::<String>().map(String::as_str));
        Self { message: message.unwrap_or("no message").into(), place: None }
    }
}

impl Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "panicked at {place}: {}", self.message),
            None => write!(f, "panicked: {}", self.message),
        }
    }
}

impl std::error::Error for Panic {}
