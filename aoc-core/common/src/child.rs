//! The one supervisor: it starts a program under limits, and ends it with all of its children.
//!
//! The program may hang, flood its output, or leave children behind. None of them outlives the
//! [`Child`], nor this process, however that ends.

mod family;
mod leash;

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use self::leash::Leash;

/// How long a silent program goes unwatched.
const GLANCE: Duration = Duration::from_millis(20);
/// A program that has closed its streams is most likely about to exit.
const SHORT_GLANCE: Duration = Duration::from_micros(200);
const BETWEEN_WEIGHINGS: Duration = Duration::from_millis(100);
/// A server that the program started can escape, and hold its streams open.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// It may also write to them for ever. The program itself can have left only a few pieces.
const MOST_LAST_PIECES: usize = 1000;
const PIECE_BYTES: usize = 1 << 16;
const MOST_PIECES_WAITING: usize = 16;

/// What a program may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// From its start.
    pub time: Option<Duration>,
    /// For it and its children together.
    pub mebibytes: Option<u64>,
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By itself.
    Exited(ExitStatus),
    /// It was still running at this limit.
    TimedOut(Duration),
    /// It took more than so many MiB.
    OutOfMemory(u64),
}

/// What a running program has done.
pub enum News {
    /// It wrote this to standard output.
    Out(Vec<u8>),
    /// It wrote this to standard error.
    Err(Vec<u8>),
    /// Nothing, for a moment.
    Nothing,
    /// It has ended, and all that it wrote has been told.
    Ended(End),
}

/// All that came of a program.
pub struct Run {
    /// How it ended.
    pub end: End,
    /// The end of its standard output.
    pub out: String,
    /// Whether the start of `out` is lost.
    pub is_cut: bool,
    /// The end of its standard error.
    pub err: String,
    /// How long it ran.
    pub took: Duration,
}

/// A running program. Dropping it ends the program.
pub struct Child {
    process: std::process::Child,
    leash: Option<Leash>,
    pieces: Receiver<News>,
    limits: Limits,
    clock: Instant,
    weighed: Instant,
    ended: Option<(End, Instant)>,
    pieces_since_the_end: usize,
}

impl Child {
    /// Starts a program that does not read the terminal.
    pub fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        let (process, leash) = Leash::around_a_family(piped(&mut command))?;
        Ok(Self::of(process, leash, limits))
    }

    /// The same, with `input` on its standard input.
    pub fn start_reading(mut command: Command, input: &str, limits: Limits) -> io::Result<Self> {
        command.stdin(Stdio::piped());
        let mut child = Self::start(command, limits)?;

        let input = input.to_owned();
        if let Some(mut stdin) = child.process.stdin.take() {
            std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        Ok(child)
    }

    /// Starts a program that may read the terminal.
    pub fn start_at_the_keyboard(mut command: Command, limits: Limits) -> io::Result<Self> {
        let (process, leash) = Leash::at_the_keyboard(piped(&mut command))?;
        Ok(Self::of(process, leash, limits))
    }

    fn of(mut process: std::process::Child, leash: Leash, limits: Limits) -> Self {
        let (sender, pieces) = mpsc::sync_channel(MOST_PIECES_WAITING);
        forward(process.stdout.take(), News::Out, sender.clone());
        forward(process.stderr.take(), News::Err, sender);

        let now = Instant::now();
        Self {
            process,
            leash: Some(leash),
            pieces,
            limits,
            clock: now,
            weighed: now,
            ended: None,
            pieces_since_the_end: 0,
        }
    }

    /// Starts the clock afresh, with another limit.
    pub fn allow(&mut self, time: Option<Duration>) {
        self.clock = Instant::now();
        self.limits.time = time;
    }

    /// Waits a moment for news, and ends the program if it has passed a limit.
    pub fn hear(&mut self) -> io::Result<News> {
        if self.ended.is_none()
            && let Some(end) = self.look()?
        {
            self.ended = Some((end, Instant::now()));
            self.end_the_family();
        }

        self.pieces_since_the_end += usize::from(self.ended.is_some());
        let is_flooded = self.pieces_since_the_end > MOST_LAST_PIECES;

        match (self.pieces.recv_timeout(GLANCE), self.ended) {
            (Ok(_), Some((end, _))) if is_flooded => Ok(News::Ended(end)),
            (Ok(piece), _) => Ok(piece),
            (Err(RecvTimeoutError::Disconnected), Some((end, _))) => Ok(News::Ended(end)),
            (Err(_), Some((end, when))) if when.elapsed() > LAST_WORDS => Ok(News::Ended(end)),
            (Err(_), _) => {
                std::thread::sleep(SHORT_GLANCE);
                Ok(News::Nothing)
            }
        }
    }

    /// Runs it to its end, and keeps the last `kept_bytes` of each stream.
    ///
    /// Once `must_stop` says so, the program is ended, and the error is of the kind `Interrupted`.
    pub fn finish(mut self, kept_bytes: usize, must_stop: fn() -> bool) -> io::Result<Run> {
        let mut out = Tail::default();
        let mut err = Tail::default();
        while !must_stop() {
            match self.hear()? {
                News::Out(bytes) => out.add(&bytes, kept_bytes),
                News::Err(bytes) => err.add(&bytes, kept_bytes),
                News::Nothing => {}
                News::Ended(end) => {
                    let took = self.ended.map_or(Duration::ZERO, |(_, when)| when - self.clock);
                    return Ok(Run {
                        end,
                        is_cut: out.is_cut,
                        out: out.text(),
                        err: err.text(),
                        took,
                    });
                }
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }

    fn look(&mut self) -> io::Result<Option<End>> {
        if let Some(status) = self.process.try_wait()? {
            return Ok(Some(End::Exited(status)));
        }
        if let Some(limit) = self.limits.time.filter(|&limit| self.clock.elapsed() > limit) {
            return Ok(Some(End::TimedOut(limit)));
        }

        let is_due = self.weighed.elapsed() > BETWEEN_WEIGHINGS;
        let Some(most) = self.limits.mebibytes.filter(|_| is_due) else { return Ok(None) };
        self.weighed = Instant::now();
        Ok((family::mebibytes(self.process.id()) > most).then_some(End::OutOfMemory(most)))
    }

    /// Even after a clean exit, the program may have left children running.
    fn end_the_family(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            family::kill(self.process.id());
            let _ = self.process.kill();
        }
        self.leash = None;
        let _ = self.process.wait();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end_the_family();
    }
}

/// How a program ended, such as `exit status 3`.
pub fn in_words(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..=255) => format!("exit status {code}"),
        _ => status.to_string(),
    }
}

fn piped(command: &mut Command) -> &mut Command {
    command.stdout(Stdio::piped()).stderr(Stdio::piped())
}

/// Drains a stream on a thread of its own, so that neither stream can hold the other up.
fn forward(
    stream: Option<impl Read + Send + 'static>,
    news: fn(Vec<u8>) -> News,
    sender: SyncSender<News>,
) {
    let Some(mut stream) = stream else { return };
    std::thread::spawn(move || {
        let mut buffer = vec![0; PIECE_BYTES];
        loop {
            match stream.read(&mut buffer) {
                Ok(length @ 1..) if sender.send(news(buffer[..length].to_vec())).is_ok() => {}
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    });
}

/// The last bytes of a stream.
#[derive(Default)]
struct Tail {
    bytes: VecDeque<u8>,
    is_cut: bool,
}

impl Tail {
    fn add(&mut self, more: &[u8], kept_bytes: usize) {
        self.bytes.extend(more);

        let surplus = self.bytes.len().saturating_sub(kept_bytes);
        self.bytes.drain(..surplus);
        self.is_cut |= surplus > 0;
    }

    fn text(mut self) -> String {
        String::from_utf8_lossy(self.bytes.make_contiguous()).into_owned()
    }
}
