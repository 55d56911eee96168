//! Workspaces for the commands that need one.

use std::io::Write;
use std::path::Path;

use super::Player;
use super::player::{Done, finish};

/// Where the copies are built.
pub const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/whole-day");

/// Just enough to be taken for a checkout.
pub fn bare(player: &Player) {
    player.write("Cargo.toml", "");
    player.write("aoc-core/Cargo.toml", "");
    // The real templates are the user's to edit, so only the whole-day test depends on them.
    player.write(
        "xtask/templates/day.rs.tmpl",
        "title: {{title}}\n{{last day}}parts: 1\n{{other days}}part2\n",
    );
    player.write(
        "xtask/templates/samples.toml.tmpl",
        "version = 1\n[[sample]]\npart1 = ''\ntext = ''\n",
    );
}

/// A copy of this workspace's manifests, library and tasks, and of the `years` that are named.
pub fn copy(player: &mut Player, years: &[&str]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let always =
        ["Cargo.toml", "Cargo.lock", ".cargo", ".gitignore", ".rustfmt.toml", "aoc-core", "xtask"];
    let mut pending: Vec<_> = always.iter().chain(years).map(|name| root.join(name)).collect();
    while let Some(path) = pending.pop() {
        match std::fs::read_dir(&path) {
            Ok(_) if path.ends_with("node_modules") => {}
            Ok(entries) => pending.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => {
                _ = player.write(
                    path.strip_prefix(root).unwrap().to_str().unwrap(),
                    std::fs::read(&path).unwrap(),
                )
            }
        }
    }
    if years.is_empty() {
        let manifest = player.read("Cargo.toml").unwrap();
        player.write("Cargo.toml", manifest.replace("\"y2023/router\",", ""));
    }
    // Cargo needs the user's real home for its toolchain, and reuses the dependencies built last time.
    player
        .unset("HOME")
        .unset("AOC_INPUTS")
        .set("CARGO_NET_OFFLINE", "true")
        .set("CARGO_TERM_COLOR", "never");
    player.set("CARGO_TARGET_DIR", TARGET);
}

pub fn cargo(player: &Player, args: &str) -> Done {
    finish(player.program(env!("CARGO")).args(args.split_whitespace()), "")
}

/// The tests must pass with only Rust and a C compiler, so those of git's history then stand aside.
pub fn lacks_git() -> bool {
    let is_missing = std::process::Command::new("git").arg("--version").output().is_err();
    if is_missing {
        // Unlike `eprintln!`, this is shown for a test that passes too.
        let test = std::thread::current();
        let name = test.name().unwrap_or("a test");
        let _ = writeln!(std::io::stderr(), "{name} is skipped, because git cannot be started");
    }
    is_missing
}

/// Commits everything, to a new repository if there is none.
pub fn commit(player: &Player) {
    for args in [
        "init --quiet",
        "add --all",
        "-c user.name=player -c user.email= -c commit.gpgsign=false commit --quiet --no-verify -m all",
    ] {
        finish(player.program("git").args(args.split(' ')), "").shows(0, &[]);
    }
}
