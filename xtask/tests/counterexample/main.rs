//! `counterexample`, through the real binary. This executable starts itself again as the judge,
//! and as the programs under test, so that the tests need no other language and no nested build.

mod against;
#[path = "../common/mod.rs"]
mod common;
mod habits;
mod judge;
mod programs;
mod support;

use std::process::ExitCode;

use common::each;
use libtest_mimic::{Arguments, Trial};
use support::{CHILD, Desk, finish, player};

fn main() -> ExitCode {
    if std::env::var_os(CHILD).is_some() {
        let args: Vec<String> = std::env::args().skip(1).collect();
        return if args[0] == "play" { programs::play(&args[1..]) } else { judge::YEAR.main() };
    }

    macro_rules! trials {
        ($($test:path)*) => { vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*] };
    }
    // The first waits the longest.
    let trials = trials!(
        a_hang_is_ended_with_its_children
        a_mistake_gets_a_small_input_and_a_way_to_repeat_it
        a_right_program_is_cleared_however_it_prints
        a_mistake_is_found_however_the_program_prints
        a_mistake_that_needs_a_large_input_is_reached
        an_unclear_answer_is_asked_about
        a_crash_is_a_failure_with_its_last_words
        a_crash_after_the_right_answer_is_not_asked_about
        a_missing_answer_can_be_repeated
        a_program_that_reads_and_is_never_right_still_gets_a_case
        a_program_that_cannot_be_tried_gets_advice
        a_size_that_is_built_in_is_no_mistake
        a_script_of_the_platform_runs
        a_judge_must_fit_the_day
        wrong_calls_exit_2
        installed_lessons_are_the_judge
        a_kill_ends_the_program
        of_two_bare_lines_the_first_is_part_1
        a_large_find_is_cut_down
        a_find_says_whether_a_real_size_meets_it
        a_message_is_shown_above_its_backtrace
        habits::a_file_is_found_by_any_name
        habits::a_file_is_found_above_the_current_folder_or_as_an_argument
        habits::the_program_finds_its_other_files_as_they_were
        habits::the_players_way_of_saving_is_kept
        habits::a_file_can_be_named_outright
        habits::an_absolute_path_gets_the_change_that_helps
        habits::a_crash_in_the_copy_alone_is_said_to_be_that
        habits::a_kill_leaves_the_players_folder_as_it_was
        against::the_players_own_input_is_cut_down
        against::a_file_can_be_the_start
        against::the_answer_to_the_uncut_input_is_never_shown
    );
    #[cfg(unix)]
    let trials = trials
        .into_iter()
        .chain(trials!(a_signal_ends_the_program nohup_keeps_the_search_going habits::opening_dev_stdin_is_reading_standard_input))
        .collect();

    // Much of their time is spent waiting.
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(6);
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn numbers(input: &str) -> Vec<u32> {
    input.lines().map(|line| line.parse().unwrap()).collect()
}

fn a_mistake_gets_a_small_input_and_a_way_to_repeat_it() {
    let desk = Desk::new();
    let found = desk.tries("1", "no-duplicates bare");

    let [one, other] = numbers(&found.out)[..] else { panic!("not two lines:\n{}", found.out) };
    assert_eq!(one, other);
    let both = format!("Your program gives {one} on this input, and the answer is {}.", 2 * one);
    found.shows(1, &[&both]).never("puzzle's example");

    let flags = found.flags_to_repeat();
    assert_eq!(desk.tries(flags, "no-duplicates bare").shows(1, &[&both]).out, found.out);
    desk.tries(flags, "right bare").shows(0, &["right on this input"]);
    desk.tries(flags, "right mislabelled").shows(0, &["right on this input"]);
}

fn a_right_program_is_cleared_however_it_prints() {
    let first = ["both", "flood", "bare {}", "timed", "signed", "padded"].map(|style| (1, style));
    let second = ["both", "labelled", "timed"].map(|style| (2, style));
    each(first.into_iter().chain(second), |(part, style)| {
        let cleared = Desk::new().tries(&format!("{part} --seconds 1"), &format!("right {style}"));
        cleared.shows(0, &["No counterexample", "right on", "scale"]);
        assert_eq!(cleared.out, "");
    });
}

fn a_mistake_is_found_however_the_program_prints() {
    for style in ["both", "labelled", "chatty", "bare {}"] {
        let found = Desk::new().tries("1", &format!("no-duplicates {style}"));
        let mut numbers = numbers(&found.out);
        numbers.sort_unstable();
        numbers.dedup();
        found.shows(1, &[&format!("gives {} on this input", numbers.iter().sum::<u32>())]);
    }
}

fn a_mistake_that_needs_a_large_input_is_reached() {
    let found = Desk::new().tries("1", "wraps-at-256 bare");
    found.shows(1, &["Your program gives"]);
    assert!(numbers(&found.out).iter().sum::<u32>() > 255);
}

fn a_large_find_is_cut_down() {
    let desk = Desk::new();
    let found = desk.tries("1 --scale 100", "loses-every-7 bare");
    assert!(numbers(&found.out).len() == 2 && found.out.contains('7'), "{}", found.out);

    let flags = found.shows(1, &["--lines"]).flags_to_repeat();
    assert_eq!(desk.tries(flags, "loses-every-7 bare").shows(1, &[]).out, found.out);
}

fn a_find_says_whether_a_real_size_meets_it() {
    let desk = Desk::new();
    desk.tries("1", "no-duplicates bare").shows(1, &["also fails on an input of a real size"]);
    desk.tries("1", "doubles-a-pair bare").shows(1, &["right on all 5 inputs of a real size"]);
}

fn of_two_bare_lines_the_first_is_part_1() {
    let desk = Desk::new();
    let found = desk.tries("1", "one-too-many both");
    let sum: u32 = numbers(&found.out).iter().sum();
    found.shows(1, &[&format!("gives {} on this input", sum + 100), "It printed", "| 100"]);

    for part in ["1", "2"] {
        desk.tries(part, "right swapped").shows(1, &["part 2 first", "--pick"]);
    }
}

fn a_message_is_shown_above_its_backtrace() {
    let found = Desk::new().tries("1", "throws bare");
    found.shows(1, &["| TypeError: undefined is not a number", "at step0 "]).never("step29");
}

fn an_unclear_answer_is_asked_about() {
    let desk = Desk::new();
    let asked = desk.tries("1 --seconds 1", "right buried");
    asked.shows(2, &["not clear", "lines total ", "--pick", "--after"]);
    assert_eq!(asked.out, "");

    desk.tries("1 --seconds 1 --pick 2", "right buried").shows(0, &["No counterexample"]);
    desk.tries("1 --seconds 1 --pick -4", "right buried").shows(0, &["No counterexample"]);
    desk.tries("1 --after total", "no-duplicates buried").shows(1, &["--after total"]);
}

fn a_crash_is_a_failure_with_its_last_words() {
    let found = Desk::new().tries("1", "crashes-on-1 bare");
    found.shows(1, &["crashes (exit status 3)", "| step 99", "| cannot take a 1"]).never("step 50");
    assert!(numbers(&found.out).contains(&1));
}

fn a_crash_after_the_right_answer_is_not_asked_about() {
    Desk::new().tries("1 --seconds 1", "crashes-in-part-2 both").shows(0, &["No counterexample"]);
    Desk::new().tries("1 --seconds 1", "crashes-after-debugging both").shows(2, &["not clear"]);
}

fn a_missing_answer_can_be_repeated() {
    let desk = Desk::new();
    let found = desk.tries("1", "says-nothing-on-1 bare");

    let repeated = desk.tries(found.flags_to_repeat(), "says-nothing-on-1 bare");
    assert_eq!(repeated.shows(1, &["gives no answer"]).out, found.out);
}

fn a_program_that_reads_and_is_never_right_still_gets_a_case() {
    let desk = Desk::new();
    let found = desk.tries("1", "crashes bare");
    found.shows(1, &["crashes (exit status 3)"]);

    // On a slow machine, lines about the search's progress come before the report.
    let first = found.err.lines().find(|line| line.starts_with("Your program")).unwrap();
    assert!(first.starts_with("Your program fails the puzzle's example"), "{}", found.err);

    for style in ["bare", "labelled", "json"] {
        desk.tries("1", &format!("one-too-many {style}")).shows(1, &["program gives"]);
    }
}

fn a_hang_is_ended_with_its_children() {
    let desk = Desk::new();
    let found = desk.tries("1 --seed 1 --scale 1 --timeout 5", "hangs bare {}");
    found.shows(1, &["still running after 5s", "--timeout 5"]);
    assert_eq!(numbers(&found.out).len(), 2);
    desk.has_no_child_left();
}

fn a_kill_ends_the_program() {
    let desk = Desk::new();
    let mut xtask = desk.command("1 --timeout 600", "hangs bare").spawn().unwrap();
    desk.wait_for_a_child();

    xtask.kill().unwrap();
    xtask.wait().unwrap();
    desk.has_no_child_left();
}

#[cfg(unix)]
fn signal(name: &str, process: &std::process::Child) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[cfg(unix)]
fn a_signal_ends_the_program() {
    for name in ["INT", "TERM", "QUIT"] {
        let desk = Desk::new();
        let mut xtask = desk.command("1 --timeout 600", "hangs bare").spawn().unwrap();
        desk.wait_for_a_child();

        signal(name, &xtask);
        assert_eq!(xtask.wait().unwrap().code(), Some(130));
        desk.has_no_child_left();
    }
}

#[cfg(unix)]
fn nohup_keeps_the_search_going() {
    let desk = Desk::new();
    let plain = desk.command("1 --seed 1 --scale 1 --timeout 2", "hangs bare {}");
    let mut nohup = std::process::Command::new("nohup");
    nohup.arg(plain.get_program()).args(plain.get_args()).current_dir(desk.path(""));
    nohup.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
    nohup.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null());

    let mut xtask = nohup.spawn().unwrap();
    desk.wait_for_a_child();
    signal("HUP", &xtask);
    assert_eq!(xtask.wait().unwrap().code(), Some(1));
}

fn a_program_that_cannot_be_tried_gets_advice() {
    let desk = Desk::new();
    desk.write("day1.cwd", "input.txt");
    desk.tries("1", "right bare day1.cwd")
        .shows(2, &["in the same way whatever the input", "--file"]);
    desk.tries("1 --timeout 1", "hangs bare").shows(2, &["is slow"]).never("standard input");

    desk.tries("1", "right silent").shows(2, &["prints no answer"]);
    desk.tries("2", "right only-part-1").shows(2, &["prints no answer", "| Part 1: "]);

    desk.write("day1.py", "");
    desk.runs("2015 1 1", &["day1.py"]).shows(2, &["cannot start", "interpreter"]);
    desk.runs("2015 1 1", &["no-such-program"]).shows(2, &["cannot start", "PATH"]);
    desk.runs("2015 1 1", &["echo 1 | cat"]).shows(2, &["cannot start"]);
    if cfg!(unix) {
        desk.runs("2015 1 1", &["sh", "day2.sh"]).shows(2, &["there is no day2.sh"]);
    }
}

fn a_size_that_is_built_in_is_no_mistake() {
    let cleared = Desk::new().tries("1 --seconds 1", "needs-100-lines bare");
    cleared.shows(0, &["size built in", "No counterexample", "of scale 100"]);
    assert_eq!(cleared.out, "");
}

fn a_script_of_the_platform_runs() {
    let desk = Desk::new();
    let line = format!("{} play no-duplicates both", player());

    let found = if cfg!(windows) {
        // Shims such as npx are named without their extension.
        desk.write("day1.cmd", &format!("@echo Day 1\r\n@{line} %1\r\n"));
        desk.runs("2015 1 1", &["day1", "{}"])
    } else {
        desk.write("day1.sh", &format!("echo Day 1\n{line} \"$1\"\n"));
        desk.runs("2015 1 1", &["sh", "day1.sh", "{}"])
    };
    found.shows(1, &["Your program gives"]);
}

fn a_judge_must_fit_the_day() {
    let desk = Desk::new();
    desk.runs("2015 3 1", &["x"]).shows(2, &["judges only 2015 days 1, 2"]);
    desk.runs("2023 1 1", &["x"]).shows(2, &["judges only 2015"]);
    let right = [&player(), "play", "right", "bare"];
    desk.runs("2015 2 1", &right).shows(2, &["cannot answer its own inputs", "unfair"]);
    desk.xtask("2015 1 1 --judge nothing -- x").shows(2, &["nothing cannot be the judge"]);
    desk.xtask("2015 1 1 -- x").shows(2, &["has no judge", "have lessons: 2016, 2023"]);
}

fn installed_lessons_are_the_judge() {
    let desk = Desk::new();
    desk.write("bin/readme", "");
    let program = std::env::current_exe().unwrap();
    let installed = desk.path(&format!("bin/lessons-2015{}", std::env::consts::EXE_SUFFIX));
    std::fs::copy(&program, installed).unwrap();

    let mut command = desk.counterexample("2015 1 1 --");
    command.env("PATH", desk.path("bin")).arg(program).args(["play", "no-duplicates", "bare"]);
    finish(command).shows(1, &["Your program gives"]);
}

fn wrong_calls_exit_2() {
    let desk = Desk::new();
    for (args, cause) in [
        ("2015 1 3", "PART must be 1 or 2"),
        ("2015 25 2", "no part 2"),
        ("2015 1 1 python3 day1.py", "put -- before"),
        ("2015 1 1 --save -- x", "--save"),
        ("2015 1 1 --seed 4", "--scale"),
        ("2015 1 1 --scale 1001", "1001"),
        ("2015 1 1 --pick 0 -- x", "--pick"),
    ] {
        desk.xtask(args).shows(2, &[cause]);
    }
}
