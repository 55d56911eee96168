//! Keeps a second between one request's end and the next one's start, across processes.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::store::{self, Readers};
use crate::{clock, home};

const GAP: Duration = Duration::from_secs(1);

/// The right to make one request. The next gap starts when it is dropped.
pub struct Turn {
    stamp: PathBuf,
    _lock: File,
}

pub fn wait_for_turn() -> Result<Turn> {
    let state = home::state()?;
    let (lock, stamp) = (store::lock(&state.join("request.lock"))?, state.join("last-request"));
    if stamp.exists() {
        // A stamp that is unreadable or in the future costs one gap, and no more.
        let last = std::fs::read_to_string(&stamp).ok().and_then(|text| text.parse().ok());
        let since = last.and_then(|last| clock::now().checked_sub(Duration::from_micros(last)));
        std::thread::sleep(GAP.saturating_sub(since.unwrap_or_default()));
    }
    // If we are killed in mid-request this stays, and the next process waits a whole gap.
    store::write(&stamp, "under way", Readers::Owner)?;
    Ok(Turn { stamp, _lock: lock })
}

impl Drop for Turn {
    fn drop(&mut self) {
        // A failure leaves the cautious stamp from before.
        let _ = store::write(&self.stamp, clock::now().as_micros().to_string(), Readers::Owner);
    }
}
