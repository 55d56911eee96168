//! Lets a command tidy up when it is told to stop.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::TERM_SIGNALS;

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From here on, Ctrl-C and its like only set a flag, which the command must look at.
pub fn defer() -> Result<()> {
    TERM_SIGNALS.iter().try_for_each(|&signal| listen_for(signal))
}

/// The same for a terminal that is closed. That defeats `nohup`, so it is only for short work.
pub fn defer_hang_up_too() -> Result<()> {
    #[cfg(unix)]
    listen_for(signal_hook::consts::SIGHUP)?;
    defer()
}

fn listen_for(signal: c_int) -> Result<()> {
    let listening = signal_hook::flag::register(signal, Arc::clone(&HAS_COME));
    listening.map(drop).context("cannot listen for Ctrl-C")
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

pub fn must_not_have_come() -> Result<()> {
    ensure!(!has_come(), "interrupted");
    Ok(())
}
