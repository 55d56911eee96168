//! Day 17 through the real binary.

use std::process::Command;

/// The exit status, standard output and standard error for `text` as the input file, if any.
fn run(text: Option<&str>, args: &str) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_y2023"));
    command
        .arg("17")
        .args(args.split_whitespace())
        .env("AOC_HOME", home.path())
        .env("AOC_INPUTS", home.path());
    if let Some(text) = text {
        std::fs::write(home.path().join("city.txt"), text).unwrap();
        command.arg("--input").arg(home.path().join("city.txt"));
    }
    let output = command.env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn with_no_input_the_sample_runs() {
    let (status, out, err) = run(None, "");
    assert_eq!(status, 0);
    assert!(out.contains("(sample 1)\nPart 1: 102 ") && out.contains("Part 2: 94 "), "{out}");
    assert!(err.contains("cargo xtask fetch 2023 17"), "{err}");
}

#[test]
fn limits_make_one_problem_and_the_part_fills_in() {
    for (args, answers) in [
        ("--min-run 2 --max-run 6", r#""part1":"97","part2":null"#),
        ("--min-run 0", r#""part1":"102","part2":null"#),
        ("--part 2 --max-run 10", r#""part1":null,"part2":"94""#),
    ] {
        let (status, out, _) = run(None, &format!("--json {args}"));
        assert!(status == 0 && out.contains(answers), "{args}: {out}");
    }
}

#[test]
fn wrong_calls_exit_2() {
    for (args, cause) in [
        ("--min-run 5 --max-run 4", "above the maximum"),
        ("--min-run 4", "give both"),
        ("--max-run 0", "at least 1"),
        ("--max-run -1", "invalid value"),
        ("--solver quantum", "choose one of auto"),
        (
            if cfg!(target_arch = "aarch64") { "--solver avx2" } else { "--solver neon" },
            "this CPU lacks",
        ),
    ] {
        let (status, out, err) = run(None, args);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{args}: {err}");
    }
}

#[test]
fn a_part_with_no_route_fails_and_the_other_is_reported() {
    let (status, out, err) = run(Some("\r\n  12345 \r\n\r\n"), "--json");
    assert_eq!(status, 1);
    assert!(
        out.contains(r#""part1":null,"part2":"14""#) && err.contains("no legal route"),
        "{out}"
    );
}

#[test]
fn a_bad_grid_is_located() {
    for (text, cause) in [
        ("123\n45\n789", "city.txt, line 2, column 3: ragged rows"),
        ("123\n4x6", "line 2, column 2: expected a digit, found 'x'\n  | 4x6\n  |  ^"),
        ("Day 17\n123", "line 1, column 1: expected a digit"),
        ("123\n\n456", "line 2, column 1: ragged rows"),
    ] {
        let (status, out, err) = run(Some(text), "");
        assert!(status == 1 && !out.contains("Part") && err.contains(cause), "{err}");
    }
}

#[test]
fn the_route_is_drawn_plainly_into_a_pipe() {
    let (status, out, _) = run(Some("119\n919\n911"), "--show --part 1");
    assert_eq!(status, 0);
    assert!(out.contains("\n1>9\n9v9\n9v>\nHeat loss 4 in 4 moves"), "{out}");
    assert!(out.contains("9 blocks make 108 possible states, and Dijkstra settled 5."), "{out}");
}
