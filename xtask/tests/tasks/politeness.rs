use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::player::{Done, finish};
use crate::support::{COOKIE, Player, Reply, checkout, each};

#[test]
fn requests_are_a_second_apart_across_processes_even_when_they_fail() {
    let player = Player::new();
    player.site.script([Reply::text(403, "")]);
    each(1..=3, |day| drop(finish(&mut player.command(&format!("fetch 2023 {day}")), "")));
    let requests = player.site.requests();
    assert_eq!(requests.len(), 3);
    assert!(requests.windows(2).all(|pair| (pair[1].arrived - pair[0].arrived).as_secs() >= 1));
}

#[test]
fn parallel_fetches_of_one_day_make_one_request() {
    let player = Player::new();
    each(0..6, |_| _ = finish(&mut player.command("fetch 2023 7"), "").shows(0, &["day07.txt"]));
    assert_eq!(player.site.requests().len(), 1);
}

#[test]
fn a_corrupt_stamp_or_one_from_the_future_does_not_block() {
    each([&b"\xff\0junk"[..], b"", b"18446744073709551615"], |stamp| {
        let player = Player::new();
        player.write("../home/state/last-request", stamp);
        finish(&mut player.command("fetch 2023 7"), "").shows(0, &["Saved"]);
    });
}

#[test]
fn the_user_agent_names_the_tool_and_only_a_contact_that_was_given() {
    let mut player = Player::new();
    player.run("fetch 2023 1").shows(0, &[]);
    player.run_with("login --contact remembered", COOKIE).shows(0, &[]);
    player.run("fetch 2023 2").shows(0, &[]);
    player.set("AOC_CONTACT", "the owner").run("fetch 2023 3").shows(0, &[]);
    player.set("AOC_CONTACT", "x\r\nX-Other: 1").run("fetch 2023 4").shows(1, &["one line"]);

    let agent = |head: &str| {
        head.lines().find_map(|line| line.strip_prefix("user-agent: ")).unwrap().to_owned()
    };
    let agents: Vec<String> =
        player.site.requests().iter().map(|request| agent(&request.head)).collect();
    let contacts =
        ["no contact given", "contact: remembered", "contact: remembered", "contact: the owner"];
    assert_eq!(
        agents,
        contacts.map(|contact| format!(
            "aoc-workspace-xtask/{} ({contact})",
            env!("CARGO_PKG_VERSION")
        ))
    );
}

#[test]
fn only_a_request_with_no_contact_gets_a_note() {
    let mut player = Player::new();
    let notes = |done: Done| done.err.lines().filter(|line| line.contains("AOC_CONTACT")).count();
    player.site.script([Reply::text(503, "")]);
    assert_eq!(notes(player.run("fetch 2023 1")), 1);
    assert_eq!(notes(player.run("fetch 2023 1")), 0);
    checkout::bare(&player);
    assert_eq!(notes(player.run("new 2022 1")), 1);
    assert_eq!(notes(player.set("AOC_CONTACT", "me").run("fetch 2023 2")), 0);
}

#[test]
fn a_wait_for_another_commands_lock_is_mentioned() {
    let mut player = Player::new();
    let lock = std::fs::File::open(player.write("../home/state/request.lock", "")).unwrap();
    lock.lock().unwrap();
    let mut command = player.set("AOC_CONTACT", "me").command("fetch 2023 1");
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(
        note.contains("waiting for another xtask") && player.site.requests().is_empty(),
        "{note}"
    );
    drop(lock);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_manifests_repository_is_a_way_to_reach_the_owner() {
    let player = Player::new();
    checkout::bare(&player);
    player.write("Cargo.toml", "workspace.package.repository = 'https://me:token@localhost/aoc'");
    player.run("fetch 2023 1").shows(0, &[]).never("AOC_CONTACT");

    let head = &player.site.requests()[0].head;
    assert!(head.contains("(https://localhost/aoc)\r\n") && !head.contains("token"), "{head}");
}

/// A small library that is loaded first makes `flock` fail, as it does on some network homes.
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
#[test]
fn a_file_system_with_no_locks_gets_one_note() {
    let mut player = Player::new();
    player.write("no_locks.c", "#include <errno.h>\nint flock() { errno = ENOLCK; return -1; }");
    let compile = ["-shared", "-fPIC", "-o", "../no_locks.so", "no_locks.c"];
    finish(player.program("cc").args(compile), "").shows(0, &[]);

    let library = player.path("../no_locks.so");
    let done = player.set("LD_PRELOAD", library).run("submit 2023 3 1 41");
    done.shows(0, &["41 is right"]);
    assert_eq!(done.err.matches("without locks").count(), 1, "{}", done.err);
}
