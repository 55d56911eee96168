//! The real binary, over raw HTTP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

struct Router {
    child: Child,
    host: String,
    home: TempDir,
}

fn command(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crucible-router"));
    command
        .arg("--no-open")
        .current_dir(home)
        .env("AOC_HOME", home.path())
        .env("AOC_INPUTS", home.path());
    command
}

impl Router {
    fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("city.txt"), "\u{feff}19\r\n11\r\n").unwrap();
        let mut child = command(&home)
            .args(["--port", "0", "--input", "city.txt"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, host: url.trim_start_matches("http://").trim_end_matches('/').into(), home }
    }

    /// The reply to these bytes. A server that refuses early may reset the connection.
    fn raw(&self, request: &[u8]) -> String {
        let (mut stream, mut reply) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        let _ = stream.write_all(request).and_then(|()| stream.read_to_end(&mut reply));
        String::from_utf8_lossy(&reply).into_owned()
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        let reply = self.raw((head + body).as_bytes());
        (reply[9..12].parse().unwrap(), reply)
    }

    fn ask(&self, line: &str, body: &str) -> (u16, String) {
        self.send(line, &format!("Host: {}\r\n", self.host), body)
    }

    fn json(&self, path: &str, body: &str) -> Value {
        serde_json::from_str(
            self.ask(&format!("POST /api/{path}"), body).1.split_once("\r\n\r\n").unwrap().1,
        )
        .unwrap()
    }
}

impl Drop for Router {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn the_solvers_answer() {
    let router = Router::start();
    assert_eq!(router.json("cities", "")[0], json!({ "name": "Given file", "rows": ["19", "11"] }));
    let found = router.json("route?min=0&max=1&blocks=true", "111\n991");
    assert_eq!((&found["best"]["heatLoss"], &found["possible"]), (&json!(11), &json!(24)));
    assert_eq!(
        found["overBlocks"],
        json!({ "heatLoss": 3, "runs": [{ "x": 2, "y": 0, "legal": false }, { "x": 2, "y": 1, "legal": true }] })
    );
    assert_eq!(router.json("route?min=4&max=10", "19\n11")["best"], Value::Null);

    let front = router.json("wavefront?min=1&max=2", "19\n11");
    assert_eq!(
        (&front["first"], &front["settledByLoss"]),
        (&json!([1, 0, 2, 3]), &json!([1, 2, 3]))
    );
    assert_eq!(
        router.json("states?min=1&max=2&x=1&y=1", "19\n11"),
        json!({ "isStart": false, "byHeading": [[null, null], [{ "loss": 2, "number": 3 }, null], [null, null], [null, null]] })
    );
    assert_eq!(router.json("states?min=1&max=2&x=1&y=1", "19\n15")["byHeading"][1][0]["loss"], 6);
}

#[test]
fn a_route_passes_over_anothers_parameter_and_refuses_a_misspelt_one() {
    let router = Router::start();
    let all = "min=1&max=3&blocks=true&x=0&y=0&side=2&seed=1";

    for route in ["cities", "parse", "hill", "route", "wavefront", "states"] {
        let (status, reply) = router.ask(&format!("POST /api/{route}?{all}"), "19\n11");
        assert_eq!(status, 200, "{route}: {reply}");

        let (status, reply) = router.ask(&format!("POST /api/{route}?{all}&mxa=3"), "19\n11");
        assert!(status == 400 && reply.contains("unknown field `mxa`"), "{route}: {reply}");
    }
}

#[test]
fn an_input_is_looked_for_until_it_can_be_read() {
    let router = Router::start();
    let own_input = || router.json("cities", "")[3].clone();
    let path = router.home.path().join("2023/day17.txt");
    assert!(own_input()["error"].as_str().unwrap().contains("no input of yours"));

    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, "12\n3x\n").unwrap();
    assert!(own_input()["error"].as_str().unwrap().contains("line 2, column 2"));

    std::fs::write(&path, "12\n34\n").unwrap();
    assert_eq!(own_input(), json!({ "name": "Your input", "rows": ["12", "34"] }));
}

#[test]
fn only_its_own_page_is_served() {
    let router = Router::start();
    let own = format!("Host: {}\r\n", router.host);
    for (headers, status) in [
        (format!("{own}Origin: http://{}\r\n", router.host), 200),
        (own.replace("127.0.0.1", "localhost"), 200),
        (own.replace("127.0.0.1", "other.invalid"), 403),
        (String::new(), 403),
        (format!("{own}Origin: http://other.invalid\r\n"), 403),
        (format!("{own}Origin: http://127.0.0.1:1\r\n"), 403),
        (format!("{own}Origin: null\r\n"), 403),
    ] {
        assert_eq!(router.send("POST /api/cities", &headers, "").0, status, "{headers}");
    }
    assert!(router.ask("GET /", "").1.contains("content-security-policy: default-src 'none'"));
    for path in ["/city.txt", "/../city.txt", "/%2e%2e/Cargo.toml", "/web/app.js"] {
        assert_eq!(router.ask(&format!("GET {path}"), "").0, 404);
    }
}

#[test]
fn bad_requests_are_refused_and_survived() {
    let router = Router::start();
    for (path, body, status, cause) in [
        ("parse", "12\n3x".into(), 422, "line 2, column 2"),
        ("parse", "1".repeat(501), 422, "at most 500"),
        ("parse", "1".repeat((2 << 20) + 1), 413, "limit"),
        ("route?min=5&max=4", "1".into(), 422, "above the maximum"),
        ("wavefront?max=16", "1".into(), 422, "at most 15"),
        ("route?max=-1", "1".into(), 400, "max"),
        ("states?max=3&x=-1", "1".into(), 422, "outside"),
        ("hill?side=0", String::new(), 422, "1 to 500"),
    ] {
        let (got, reply) = router.ask(&format!("POST /api/{path}"), &body);
        assert!(got == status && reply.contains(cause), "{path}: {reply}");
    }
    assert!(router.raw(b"\0\xff nonsense\r\n\r\n").starts_with("HTTP/1.1 400"));
    let mut half = TcpStream::connect(&router.host).unwrap();
    write!(
        half,
        "POST /api/parse HTTP/1.1\r\nHost: {}\r\nContent-Length: 99\r\n\r\n1",
        router.host
    )
    .unwrap();
    assert_eq!(router.ask("GET /", "").0, 200);
    half.shutdown(Shutdown::Both).unwrap();
    assert_eq!(router.json("parse", "7"), json!(["7"]));
}

#[test]
fn a_flood_of_work_is_turned_away() {
    let router = Router::start();
    let rows: Vec<String> = serde_json::from_value(router.json("hill?side=300", "")).unwrap();
    let ask = || router.ask("POST /api/wavefront?min=1&max=10", &rows.join("\n")).0;
    let statuses = std::thread::scope(|scope| {
        [(); 24].map(|()| scope.spawn(ask)).map(|thread| thread.join().unwrap())
    });
    assert!(statuses.contains(&200) && statuses.contains(&503), "{statuses:?}");
}

#[test]
fn a_port_in_use_and_a_bad_file_are_explained() {
    let router = Router::start();
    let port = router.host.rsplit(':').next().unwrap();
    for (args, cause) in [
        (["--port", port], "is in use; choose another"),
        (["--input", "absent.txt"], "cannot use absent.txt"),
    ] {
        let output = command(&router.home).args(args).output().unwrap();
        assert!(
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
}
