//! Parameters, the days' own flags, and the runner's `--solver` and `--threads`.

use aoc_core::runner::Solver;

use crate::support::{Done, Home, ROLE, finish};

fn run(home: &Home, args: &str) -> Done {
    finish(home.command(args).env(ROLE, "flagged"), b"")
}

fn with_inputs() -> Home {
    let answers = "version = 1\n[day03]\npart1 = 'none'\n[day04]\npart1 = 25\npart2 = 2";
    let long = "wxyz".repeat(20);
    Home::with(&[
        ("day01.txt", &long),
        ("day02.txt", "x"),
        ("day03.txt", "x"),
        ("day04.txt", "3 4"),
        ("answers.toml", answers),
    ])
}

pub fn parameters_are_flags_and_reach_parse() {
    let home = with_inputs();
    run(&home, "1 --size 3").shows(0, &["Part 1: wxy\nPart 2: 1024"]);
    run(&home, "--size 2 --fallen-bytes -4 1").shows(0, &["Part 1: wx\nPart 2: -4"]);
    run(&home, "1 --fallen_bytes=5").shows(0, &["Part 2: 5"]);
    run(&home, "1 --size big").shows(2, &["invalid value 'big' for --size"]);
    run(&home, "1 --help").shows(0, &["--size", "[default: 71]", "How many have fallen."]);
}

pub fn only_the_chosen_days_flags_are_parsed() {
    let home = with_inputs();
    for args in ["2 --size", "--size 2", "-s 2", "--part 1 -s 2"] {
        run(&home, args).shows(0, &["Part 1: true false"]);
    }
    for args in ["3 -s 2", "-s2 3", "--steps=2 3", "--steps 2 3"] {
        run(&home, args).shows(0, &["Rules", "Part 1: 2\n"]);
    }
    run(&home, "4 --size").shows(2, &["day 4 has no option --size, which is for days 1, 2"]);
    run(&home, "--completions fish").shows(0, &["size", "steps"]);
}

pub fn solver_and_threads_serve_a_year_and_leave_checking_on() {
    let home = with_inputs();
    let (set, _) = Solver::instruction_sets().pop().unwrap();
    let lines = run(&home, &format!("--solver {set} --threads 3 --json")).json();
    assert!(lines[1]["part1"] == "false false 3" && lines[1]["instruction_set"] == set);
    assert!(
        lines[2]["status1"] == "right"
            && lines[2]["threads"] == 1
            && lines[2]["instruction_set"].is_null()
    );
    assert!(lines[3]["status1"] == "right" && lines[3]["threads"] == 3);

    run(&home, "3 --solver reference --threads 2").shows(0, &["none  ✓"]);
    run(&home, "2 --solver reference --threads 7").shows(0, &["false true 7"]);
    for args in ["3 --threads 0", "4 --threads 257", "--threads silk"] {
        run(&home, args).shows(2, &["from 1 to 256"]);
    }
    run(&home, "3 --solver mine").shows(2, &["no solver"]);
}

pub fn a_workers_panic_has_its_own_message_and_place() {
    let done = run(&Home::with(&[("day04.txt", "0")]), "4 --threads 2 --json");
    let line = &done.json()[0];
    for (error, message) in [(0, ": in the pool"), (1, ": in a scope")] {
        let error = line["errors"][error].as_str().unwrap();
        assert!(error.contains("probes.rs:") && error.ends_with(message), "{error}");
    }
}

pub fn expected_answers_count_and_nothing_else() {
    let home = Home::with(&[]);
    let wrong = ["rules.toml, sample 1", "part 2 gives 5, not 6"];
    run(&home, "1 --sample").shows(0, &["Part 1: ab  ✓ as expected\nTime", "sample 2: too short"]);
    assert_eq!(run(&home, "1 --sample --answered-only --json").json().len(), 1);
    run(&home, "3 --sample").shows(1, &wrong);

    let tests = |filter| finish(home.command(filter).env(ROLE, "flagged samples"), b"");
    tests("day01").shows(0, &["1 passed; 0 failed; 1 ignored"]);
    tests("day03").shows(101, &wrong);
    tests("day04").shows(0, &["threads1", "threads3", "3 passed"]);
}

/// Each thread's stack takes 256 MiB of address space, so only about ten fit.
pub fn too_many_threads_for_the_address_space_still_answer() {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return;
    }
    let home = with_inputs();
    let mut shell = home.program("sh");
    shell.args(["-c", r#"ulimit -v 3000000; exec "$0" 4 --threads 64"#]);
    shell.arg(std::env::current_exe().unwrap()).env(ROLE, "flagged");
    finish(&mut shell, b"").shows(0, &["Part 1: 25  ✓"]);
}
