//! Day 17 through the real binary, on its first sample.

use std::process::Command;

/// The exit status, and standard output followed by standard error.
fn run(args: &str) -> (i32, String) {
    let nowhere = concat!(env!("CARGO_TARGET_TMPDIR"), "/no-inputs");
    let mut command = Command::new(env!("CARGO_BIN_EXE_y2016"));
    command
        .arg("17")
        .args(args.split_whitespace())
        .env("AOC_HOME", nowhere)
        .env("AOC_INPUTS", nowhere);
    let output = command.env_remove("CLICOLOR_FORCE").output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_larger_floor_answers_part_1_and_names_the_limit() {
    let (status, text) = run("--size 5x5 --json");
    assert_eq!(status, 1);
    assert!(text.contains(r#""part1":"D"#) && text.contains(r#""part2":null"#), "{text}");
    assert!(text.contains("part 2: work limit reached"), "{text}");
}

#[test]
fn a_bad_size_is_a_wrong_call() {
    for size in ["4", "0x4", "4x101", "4x1000", "axb"] {
        let (status, text) = run(&format!("--size {size}"));
        assert!(status == 2 && text.contains("1 to 100"), "{size}: {text}");
    }
}

#[test]
fn the_path_is_drawn_a_step_at_a_time() {
    let (status, text) = run("--show");
    assert_eq!(status, 0);
    assert!(text.contains("| S |   |   |   |\n+-v-+---+---+---+"), "{text}");
    assert!(text.contains("   0  0,0    ") && text.contains("   6  3,3    the vault"), "{text}");
    assert!(!text.contains('\x1b'));
}
