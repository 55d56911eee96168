//! Programs that open a file of their own, as most do.

use crate::common::{each, is_under_wine};
use crate::support::{Desk, finish};

/// Like a real input of the judge's day. Its sum is 496.
pub fn real_input() -> String {
    (0..100).map(|line| format!("{}\n", 1 + line % 9)).collect()
}

/// A player's repository, with the same day's input of another year beside theirs.
fn repository(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write("aoc/.git/HEAD", "");
    desk.write("aoc/2014/input.txt", &real_input().replace('9', "8"));
    for (name, text) in files {
        desk.write(&format!("aoc/{name}"), text);
    }
    desk
}

fn tries_in(desk: &Desk, folder: &str, flags: &str, program: &str) -> crate::support::Done {
    let before = desk.files("aoc");
    let mut command = desk.command(flags, program);
    command.current_dir(desk.path(&format!("aoc/{folder}")));

    let done = finish(command);
    assert_eq!(desk.files("aoc"), before, "the player's files have changed");
    done.never("496");
    done
}

pub fn a_file_is_found_by_any_name() {
    for (script, name, file) in [
        ("day1.cwd", "input.txt", "input.txt"),
        ("day1.cwd", "day01_input", "day01_input"),
        ("day1.cwd", "data/D1.txt", "data/D1.txt"),
        ("src/day1.cwd", "1.in", "1.in"),
        ("day1.cwd", "inputs/day{DAY:02}.txt", "inputs/day01.txt"),
        ("day01/part1.beside", "input.txt", "day01/input.txt"),
        ("src/day1.beside", "../inputs/01.txt", "inputs/01.txt"),
    ] {
        let desk = repository(&[(script, name), (file, &real_input())]);
        let found = tries_in(&desk, "", "1", &format!("no-duplicates bare {script}"));
        found.shows(1, &[&format!("reads {file}"), "Your program gives"]);
        assert_eq!(found.out.lines().count(), 2);
    }
}

pub fn a_file_is_found_above_the_current_folder_or_as_an_argument() {
    let desk =
        repository(&[("src/day1.cwd", "../inputs/01.txt"), ("inputs/01.txt", &real_input())]);
    for source in ["day1.cwd", "../inputs/01.txt"] {
        let found = tries_in(&desk, "src", "1", &format!("no-duplicates bare {source}"));
        found.shows(1, &["inputs/01.txt. It runs in a scratch copy"]);
    }
}

pub fn the_program_finds_its_other_files_as_they_were() {
    let desk = repository(&[
        ("day01/day1.cwd", "input.txt"),
        ("day01/input.txt", &real_input()),
        ("day01/example.txt", "3\n9\n7\n"),
        ("day01/log.txt", "an old log"),
        ("helper.py", "help"),
    ]);
    for package in 0..3000 {
        desk.write(&format!("aoc/day01/node_modules/{package}.js"), "");
    }

    let habits = [
        "checks-its-example",
        "imports-a-helper",
        "needs-its-packages",
        "writes-a-log",
        "waits-for-a-key",
    ];
    each(habits, |habit| {
        // Wine cannot link a folder.
        if habit == "needs-its-packages" && is_under_wine() {
            return;
        }
        let cleared = tries_in(&desk, "day01", "1 --seconds 1", &format!("{habit} both day1.cwd"));
        cleared.shows(0, &["reads input.txt", "No counterexample"]);
    });
}

pub fn the_players_way_of_saving_is_kept() {
    let pasted = real_input().trim_end().to_owned();
    for (habit, text) in
        [("splits-at-newlines", pasted), ("splits-at-crlf", real_input().replace('\n', "\r\n"))]
    {
        let desk = repository(&[("day1.cwd", "input.txt"), ("input.txt", &text)]);
        tries_in(&desk, "", "1 --seconds 1", &format!("{habit} bare day1.cwd"))
            .shows(0, &["No counterexample"]);
    }
    Desk::new()
        .tries("1 --seconds 1", "splits-at-newlines bare")
        .shows(0, &["its inputs have none"]);
}

pub fn a_file_can_be_named_outright() {
    let desk = repository(&[("day1.cwd", "mine.txt"), ("mine.txt", "1\n2\n")]);
    tries_in(&desk, "", "1", "no-duplicates bare day1.cwd").shows(2, &["--file PATH"]);

    let found = tries_in(&desk, "", "1 --file mine.txt", "no-duplicates bare day1.cwd");
    found.shows(1, &["reads mine.txt", "--file mine.txt"]);
    tries_in(&desk, "", "1 --file none.txt", "right bare day1.cwd")
        .shows(2, &["cannot read none.txt"]);
}

pub fn an_absolute_path_gets_the_change_that_helps() {
    let desk = repository(&[("input.txt", &real_input())]);
    desk.write("aoc/day1.cwd", &desk.path("aoc").join("input.txt").to_string_lossy());

    let refused = tries_in(&desk, "", "1", "right bare day1.cwd");
    assert_eq!(refused.shows(2, &["absolute path", "standard input"]).out, "");
}

pub fn a_crash_in_the_copy_alone_is_said_to_be_that() {
    let desk = repository(&[("day1.cwd", "input.txt"), ("input.txt", &real_input())]);
    desk.write("far.txt", "");

    let refused = tries_in(&desk, "", "1", "needs-a-far-file bare day1.cwd");
    refused.shows(2, &["crashes in a scratch copy", "standard input", "no far.txt"]);
}

pub fn a_kill_leaves_the_players_folder_as_it_was() {
    let desk = repository(&[("day1.cwd", "input.txt"), ("input.txt", &real_input())]);
    let before = desk.files("aoc");

    // The program hangs only once it has read a test input from its file.
    let mut command = desk.command("1 --timeout 600", "hangs-on-small-inputs bare day1.cwd");
    command.current_dir(desk.path("aoc"));
    desk.write("temporary/readme", "");
    command.envs(["TMPDIR", "TMP"].map(|name| (name, desk.path("temporary"))));

    let mut xtask = command.spawn().unwrap();
    desk.wait_for_a_child();
    xtask.kill().unwrap();
    xtask.wait().unwrap();

    desk.has_no_child_left();
    assert_eq!(desk.files("aoc"), before);
}

#[cfg(unix)]
pub fn opening_dev_stdin_is_reading_standard_input() {
    let desk = repository(&[("day1.cwd", "/dev/stdin"), ("input.txt", &real_input())]);
    tries_in(&desk, "", "1", "no-duplicates bare day1.cwd").shows(1, &["gives"]).never("scratch");
}
