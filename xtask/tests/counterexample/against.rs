//! `--against`, which makes another program the judge.

use crate::support::{Desk, Done, finish, player};

/// Holds `program` against a right one, in a year that has no lessons.
fn tries(desk: &Desk, flags: &str, program: &str) -> Done {
    let mut command = desk.counterexample(&format!("2019 1 1 {flags}"));
    command.args(["--against", &format!("{} play right both", player()), "--"]);
    command.arg(player()).arg("play").args(program.split(' '));
    finish(command)
}

/// Two hundred lines, with a 77 on line 131. Its sum is 20046.
fn own_input() -> String {
    format!("{}77\n{}", "100\n".repeat(130), "101\n".repeat(69))
}

pub fn the_players_own_input_is_cut_down() {
    let desk = Desk::new();
    desk.write("inputs/2019/day01.txt", &own_input());

    let found = tries(&desk, "--seconds 600", "loses-every-77 bare");
    found.shows(1, &["gives 0", "the other program gives 77", "may break the puzzle's promises"]);
    assert_eq!(found.shows(1, &["--lines 131"]).never("20046").out, "77\n");

    // A repeat cannot know whether the cut's answer is that of the whole input.
    let repeated = tries(&desk, "--lines 131", "loses-every-77 bare");
    assert_eq!(repeated.never("gives 77").out, "77\n");
    tries(&desk, "--lines 131", "right bare").shows(0, &["right on this input"]);
    tries(&desk, "--seconds 600", "right bare").shows(0, &["agree on the whole"]).never("20046");
}

pub fn a_file_can_be_the_start() {
    let desk = Desk::new();
    tries(&desk, "--seconds 600", "right bare").shows(2, &["--from FILE"]);

    desk.write("mine.txt", "5\n6\n5\n8\n");
    let found = tries(&desk, "--from mine.txt", "no-duplicates bare");
    assert_eq!(found.shows(1, &["--lines 1,3", "--from mine.txt"]).out, "5\n5\n");
}

pub fn the_answer_to_the_uncut_input_is_never_shown() {
    let desk = Desk::new();
    desk.write("mine.txt", "4321\n4321\n");
    let done = tries(&desk, "--from mine.txt", "no-duplicates bare");
    assert_eq!(done.shows(1, &["nothing that could be cut"]).never("8642").out, "");
}
