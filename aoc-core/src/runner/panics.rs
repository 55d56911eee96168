//! A panic in a day is one more way for it to fail.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static PLACE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Notes where caught panics happen, and keeps them quiet unless a backtrace is wanted.
pub(super) fn capture() {
    let standard = panic::take_hook();
    let backtrace = std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
    panic::set_hook(Box::new(move |panic| {
        PLACE.set(panic.location().map(|place| format!(" at {place}")).unwrap_or_default());
        if backtrace || !CATCHING.get() {
            standard(panic);
        }
    }));
}

pub(super) fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let outer = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CATCHING.set(outer);
    result.unwrap_or_else(|payload| {
        let literal = payload.downcast_ref::<&str>().copied();
        let message = literal.or(payload.downcast_ref::<String>().map(String::as_str));
        Err(anyhow!("panicked{}: {}", PLACE.take(), message.unwrap_or("no message")))
    })
}
