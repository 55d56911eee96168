//! Someone with a folder, an environment and a stand-in site of their own.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::authority::Authority;
use super::server::Server;

pub const COOKIE: &str = "53616c7465645f5fc0ffee00112233445566778899aabbccddeeff";
/// Its spaces, CR and missing final newline must all be kept.
pub const INPUT: &str = " 7\r\n30 \n-1\n5\n1\n1\n1\n-1\n-2";

pub struct Player {
    folder: TempDir,
    variables: BTreeMap<&'static str, OsString>,
    pub authority: Authority,
    pub site: Server,
}

pub struct Done {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Done {
    #[track_caller]
    pub fn shows(&self, status: i32, phrases: &[&str]) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        let missing: Vec<_> = phrases.iter().filter(|phrase| !all.contains(**phrase)).collect();
        assert!(
            self.status == Some(status) && missing.is_empty(),
            "exit {:?}, missing {missing:?}:\n{all}",
            self.status
        );
        self
    }

    #[track_caller]
    pub fn never(&self, phrase: &str) -> &Self {
        assert!(
            !self.out.contains(phrase) && !self.err.contains(phrase),
            "{phrase:?} in:\n{}{}",
            self.out,
            self.err
        );
        self
    }
}

impl Player {
    /// Trusts the site, and has its cookie in `AOC_SESSION`.
    pub fn new() -> Self {
        let authority = Authority::new("Stand-in CA");
        let site = Server::start(authority.server("127.0.0.1", 1));
        let mut player = Self {
            folder: tempfile::tempdir().unwrap(),
            variables: BTreeMap::new(),
            authority,
            site,
        };
        std::fs::create_dir(player.here()).unwrap();
        let ca = player.write("../ca.pem", player.authority.pem());
        // Where the system's roots can be replaced, the tests do not depend on the machine's.
        let system = player.write("../system.pem", Authority::new("System CA").pem());
        let (home, inputs, user) =
            (player.path("../home"), player.path("inputs"), player.path("../user"));
        player
            .set("AOC_CA_CERT", ca)
            .set("SSL_CERT_FILE", system)
            .set("AOC_HOME", home)
            .set("AOC_INPUTS", inputs);
        player.set("HOME", user).set("AOC_SESSION", COOKIE).set("NO_PROXY", "127.0.0.1");
        player.point_at(player.site.port);
        player
    }

    /// Has no cookie anywhere.
    pub fn anonymous() -> Self {
        let mut player = Self::new();
        player.unset("AOC_SESSION");
        player
    }

    pub fn point_at(&mut self, port: u16) -> &mut Self {
        self.set("AOC_BASE_URL", format!("https://127.0.0.1:{port}"))
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) -> &mut Self {
        self.variables.insert(name, value.into());
        self
    }

    pub fn unset(&mut self, name: &str) -> &mut Self {
        self.variables.remove(name);
        self
    }

    /// The current directory of every command.
    pub fn here(&self) -> PathBuf {
        self.folder.path().join("a folder")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        name.strip_prefix("../")
            .map_or_else(|| self.here().join(name), |outside| self.folder.path().join(outside))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.path(name)).ok()
    }

    /// Any program, with none of the real user's settings.
    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        let personal = [
            "AOC_",
            "ADVENT_",
            "XDG_",
            "SSL_CERT_",
            "HTTP_PROXY",
            "HTTPS_PROXY",
            "ALL_PROXY",
            "NO_PROXY",
            "CLICOLOR",
            "RUST_BACKTRACE",
        ];
        for (name, _) in std::env::vars_os() {
            if personal
                .iter()
                .any(|prefix| name.to_string_lossy().to_uppercase().starts_with(prefix))
            {
                command.env_remove(name);
            }
        }
        command.envs(&self.variables).current_dir(self.here());
        command
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_xtask"));
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str) -> Done {
        self.run_with(args, "")
    }

    /// Runs as if the last request were long ago, to spare the tests a second each.
    pub fn run_with(&self, args: &str, stdin: impl AsRef<[u8]>) -> Done {
        let _ = std::fs::remove_file(self.path("../home/state/last-request"));
        finish(&mut self.command(args), stdin)
    }
}

/// Runs a command to its end. Whatever it did, it must not have shown the cookie.
#[track_caller]
pub fn finish(command: &mut Command, stdin: impl AsRef<[u8]>) -> Done {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A child may rightly not read.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().replace('\\', "/");
    let done =
        Done { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) };
    done.never(&COOKIE[16..]).never("\x1b");
    done
}
