//! Day 8 through the real binary.

use std::process::Command;

#[test]
fn the_answer_is_letters_and_show_draws_the_screen() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lessons-2016"));
    let nowhere = concat!(env!("CARGO_TARGET_TMPDIR"), "/no-inputs");
    command.args(["8", "--sample", "--show"]).env("AOC_HOME", nowhere).env("AOC_INPUTS", nowhere);
    let output = command.env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.contains("Part 2: L ") && text.contains("\n.#..#.#\n#.#....\n.#.....\n"),
        "{text}"
    );
}
