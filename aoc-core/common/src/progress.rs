//! A line on the terminal that says what is running, and for how long.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Work that is quicker than this shows nothing.
const TICK: Duration = Duration::from_millis(300);

/// The line goes when this is dropped.
pub struct Progress(Option<(Sender<()>, JoinHandle<()>)>);

impl Progress {
    /// Shows `what` on standard error, if that is a terminal.
    pub fn start(what: String) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let (stop, stopped) = mpsc::channel();
        let tick = move || {
            let (start, mut width) = (Instant::now(), 0);
            while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let line = format!("{what}: {:.1} s", start.elapsed().as_secs_f64());
                width = line.len();
                // The cursor goes back, so that a day's own printing takes the line's place.
                let _ = write!(io::stderr(), "{line}\r");
            }
            if width > 0 {
                let _ = write!(io::stderr(), "{:width$}\r", "");
            }
        };
        Self(std::thread::Builder::new().spawn(tick).ok().map(|thread| (stop, thread)))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
