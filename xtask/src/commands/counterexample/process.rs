//! Runs a program that may hang, flood its output or leave children behind, and ends all of it.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// How much of the end of a player's output is kept, on each stream.
pub const KEPT_BYTES: usize = 1 << 20;
pub const MOST_GIBIBYTES: u64 = 4;

const GLANCE: Duration = Duration::from_millis(1);
const BETWEEN_WEIGHINGS: Duration = Duration::from_millis(100);
/// A server that the program started can outlive it and hold its streams open.
const LAST_WORDS: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
}

pub struct Run {
    pub end: End,
    pub out: String,
    /// Whether the start of `out` is lost.
    pub is_cut: bool,
    pub err: String,
    pub took: Duration,
}

/// Keeps the last `kept_bytes` of each stream. An error of starting is an `io::Error`.
pub fn run(mut command: Command, limit: Duration, kept_bytes: usize) -> Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let start = Instant::now();
    let mut child = command.spawn()?;
    let out = Tail::follow(child.stdout().take(), kept_bytes);
    let err = Tail::follow(child.stderr().take(), kept_bytes);

    let end = watch(child.as_mut(), start, limit);
    let took = start.elapsed();
    // Even after a clean exit, it may have left children running.
    let _ = child.start_kill();
    if !matches!(end, Ok(End::Exited(_))) {
        let _ = child.inner_mut().wait();
    }

    let end = end?;
    let out = out.finish();
    let is_cut = out.len() >= kept_bytes;
    Ok(Run { end, out, is_cut, err: err.finish(), took })
}

fn watch(child: &mut dyn ChildWrapper, start: Instant, limit: Duration) -> Result<End> {
    let mut weighed = start;
    loop {
        crate::interrupt::must_not_have_come()?;
        if let Some(status) = child.try_wait()? {
            return Ok(End::Exited(status));
        }
        if start.elapsed() > limit {
            return Ok(End::TimedOut);
        }

        if weighed.elapsed() > BETWEEN_WEIGHINGS {
            weighed = Instant::now();
            if memory_of(child.id()) > MOST_GIBIBYTES << 30 {
                return Ok(End::OutOfMemory);
            }
        }
        std::thread::sleep(GLANCE);
    }
}

fn memory_of(process: u32) -> u64 {
    let process = Pid::from_u32(process);
    let mut system = System::new();
    let memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[process]), false, memory);
    system.process(process).map_or(0, sysinfo::Process::memory)
}

/// The end of a stream, which a thread keeps draining so that the program never waits to print.
struct Tail {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    /// It is disconnected when the stream ends.
    is_open: mpsc::Receiver<()>,
}

impl Tail {
    fn follow(stream: Option<impl Read + Send + 'static>, kept_bytes: usize) -> Self {
        let bytes = Arc::default();
        let (open, is_open) = mpsc::channel();

        let mut keeper = Keeper { bytes: Arc::clone(&bytes), kept_bytes };
        std::thread::spawn(move || {
            if let Some(mut stream) = stream {
                let _ = io::copy(&mut stream, &mut keeper);
            }
            drop(open);
        });
        Self { bytes, is_open }
    }

    fn finish(self) -> String {
        let _ = self.is_open.recv_timeout(LAST_WORDS);
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(bytes.make_contiguous()).into_owned()
    }
}

/// A writer that forgets all but its last bytes.
struct Keeper {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    kept_bytes: usize,
}

impl io::Write for Keeper {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        bytes.extend(more);

        let surplus = bytes.len().saturating_sub(self.kept_bytes);
        bytes.drain(..surplus);
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
