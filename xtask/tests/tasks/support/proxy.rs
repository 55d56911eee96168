//! A CONNECT proxy, which only ever connects to loopback.

use std::io::{self, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex};

use super::server::{Listener, listen, read_head};

pub struct Proxy {
    pub port: u16,
    heads: Arc<Mutex<Vec<String>>>,
    _listener: Listener,
}

impl Proxy {
    /// Sends every tunnel to `port`, unless `refuse` gives a status for the request's head.
    pub fn start(port: u16, refuse: fn(&str) -> Option<u16>) -> Self {
        let heads = Arc::new(Mutex::new(Vec::new()));
        let seen = heads.clone();
        let listener = listen(move |mut client| {
            let mut from_client = BufReader::new(client.try_clone()?);
            let head = read_head(&mut from_client)?;
            seen.lock().unwrap().push(head.clone());
            if let Some(status) = refuse(&head) {
                return client.write_all(format!("HTTP/1.1 {status} No\r\n\r\n").as_bytes());
            }
            let mut server = TcpStream::connect(("127.0.0.1", port))?;
            let mut to_server = server.try_clone()?;
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
            std::thread::spawn(move || io::copy(&mut from_client, &mut to_server));
            io::copy(&mut server, &mut client)?;
            client.shutdown(Shutdown::Write)
        });
        Self { port: listener.port, heads, _listener: listener }
    }

    pub fn heads(&self) -> Vec<String> {
        self.heads.lock().unwrap().clone()
    }
}
