use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// The variable that tells this executable what to be.
pub const ROLE: &str = "AOC_PROBE_ROLE";

/// A folder that is the current directory and `AOC_HOME`, so inputs are in `inputs/`.
pub struct Home(pub TempDir);

pub struct Done {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Done {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn shows(&self, status: i32, phrases: &[&str]) {
        let all = format!("{}{}", self.out, self.err);
        assert!(
            self.status == status && phrases.iter().all(|phrase| all.contains(phrase)),
            "exit {}:\n{all}",
            self.status
        );
    }
}

impl Home {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        files
            .iter()
            .for_each(|(name, text)| home.write(&format!("inputs/1999/{name}"), text.as_bytes()));
        home
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = self.program(std::env::current_exe().unwrap());
        command.args(args.split_whitespace());
        command
    }

    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env(ROLE, "year").env("AOC_HOME", self.0.path());
        command.env_remove("AOC_INPUTS").env_remove("RUST_BACKTRACE").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs this executable as what `role` names.
    pub fn run_as(&self, role: &str, args: &str, stdin: &str) -> Done {
        finish(self.command(args).env(ROLE, role), stdin.as_bytes())
    }

    pub fn run(&self, args: &str) -> Done {
        finish(&mut self.command(args), b"")
    }
}

pub fn finish(command: &mut Command, stdin: &[u8]) -> Done {
    let mut child = command.spawn().unwrap();
    // A child may rightly stop reading.
    let _ = child.stdin.take().unwrap().write_all(stdin);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Done {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
