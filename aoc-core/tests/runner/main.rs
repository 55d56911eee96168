//! The runner, through a real process: this executable starts itself again as a year of probe days.

mod companion;
mod flags;
mod probes;
mod support;
mod three_jobs;

use std::io::{BufRead, BufReader, Write};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use serde_json::json;
use support::{Home, ROLE, finish};

fn main() -> ExitCode {
    match std::env::var(ROLE).as_deref() {
        Ok("year") => return probes::YEAR.main(),
        Ok("samples") => return probes::YEAR.test("."),
        Ok("flagged") => return probes::FLAGGED.main(),
        Ok("flagged samples") => return probes::FLAGGED.test("."),
        Ok("tuned") => return three_jobs::YEAR.main(),
        Ok("tuned tests") => return three_jobs::YEAR.with_damage_tests().test("."),
        Ok("troubled") => return companion::YEAR.main(),
        Ok("troubled tests") => return companion::YEAR.test("."),
        Ok("clashing") => return companion::CLASHING.main(),
        Ok("borrowing") => return companion::BORROWING.main(),
        Ok("endless tests") => return companion::ENDLESS.test("."),
        _ => {}
    }
    macro_rules! trials {
        ($($test:path)*) => { vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*] };
    }
    let trials = trials!(
        json_has_the_promised_shape
        with_no_input_the_first_sample_runs
        samples_are_checked_under_their_own_arguments
        only_expected_answers_count_as_tests
        a_panic_stops_neither_the_other_part_nor_other_days
        spaces_reach_the_parser_however_the_file_was_saved
        what_is_no_input_gets_no_answer
        answers_stay_text
        accepted_answers_apply_to_the_own_input_and_rules_only
        a_picture_is_held_against_its_letters
        a_damaged_answers_file_is_reported
        wrong_calls_exit_2
        part_1_is_printed_before_part_2_ends
        a_closed_pipe_is_quiet
        bench_and_show_and_completions
        inputs_are_found_from_any_folder
        a_year_on_samples_gets_one_note
        a_terminal_shows_what_is_running
        a_long_answer_goes_below_its_row
        companion::a_sample_that_never_ends_fails_its_test
        flags::parameters_are_flags_and_reach_parse
        flags::only_the_chosen_days_flags_are_parsed
        flags::solver_and_threads_serve_a_year_and_leave_checking_on
        flags::a_workers_panic_has_its_own_message_and_place
        flags::too_many_threads_for_the_address_space_still_answer
        flags::expected_answers_count_and_nothing_else
        three_jobs::the_lesson_does_whatever_the_fast_solver_declines
        three_jobs::bench_shows_both_solvers
        three_jobs::only_a_day_with_a_generator_has_its_flags
        three_jobs::a_planted_mistake_is_caught_with_a_small_input
        companion::a_year_goes_on_past_a_loop_a_crash_and_a_leak
        companion::one_day_takes_a_time_limit_and_tells_of_a_panic_at_once
        companion::a_long_part_says_so_without_a_terminal
        companion::a_panic_in_a_library_is_placed_in_the_day
        companion::the_sites_verdicts_count
        companion::debugging_prints_on_a_sample_or_when_asked
        companion::one_sample_can_be_picked_or_ignored
        companion::a_bool_parameter_may_be_bare
        companion::a_parameter_cannot_take_the_name_of_a_flag
        companion::a_run_says_which_days_are_the_lessons
        companion::only_a_stack_overflow_is_blamed_on_the_stack
        companion::a_stopped_days_time_goes_to_the_part_that_ran
        companion::a_program_behind_a_wrapper_counts_towards_the_memory
        companion::no_day_outlives_its_year
        companion::a_year_survives_being_rebuilt_and_an_input_that_is_a_pipe
    );

    // Much of their time is spent waiting.
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(6);
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn json_has_the_promised_shape() {
    let home = Home::with(&[("day01.txt", "4\n-1\n"), ("day05.txt", "x"), ("day25.txt", "abc")]);
    home.run("1 --json")
        .shows(0, &[r#"{"year":1999,"day":1,"source":"input","part1":"3","part2":"-1","nanos":"#]);
    home.run("1 --json --part 2").shows(0, &[r#""part1":null,"part2":"-1""#, r#""errors":[]"#]);
    home.run("5 --json").shows(
        0,
        &[
            r#""part2":null"#,
            r#""errors":["part 2: unsolved"]"#,
            r#""status1":"unchecked","status2":"unsolved""#,
        ],
    );
    home.run("25 --json").shows(0, &[r#""part1":"3","part2":null"#, r#""errors":[]"#]);
    let piped = finish(&mut home.command("1 --json --input -"), b"7");
    piped.shows(
        1,
        &[r#""source":"file","part1":"7","part2":null"#, "part 2: the solver found no answer"],
    );
}

fn with_no_input_the_first_sample_runs() {
    let home = Home::with(&[]);
    let done = home.run("1");
    done.shows(0, &["(sample 1)\nPart 1: 6  ✓ as expected"]);
    assert!(done.err.contains("xtask fetch 1999 1") && !done.out.contains("fetch"));
    Home::with(&[("day1.txt", "1")]).run("1").shows(1, &["two digits", "day01.txt"]);
    home.run("5").shows(0, &["Part 1: 1  (not checked)", "Part 2: unsolved"]);
    home.run("3").shows(1, &["there is no", "xtask fetch 1999 3"]);
}

fn samples_are_checked_under_their_own_arguments() {
    let home = Home::with(&[]);
    let sums = home.run("1 --sample --json");
    let answers: Vec<_> = sums
        .json()
        .iter()
        .map(|line| json!([line["sample"], line["part1"], line["part2"]]))
        .collect();
    assert_eq!((sums.status, answers), (0, vec![json!([1, "6", null]), json!([2, null, "-2"])]));
    home.run("4 --sample")
        .shows(1, &["Part 1: 14  ✓", "Part 2: 9  ✓", "Part 1: 70  ✗ differs from the expected 71"]);
    home.run("4 --sample --times -3").shows(0, &["Part 1: -21  (not checked)"]);
    home.run("3 --sample").shows(1, &["no samples"]);
}

fn only_expected_answers_count_as_tests() {
    let home = Home::with(&[]);
    for day in [1, 2, 3, 4, 5, 6, 7, 25] {
        home.write(&format!("src/day{day:02}.rs"), b"");
    }
    let phrases = [
        "samples/scaled.toml, sample 2: part 1 gives 70, not 71",
        "day 7 is missing from the list",
        "4 passed; 2 failed; 5 ignored",
    ];
    finish(home.command("").env(ROLE, "samples"), b"").shows(101, &phrases);
}

fn a_panic_stops_neither_the_other_part_nor_other_days() {
    let home = Home::with(&[
        ("day01.txt", "-1"),
        ("day02.txt", "x"),
        ("day03.txt", "a\nb"),
        ("day25.txt", "abcd"),
    ]);
    home.run("2").shows(
        1,
        &["Part 1: panicked\nPart 2: 100000", "part 1: panicked at ", "probes.rs", "out of bounds"],
    );
    finish(&mut home.command("2 --input -"), b"now")
        .shows(1, &["standard input: panicked", "while parsing"]);

    let table = home.run("");
    table.shows(1, &["Day  Title", "(below)", "\na\nb\n", "sample 1", "Total"]);
    assert!(table.out.lines().any(|row| row.split_whitespace().take(3).eq(["25", "Last", "4"])));
    let days: Vec<_> =
        home.run("--json").json().iter().map(|line| line["day"].as_u64().unwrap()).collect();
    assert_eq!(days, [1, 2, 3, 4, 5, 25]);
    table.shows(1, &["day 6 is left out"]);
}

fn spaces_reach_the_parser_however_the_file_was_saved() {
    let home = Home::with(&[]);
    let powershell: Vec<u8> =
        "\u{feff}  a \r\n b  \r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let copied = " \u{a0}a\u{a0}\n\u{a0}b\u{a0} ".as_bytes();
    for bytes in [b"  a \n b  ", &b"\xef\xbb\xbf  a \r\n b  \r\n\r\n"[..], &powershell, copied] {
        home.write("inputs/1999/day03.txt", bytes);
        assert_eq!(home.run("3 --json").json()[0]["part1"], "  a \n b  ");
    }
}

fn what_is_no_input_gets_no_answer() {
    let home = Home::with(&[]);
    let huge = vec![b'1'; (16 << 20) + 1];
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (b"\0\x01", "binary"),
        (b"404 Not Found", "site's error"),
        (b"<html>", "HTML"),
        (&huge, "16 MiB"),
    ] {
        home.write("inputs/1999/day03.txt", bytes);
        let done = home.run("3");
        done.shows(1, &["day03.txt", cause, "fetch 1999 3"]);
        assert_eq!(done.out, "");
        finish(&mut home.command("3 --input -"), bytes).shows(1, &["standard input", cause]);
    }
    home.run("3 --input nowhere.txt").shows(1, &["cannot use nowhere.txt"]);
    home.run("3 --input inputs").shows(1, &["a folder"]);
    finish(&mut home.command("1 --input -"), b"1\n 2x")
        .shows(1, &["standard input, line 2, column 2: expected a number"]);
}

fn answers_stay_text() {
    let home = Home::with(&[("day03.txt", "a")]);
    home.run("3").shows(0, &["Part 2: [2J\"clear\""]);
    assert_eq!(home.run("3 --json").json()[0]["part2"], "\x1b[2J\"clear\"");
}

fn accepted_answers_apply_to_the_own_input_and_rules_only() {
    let home = Home::with(&[
        ("day04.txt", "3"),
        ("answers.toml", "version = 1\n[day04]\npart1 = 30\npart2 = '14'"),
    ]);
    home.run("4").shows(
        1,
        &[
            "answers.toml",
            "Part 1: 30  ✓ as accepted",
            "Part 2: 13  ✗ differs from the accepted 14",
        ],
    );
    home.run("4 --json").shows(1, &[r#""expected1":"30","expected2":"14""#]);
    home.run("4 --part 1").shows(0, &["✓"]);
    home.run("4 --negate").shows(0, &["Part 1: -30\n"]);
    home.run("4 --input inputs/1999/day04.txt").shows(0, &["Part 2: 13\n"]);
}

fn a_picture_is_held_against_its_letters() {
    let home = Home::with(&[
        ("day03.txt", "#.\n.#"),
        ("answers.toml", "version = '1'\n[day03]\npart1 = 'X'"),
    ]);
    home.run("3 --part 1")
        .shows(1, &["Part 1:\n#.\n.#\nTime", "cannot read the picture's letters"]);
    home.write("inputs/1999/answers.toml", b"version = 1\n[day03]\npart1 = '''\n#.\n##\n'''");
    home.run("3 --part 1").shows(1, &["differs"]);

    let letter = "#...\n#...\n#...\n#...\n#...\n####";
    home.write("inputs/1999/day03.txt", letter.as_bytes());
    home.write("inputs/1999/answers.toml", b"version = 1");
    home.run("3 --part 1").shows(0, &["####\nReads as L\n"]);
    for (accepted, status) in [("L", "right"), ("E", "wrong")] {
        home.write(
            "inputs/1999/answers.toml",
            format!("version = 1\n[day03]\npart1 = '{accepted}'").as_bytes(),
        );
        let line = &home.run("3 --part 1 --json").json()[0];
        assert_eq!([&line["part1"], &line["status1"]], [letter, status]);
    }
}

fn a_damaged_answers_file_is_reported() {
    let home =
        Home::with(&[("day04.txt", "3"), ("answers.toml", "version = 1\n[day4]\npart1 = 30")]);
    home.run("4").shows(0, &["Part 1: 30\n", "answers.toml is damaged", "`day4`"]);
}

fn wrong_calls_exit_2() {
    for (args, cause) in [
        ("26", "1..=25"),
        ("9", "(only days 1 to 6, 25 have); start one with `xtask new 1999 9`"),
        ("1 --part 3", "possible values"),
        ("25 --part 2", "only one part"),
        ("1 --times 2", "day 1 has no option --times"),
        ("--times 2", "name the DAY"),
        ("4 --times many", "invalid value 'many'"),
        ("1 --show", "nothing to draw"),
        ("--input x", "<DAY>"),
        ("1 --sample --input x", "cannot be used with"),
    ] {
        Home::with(&[]).run(args).shows(2, &[cause]);
    }
}

fn part_1_is_printed_before_part_2_ends() {
    let home = Home::with(&[("day06.txt", "early")]);
    let mut child = home.command("6").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.nth(1).unwrap(), "Part 1: early");
    child.stdin.take().unwrap().write_all(b"late").unwrap();
    assert_eq!(lines.next().unwrap(), "Part 2: late");
    assert!(child.wait().unwrap().success());
}

fn a_closed_pipe_is_quiet() {
    let home = Home::with(&[]);
    for args in ["1 --input -", "1 --input - --json"] {
        let mut child = home.command(args).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(b"-1").unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

fn bench_and_show_and_completions() {
    let home = Home::with(&[("day04.txt", "3")]);
    let line = &home.run("4 --bench --json").json()[0];
    let [runs, least, median, parse, first, second] =
        ["runs", "min_nanos", "nanos", "parse_nanos", "part1_nanos", "part2_nanos"]
            .map(|key| line[key].as_u64().unwrap());
    assert!(runs >= 3 && least <= median && median.abs_diff(parse + first + second) <= 3, "{line}");
    home.run("4 --show").shows(0, &["Part 1: 30\n\n3 for part 1 in Plain\n\nPart 2"]);
    home.run("--completions bash").shows(0, &["y1999", "--times"]);
    home.run("--help").shows(0, &["Examples"]);
}

fn inputs_are_found_from_any_folder() {
    let home = Home::with(&[("day25.txt", "1")]);
    for (name, text) in [
        ("Cargo.toml", ""),
        ("aoc-core/Cargo.toml", ""),
        ("inputs/1999/day25.txt", "22"),
        ("own/1999/day25.txt", "333"),
    ] {
        home.write(&format!("a checkout/{name}"), text.as_bytes());
    }
    let inside = home.0.path().join("a checkout/aoc-core");
    home.run("25").shows(0, &["Part 1: 1\n"]);
    finish(home.command("25").current_dir(&inside), b"").shows(0, &["Part 1: 2\n"]);
    finish(home.command("25").current_dir(&inside).env("AOC_INPUTS", "../own"), b"")
        .shows(0, &["Part 1: 3\n"]);
}

fn a_year_on_samples_gets_one_note() {
    let done = Home::with(&[]).run("");
    done.shows(
        0,
        &["a sample stands in for the input of days 1, 4, 5;", "days 2, 3, 6, 25 are left out"],
    );
    assert_eq!(done.err.lines().count(), 2);
}

fn a_terminal_shows_what_is_running() {
    #[cfg(unix)]
    {
        let home = Home::with(&[("day06.txt", "early")]);
        let terminal = |args, milliseconds| {
            let mut command = home.command(args);
            let inherit = std::process::Stdio::inherit;
            command.stdin(inherit()).stdout(inherit()).stderr(inherit());
            rexpect::session::spawn_command(command, Some(milliseconds)).unwrap()
        };
        let clock = r"day 6, part 2: \d+\.\d s";
        terminal("6", 60_000).exp_regex(clock).unwrap();
        assert!(terminal("6 --debug", 1000).exp_regex(clock).is_err());

        // A day under a limit still has the keyboard.
        let mut limited = terminal("6 --debug --timeout 60", 60_000);
        limited.exp_string("early").unwrap();
        limited.send_line("typed").unwrap();
        limited.send_control('d').unwrap();
        limited.exp_regex(r"Part 2:\s+typed").unwrap();
    }
}

fn a_long_answer_goes_below_its_row() {
    let long = "long,".repeat(9);
    let table = Home::with(&[("day03.txt", &long)]).run("");
    table.shows(0, &[&format!("\n     Part 1: {long}\n")]);

    let width = |start: &str| {
        let row = table.out.lines().find(|row| row.starts_with(start)).unwrap();
        row.chars().count()
    };
    assert_eq!(width("  3  Echo"), width("Day  Title"), "{}", table.out);
}
