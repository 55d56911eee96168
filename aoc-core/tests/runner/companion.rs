//! What the runner does for a day that is wrong, slow or crashing.

use std::io::{BufRead, BufReader};
use std::time::Duration;

use aoc_core::runner::Year;

use crate::support::{Done, Home, ROLE, finish};

#[rustfmt::skip]
pub const YEAR: Year = Year::new(1999, &[
    first::DAY,
    second::DAY,
    third::DAY,
    chatty::DAY,
]);

pub const ENDLESS: Year = Year::new(1999, &[endless::DAY]);
pub const CLASHING: Year = Year::new(1999, &[first::DAY, namesake::DAY]);
pub const BORROWING: Year = Year::new(1999, &[YEAR.lesson(1), second::DAY, YEAR.lesson(4)]);

/// Days that do to each part what a word of the input says.
macro_rules! obedient {
    ($($name:ident: $number:literal),*) => {$(
        mod $name {
            use aoc_core::prelude::*;

            day! { day: $number, title: "Obedient" }

            fn parse(text: &str) -> Result<[&str; 2]> {
                parse::words(text)
            }

            fn part1(words: &[&str; 2]) -> u32 {
                std::hint::black_box(super::obey(words[0]))
            }

            fn part2(words: &[&str; 2]) -> u32 {
                super::obey(words[1])
            }
        }
    )*};
}

obedient!(first: 1, second: 2, third: 3);

fn obey(word: &str) -> u32 {
    use std::hint::black_box;

    match word {
        "loop" => loop {
            std::thread::park();
        },
        "recurse" => black_box(obey(black_box([word; 64])[0])) + 1,
        "leak" => {
            (0..500).map(|_| black_box(vec![1_u8; 1 << 20]).leak()[0]).map(u32::from).sum::<u32>()
                + obey("loop")
        }
        "exit" => std::process::exit(3),
        "abort" => std::process::abort(),
        "wrap" => {
            let mut wrapped = std::process::Command::new(std::env::current_exe().unwrap());
            wrapped.args(["3", "--input", "wrapped.txt"]).status().unwrap();
            1
        }
        "hold" => {
            let lock = std::fs::File::create("held.lock").unwrap();
            lock.lock().unwrap();
            eprintln!("holding");
            obey("loop")
        }
        "wait" => {
            eprintln!("waiting");
            while !std::path::Path::new("go").exists() {
                std::thread::sleep(Duration::from_millis(10));
            }
            1
        }
        "panic" => panic!("oh no"),
        "overflow" => black_box(10_u32).pow(black_box(20)),
        "print" => {
            print!("chatter");
            1
        }
        number => number.parse().unwrap(),
    }
}

mod endless {
    use aoc_core::prelude::*;

    day! { day: 1, title: "Endless", samples: "samples/endless.toml" }

    fn parse(text: &str) -> Result<[&str; 2]> {
        parse::words(text)
    }

    fn part1(words: &[&str; 2]) -> u32 {
        super::obey(words[0])
    }

    fn part2(words: &[&str; 2]) -> u32 {
        super::obey(words[1])
    }
}

mod chatty {
    use aoc_core::prelude::*;

    day! { day: 4, title: "Chatty", samples: "samples/chatty.toml", parts: 1, params: { play: bool = false } }

    fn parse(text: &str, _: &Params) -> Result<usize> {
        debugln!("reading {text}");
        Ok(text.len())
    }

    fn part1(length: &usize, params: &Params) -> String {
        format!("{length} {}", params.play)
    }
}

mod namesake {
    use aoc_core::prelude::*;

    day! {
        day: 5,
        title: "Namesake",
        parts: 1,
        params: { memory_limit: i8 = 0 },
    }

    fn parse(_: &str, _: &Params) -> Result<()> {
        Ok(())
    }

    fn part1((): &(), params: &Params) -> i8 {
        params.memory_limit
    }
}

fn run(home: &Home, args: &str) -> Done {
    home.run_as("troubled", args, "")
}

fn row(table: &Done, day: &str) -> String {
    let row = table.out.lines().find(|row| row.split_whitespace().next() == Some(day)).unwrap();
    row.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn a_year_goes_on_past_a_loop_a_crash_and_a_leak() {
    let home =
        Home::with(&[("day01.txt", "7 loop"), ("day02.txt", "recurse 1"), ("day03.txt", "1 2")]);
    let table = run(&home, "--timeout 5");
    table.shows(1, &["day 1: part 2: timed out after 5 s", "day 2: part 1: ", "Total"]);
    assert!(row(&table, "1").starts_with("1 Obedient 7 timed out"), "{}", table.out);
    assert!(row(&table, "3").starts_with("3 Obedient 1 2"), "{}", table.out);
    // Wine leaves a program whose stack overflows hanging.
    let crash = if std::env::var_os("WINEPREFIX").is_some() { "" } else { "crashed not reached" };
    assert!(row(&table, "2").contains(crash), "{}", table.out);
    assert!(crash.is_empty() || table.err.contains("endless recursion"), "{}", table.err);

    let home = Home::with(&[("day01.txt", "print leak"), ("day02.txt", "1 2")]);
    let done = run(&home, "--memory-limit 200 --json");
    done.shows(1, &["more than 200 MiB", "chatter"]);
    let lines = done.json();
    assert!(
        lines[0]["part1"] == "1" && lines[0]["status2"] == "failed" && lines[1]["part2"] == "2"
    );
}

/// The first line of standard error, while the day is still running.
fn first_error_line(input: &str) -> String {
    let home = Home::with(&[("day01.txt", input)]);
    let mut child = home.command("1").env(ROLE, "troubled").spawn().unwrap();
    let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    line.unwrap().unwrap()
}

pub fn one_day_takes_a_time_limit_and_tells_of_a_panic_at_once() {
    let done = Home::with(&[]).run_as("troubled", "1 --timeout 1 --input -", "3 loop");
    done.shows(1, &["(standard input)\nPart 1: 3\nPart 2: timed out"]);
    run(&Home::with(&[]), "1 --timeout -1").shows(2, &[]);

    assert!(first_error_line("panic loop").ends_with("oh no"));
}

pub fn a_long_part_says_so_without_a_terminal() {
    assert_eq!(first_error_line("1 loop"), "day 1, part 2: still running after 5 s");
}

pub fn a_panic_in_a_library_is_placed_in_the_day() {
    // A release build has no overflow checks, and no lines in its backtraces.
    if !cfg!(debug_assertions) {
        return;
    }
    let source = include_str!("companion.rs");
    let line = 1 + source.lines().position(|line| line.contains(".pow(")).unwrap();
    let place = format!("companion.rs:{line}:");

    let home = Home::with(&[("day01.txt", "overflow 1")]);
    run(&home, "1").shows(1, &[&place, "with overflow"]);
    let done = finish(home.command("1").env(ROLE, "troubled").env("RUST_BACKTRACE", "1"), b"");
    done.shows(1, &["obey, at ", "part1, at "]);
    assert!(done.err.lines().all(|line| line.contains("companion.rs")), "{}", done.err);
}

pub fn the_sites_verdicts_count() {
    let wrong =
        |part, answer, hint| format!("[[day01.wrong]]\npart = {part}\nanswer = {answer}\n{hint}\n");
    let answers = [
        "version = 1\n".into(),
        wrong(1, 196_840, "hint = 'too low'"),
        wrong(2, 5, ""),
        wrong(2, 6, r#"hint = "someone else's""#),
    ];
    let home = Home::with(&[("answers.toml", &answers.concat())]);
    for (input, status, words) in [
        ("196840 1", 1, "Part 1: 196840  ✗ already rejected as too low"),
        ("12 1", 1, "Part 1: 12  ✗ too low, since 196840 was"),
        ("196841 5", 1, "Part 2: 5  ✗ already rejected"),
        ("196841 6", 0, "Part 1: 196841\nPart 2: 6\n"),
    ] {
        home.write("inputs/1999/day01.txt", input.as_bytes());
        run(&home, "1").shows(status, &[words]);
    }
    home.write("inputs/1999/day01.txt", b"12 1");
    run(&home, "1 --json").shows(1, &[r#""status1":"wrong""#, r#""rejected1":"too low, since"#]);
    run(&home, "1 --input inputs/1999/day01.txt").shows(0, &[]);
}

pub fn debugging_prints_on_a_sample_or_when_asked() {
    let home = Home::with(&[("day04.txt", "mine")]);
    assert_eq!(run(&home, "4").err, "");
    assert_eq!(run(&home, "4 --sample 1").err, "reading a\n");

    let done = run(&home, "--debug 4 --bench --json");
    assert!(done.err == "reading mine\n" && done.json().len() == 1, "{}", done.err);
}

pub fn one_sample_can_be_picked_or_ignored() {
    let home = Home::with(&[]);
    let numbers = |args| {
        let lines = run(&home, &format!("{args} --json")).json();
        lines.iter().map(|line| line["sample"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(numbers("4 --sample 2"), [2]);
    assert_eq!(numbers("--sample 4"), [1, 2]);
    run(&home, "4 --sample 9").shows(1, &["there is no sample 9"]);

    run(&home, "4 --sample").shows(0, &["sample 3 is ignored: real inputs are shorter"]);
    let tests = home.run_as("troubled tests", "day04", "");
    tests.shows(0, &["(real inputs are shorter)", "2 passed; 0 failed; 1 ignored"]);
}

pub fn a_bool_parameter_may_be_bare() {
    let home = Home::with(&[("day04.txt", "a")]);
    for args in ["4 --play", "--play 4", "4 --play true", "--play true 4", "4 --play=true"] {
        run(&home, args).shows(0, &["Part 1: 1 true"]);
    }
    run(&home, "4 --play false").shows(0, &["Part 1: 1 false"]);
}

pub fn a_parameter_cannot_take_the_name_of_a_flag() {
    let home = Home::with(&[("day01.txt", "1 2"), ("day05.txt", "a")]);
    let refusal = "cannot have a flag --memory-limit";
    home.run_as("clashing", "5", "").shows(1, &[refusal]);

    let table = home.run_as("clashing", "", "");
    table.shows(1, &[refusal]);
    assert!(row(&table, "1").starts_with("1 Obedient 1 2"), "{}", table.out);
}

pub fn a_run_says_which_days_are_the_lessons() {
    let home = Home::with(&[("day01.txt", "1 2"), ("day02.txt", "3 4"), ("day04.txt", "a")]);
    let run = |args| home.run_as("borrowing", args, "");
    run("1").shows(0, &["day 1 is the lesson's", "new 1999 1", "Part 1: 1"]);
    run("").shows(0, &["days 1, 4 are the lessons'"]);
    assert_eq!(run("2").err, "");

    let lessons: Vec<bool> =
        run("--json").json().iter().map(|line| line["lesson"] == true).collect();
    assert_eq!(lessons, [true, false, true]);
}

pub fn only_a_stack_overflow_is_blamed_on_the_stack() {
    let home = Home::with(&[("day01.txt", "exit 1"), ("day02.txt", "abort 1")]);
    let table = run(&home, "");
    table.shows(1, &["day 1: part 1: its process ended early (exit status 3)", "day 2: part 1: "]);
    assert!(!table.err.contains("stack"), "{}", table.err);
}

pub fn a_stopped_days_time_goes_to_the_part_that_ran() {
    let line = &run(&Home::with(&[("day01.txt", "7 loop")]), "1 --timeout 3 --json").json()[0];
    let [all, parse, first, second] = ["nanos", "parse_nanos", "part1_nanos", "part2_nanos"]
        .map(|key| line[key].as_u64().unwrap());
    assert!(first > 0 && second > parse + first && all == parse + first + second, "{line}");
}

pub fn a_program_behind_a_wrapper_counts_towards_the_memory() {
    let home = Home::with(&[("day01.txt", "wrap 1")]);
    home.write("wrapped.txt", b"leak 1");
    run(&home, "1 --memory-limit 200 --timeout 60").shows(1, &["more than 200 MiB"]);
}

pub fn no_day_outlives_its_year() {
    let home = Home::with(&[("day01.txt", "hold 1")]);
    let mut year = home.command("--timeout 0").env(ROLE, "troubled").spawn().unwrap();
    let mut said = BufReader::new(year.stderr.take().unwrap()).lines();
    assert!(said.any(|line| line.unwrap() == "holding"));
    year.kill().unwrap();
    year.wait().unwrap();

    let lock = std::fs::File::open(home.0.path().join("held.lock")).unwrap();
    let is_freed = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        lock.try_lock().is_ok()
    });
    assert!(is_freed, "the day is still running");
}

pub fn a_year_survives_being_rebuilt_and_an_input_that_is_a_pipe() {
    // Windows has no such pipes, and lets nobody replace a running program.
    if !cfg!(unix) {
        return;
    }
    let home = Home::with(&[("day01.txt", "wait 1"), ("day03.txt", "5 6")]);
    let shell = |script: &str| {
        let mut shell = home.program("sh");
        finish(shell.args(["-c", script]).arg(std::env::current_exe().unwrap()), b"").shows(0, &[]);
    };
    shell(r#"mkfifo inputs/1999/day02.txt; cp "$0" year"#);

    let mut year = home.program(home.0.path().join("year")).env(ROLE, "troubled").spawn().unwrap();
    let mut said = BufReader::new(year.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(said.any(|line| line == "waiting"));
    shell(r#"rm year; cp "$0" year; touch go"#);

    assert!(said.any(|line| line.contains("day02.txt: it is a pipe")));
    let table = String::from_utf8(year.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        table.lines().any(|row| row.split_whitespace().take(4).eq(["3", "Obedient", "5", "6"]))
    );
}

pub fn a_sample_that_never_ends_fails_its_test() {
    let home = Home::with(&[]);
    let mut tests = home.command("day01");
    tests.env(ROLE, "endless tests").env("AOC_TEST_TIMEOUT", "1");
    finish(&mut tests, b"")
        .shows(101, &["still running after 1 s", "1 loop", "1 passed; 1 failed"]);
}
