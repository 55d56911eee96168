//! A folder to run xtask in.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

/// This variable tells the executable that it is not running the tests.
pub const CHILD: &str = "COUNTEREXAMPLE_TEST_CHILD";
/// This one has the folder, for a program that runs in a copy of it.
pub const DESK: &str = "COUNTEREXAMPLE_TEST_DESK";
pub const CHILD_LOCK: &str = "child.lock";
pub const CHILD_STARTED: &str = "child.started";

pub struct Desk(TempDir);

pub struct Done {
    status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Each file under `folder`, with its bytes and the time of its last change.
    pub fn files(&self, folder: &str) -> BTreeMap<PathBuf, (Vec<u8>, SystemTime)> {
        let mut files = BTreeMap::new();
        let mut waiting = vec![self.path(folder)];
        while let Some(path) = waiting.pop() {
            if path.is_dir() {
                waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else {
                let changed = path.metadata().unwrap().modified().unwrap();
                files.insert(path.clone(), (fs::read(path).unwrap(), changed));
            }
        }
        files
    }

    pub fn xtask(&self, args: &str) -> Done {
        finish(self.counterexample(args))
    }

    /// Tries any command, with this executable as the judge.
    pub fn runs(&self, args: &str, program: &[&str]) -> Done {
        let mut command = self.judged(args);
        command.args(program);
        finish(command)
    }

    /// Tries one of our programs on day 1. `flags` start with the part.
    pub fn tries(&self, flags: &str, program: &str) -> Done {
        finish(self.command(flags, program))
    }

    pub fn command(&self, flags: &str, program: &str) -> Command {
        let mut command = self.judged(&format!("2015 1 {flags}"));
        command.arg(player()).arg("play").args(program.split(' '));
        command
    }

    pub fn wait_for_a_child(&self) {
        assert!(soon(|| self.0.path().join(CHILD_STARTED).exists()), "no child was started");
    }

    pub fn has_no_child_left(&self) {
        assert!(self.0.path().join(CHILD_STARTED).exists(), "no child was started");
        let lock = File::open(self.0.path().join(CHILD_LOCK)).unwrap();
        assert!(soon(|| lock.try_lock().is_ok()), "the program's child is still running");
    }

    fn judged(&self, args: &str) -> Command {
        let mut command = self.counterexample(args);
        // A search that ends by finding something must not depend on the machine's speed.
        if !args.contains("--seconds") {
            command.args(["--seconds", "600"]);
        }
        command.arg("--judge").arg(std::env::current_exe().unwrap()).arg("--");
        command
    }

    pub fn counterexample(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.arg("counterexample").args(args.split(' ')).current_dir(self.0.path());
        command.env("AOC_HOME", self.0.path().join("home"));
        command.env("AOC_INPUTS", self.0.path().join("inputs"));
        command.env("AOC_SESSION", "a cookie").env(CHILD, "yes").env("NO_COLOR", "1");
        command.env_remove("RUST_BACKTRACE").env("PATH", search_path());
        command.env(DESK, self.0.path());
        command
    }
}

/// This executable's bare name. It is on the `PATH` like an interpreter, so nothing is looked for beside it.
pub fn player() -> String {
    std::env::current_exe().unwrap().file_name().unwrap().to_string_lossy().into_owned()
}

fn search_path() -> OsString {
    let ours = std::env::current_exe().unwrap().parent().unwrap().to_owned();
    let usual = std::env::var_os("PATH").unwrap_or_default();
    std::env::join_paths(std::env::split_paths(&usual).chain([ours])).unwrap()
}

impl Done {
    /// The part and the flags of the report's last line.
    pub fn flags_to_repeat(&self) -> &str {
        let (_, again) = self.err.split_once("counterexample 2015 1 ").unwrap();
        again.split_once(" --judge").unwrap().0
    }

    #[track_caller]
    pub fn shows(&self, status: i32, phrases: &[&str]) -> &Self {
        let missing: Vec<_> = phrases.iter().filter(|it| !self.err.contains(**it)).collect();
        assert!(
            self.status == Some(status) && missing.is_empty(),
            "exit {:?}, missing {missing:?}:\n{}{}",
            self.status,
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn never(&self, phrase: &str) -> &Self {
        assert!(!self.err.contains(phrase), "{phrase:?} in:\n{}", self.err);
        self
    }
}

pub fn finish(mut command: Command) -> Done {
    let output = command.output().unwrap();
    let done = Done {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    };
    done.never("\x1b");
    done
}

/// Whether `has_happened` turns true within half a minute.
fn soon(has_happened: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        has_happened()
    })
}
