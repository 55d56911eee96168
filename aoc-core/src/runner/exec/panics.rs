//! A panic in a day is one more way for it to fail.

use std::any::Any;
use std::cell::Cell;
use std::fmt::{self, Display};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use super::backtrace::{self, Frame};
use crate::runner::day::is_a_worker;

/// The error of a day that panicked.
#[derive(Debug)]
pub struct Panic {
    message: String,
    /// Known only under [`Year::main`](crate::runner::Year::main), which may set the process's panic hook.
    place: Option<String>,
    /// The calls in the player's code that led there, if `RUST_BACKTRACE` asks for them.
    frames: Vec<Frame>,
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

/// Notes where in the player's code panics happen, and keeps the caught ones quiet.
pub fn capture() {
    let standard = panic::take_hook();
    let wanted = std::env::var("RUST_BACKTRACE").unwrap_or_default();
    let wants_frames = !matches!(wanted.as_str(), "" | "0" | "full");

    panic::set_hook(Box::new(move |panic| {
        first().get_or_insert_with(|| Panic::here(panic, wants_frames));
        if wanted == "full" || !(QUIET.get() || is_a_worker()) {
            standard(panic);
        }
    }));
}

/// Drops a panic that the day has dealt with by itself.
pub(super) fn forget() {
    first().take();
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
        Self { message: message.unwrap_or("no message").into(), place: None, frames: Vec::new() }
    }

    /// The panic that is under way.
    fn here(panic: &PanicHookInfo, wants_frames: bool) -> Self {
        let mut place = panic.location().map(|place| place.to_string().replace('\\', "/"));
        let is_in_a_library = place.as_deref().is_some_and(backtrace::is_in_a_library);

        // Finding the frames takes a tenth of a second, so it is done only when they tell more.
        let mut frames = Vec::new();
        if is_in_a_library || wants_frames {
            frames = backtrace::players_frames();
        }
        if is_in_a_library && let Some(innermost) = frames.first() {
            place = Some(innermost.place.clone());
        }
        if !wants_frames {
            frames.clear();
        }
        Self { place, frames, ..Self::of(panic.payload()) }
    }
}

impl Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "panicked at {place}: {}", self.message)?,
            None => write!(f, "panicked: {}", self.message)?,
        }
        self.frames.iter().try_for_each(|frame| write!(f, "\n  {frame}"))
    }
}

impl std::error::Error for Panic {}
