//! Says on standard error what is running, and for how long.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// On a terminal, work that is quicker than this shows nothing.
const TICK: Duration = Duration::from_millis(300);
/// Elsewhere each line stays, so the first comes later, and the gaps double.
const FIRST_LINE: Duration = Duration::from_secs(5);

/// It falls silent when it is dropped.
pub struct Progress(Option<(Sender<String>, JoinHandle<()>)>);

impl Progress {
    /// Starts the clock for `what`.
    pub fn start(what: String) -> Self {
        let (sender, news) = mpsc::channel();
        let show = if io::stderr().is_terminal() { show_in_place } else { show_in_lines };
        let thread = std::thread::Builder::new().spawn(move || show(what, &news));
        Self(thread.ok().map(|thread| (sender, thread)))
    }

    /// Changes the words, and lets the clock run on.
    pub fn update(&self, what: String) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(what);
        }
    }
}

/// Takes in the news until `deadline`, and says whether the work is still running then.
fn is_running_at(deadline: Instant, what: &mut String, news: &Receiver<String>) -> bool {
    loop {
        match news.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(words) => *what = words,
            Err(RecvTimeoutError::Timeout) => return true,
            Err(RecvTimeoutError::Disconnected) => return false,
        }
    }
}

fn show_in_place(mut what: String, news: &Receiver<String>) {
    let start = Instant::now();
    let mut width = 0;
    while is_running_at(Instant::now() + TICK, &mut what, news) {
        let line = format!("{what}: {:.1} s", start.elapsed().as_secs_f64());
        width = width.max(line.len());
        // The cursor goes back, so that a day's own printing takes the line's place.
        let _ = write!(io::stderr(), "{line:width$}\r");
    }
    if width > 0 {
        let _ = write!(io::stderr(), "{:width$}\r", "");
    }
}

fn show_in_lines(mut what: String, news: &Receiver<String>) {
    let start = Instant::now();
    let mut due = FIRST_LINE;
    while is_running_at(start + due, &mut what, news) {
        let _ = writeln!(io::stderr(), "{what}: still running after {} s", due.as_secs());
        due *= 2;
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
