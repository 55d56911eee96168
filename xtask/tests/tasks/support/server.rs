//! The stand-in. It writes raw HTTP, so that it can misbehave as real networks do.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rustls::{ServerConfig, ServerConnection, StreamOwned};

use super::{COOKIE, INPUT, pages};

#[derive(Clone, Debug)]
pub struct Request {
    /// The method and the path.
    pub line: String,
    pub head: String,
    pub body: String,
    pub arrived: Instant,
}

#[derive(Clone)]
pub enum Reply {
    /// Sent as it is, and then the connection is closed.
    Raw(Vec<u8>),
    /// A body that comes a byte at a time, for ten seconds.
    Drip,
}

impl Reply {
    pub fn new(status: u16, headers: &str, body: impl AsRef<[u8]>) -> Self {
        let body = body.as_ref();
        let head =
            format!("HTTP/1.1 {status} X\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
        Self::Raw([head.as_bytes(), body].concat())
    }

    pub fn text(status: u16, body: impl AsRef<[u8]>) -> Self {
        Self::new(status, "Content-Type: text/plain\r\n", body)
    }

    pub fn html(body: impl AsRef<[u8]>) -> Self {
        Self::new(200, "Content-Type: text/html\r\n", body)
    }

    pub fn redirect(location: &str) -> Self {
        Self::new(302, &format!("Location: {location}\r\n"), "")
    }
}

#[derive(Default)]
struct State {
    script: VecDeque<Reply>,
    requests: Vec<Request>,
    stars: usize,
}

pub struct Server {
    pub port: u16,
    state: Arc<Mutex<State>>,
    _listener: Listener,
}

impl Server {
    pub fn start(tls: Arc<ServerConfig>) -> Self {
        let state = Arc::new(Mutex::new(State::default()));
        let shared = state.clone();
        let listener = listen(move |stream| serve(stream, tls.clone(), &shared));
        Self { port: listener.port, state, _listener: listener }
    }

    /// Replies for the next requests, whatever they ask for.
    pub fn script(&self, replies: impl IntoIterator<Item = Reply>) {
        self.state.lock().unwrap().script.extend(replies);
    }

    pub fn set_stars(&self, stars: usize) {
        self.state.lock().unwrap().stars = stars;
    }

    pub fn requests(&self) -> Vec<Request> {
        self.state.lock().unwrap().requests.clone()
    }

    pub fn lines(&self) -> Vec<String> {
        self.requests().into_iter().map(|request| request.line).collect()
    }
}

/// A loopback port, which is closed when this is dropped. macOS allows few open files.
pub struct Listener {
    pub port: u16,
    open: Arc<AtomicBool>,
}

/// Handles each connection on a thread of its own. A client may hang up at any time.
pub fn listen(handle: impl Fn(TcpStream) -> io::Result<()> + Send + Sync + 'static) -> Listener {
    let (socket, handle) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(handle));
    let listener =
        Listener { port: socket.local_addr().unwrap().port(), open: Arc::new(true.into()) };
    let open = listener.open.clone();
    std::thread::spawn(move || {
        for stream in socket.incoming().flatten().take_while(|_| open.load(Ordering::SeqCst)) {
            let handle = handle.clone();
            std::thread::spawn(move || handle(stream));
        }
    });
    listener
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.open.store(false, Ordering::SeqCst);
        // One more connection wakes the thread, so that it sees that.
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}

/// A request's lines, up to the empty one.
pub fn read_head(reader: &mut impl BufRead) -> io::Result<String> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        if reader.read_line(&mut head)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(head)
}

fn serve(stream: TcpStream, tls: Arc<ServerConfig>, state: &Mutex<State>) -> io::Result<()> {
    let mut reader = BufReader::new(StreamOwned::new(ServerConnection::new(tls).unwrap(), stream));
    let head = read_head(&mut reader)?;
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let body = io::read_to_string(reader.by_ref().take(length.unwrap_or(0)))?;
    let line = head.split(" HTTP/").next().unwrap().to_owned();
    let request = Request { line, head, body, arrived: Instant::now() };

    let mut state = state.lock().unwrap();
    let reply = state.script.pop_front().unwrap_or_else(|| play(&request, &mut state.stars));
    state.requests.push(request);
    drop(state);

    let stream = reader.get_mut();
    match reply {
        Reply::Raw(bytes) => stream.write_all(&bytes)?,
        Reply::Drip => {
            stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n")?;
            for _ in 0..100 {
                stream.write_all(b"1")?;
                std::thread::sleep(Duration::from_millis(100));
            }
        }
    }
    stream.conn.send_close_notify();
    stream.flush()
}

/// The site's usual behaviour. Every day has the same puzzle, and all share one count of stars.
fn play(request: &Request, stars: &mut usize) -> Reply {
    let logged_in = request.head.contains(&format!("cookie: session={COOKIE}\r\n"));
    match request.line.split('/').collect::<Vec<_>>()[..] {
        ["GET ", _year] => Reply::html(pages::page(logged_in, pages::CALENDAR)),
        ["GET ", _, "day", _] => {
            Reply::html(pages::page(logged_in, &pages::puzzle(if logged_in { *stars } else { 0 })))
        }
        ["GET ", _, "day", _, "input"] if logged_in => Reply::text(200, INPUT),
        ["GET ", _, "day", _, "input"] => Reply::text(
            400,
            "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n",
        ),
        ["POST ", _, "day", _, "answer"] if logged_in => {
            let answer = request.body.strip_prefix(&format!("level={}&answer=", *stars + 1));
            pages::verdict(match answer.zip(pages::ANSWERS.get(*stars)) {
                None => pages::WRONG_LEVEL,
                Some((given, right)) if given != *right => pages::TOO_LOW,
                Some(_) => {
                    *stars += 1;
                    pages::RIGHT
                }
            })
        }
        [_, _, "day", _, "answer"] | [_, _, "leaderboard", ..] => Reply::redirect("/2023"),
        _ => Reply::text(404, "404 Not Found\n"),
    }
}
