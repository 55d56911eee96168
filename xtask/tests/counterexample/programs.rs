//! Players' programs for the judge's day 1, which asks for a sum and a maximum.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use crate::support::{CHILD_LOCK, CHILD_STARTED, DESK};

/// `args` are what the program does wrong, how it prints, and perhaps where it reads.
pub fn play(args: &[String]) -> ExitCode {
    assert!(std::env::var_os("AOC_SESSION").is_none(), "the cookie was handed on");
    let fault = args[0].as_str();
    match fault {
        "child" => hold_the_lock(),
        "hangs" => hang(),
        _ => {}
    }

    let input = read(args.get(2).map(String::as_str));
    let lines = match fault {
        "splits-at-newlines" => input.split('\n').collect(),
        "splits-at-crlf" => input.split_terminator("\r\n").collect(),
        _ => Vec::from_iter(input.lines()),
    };
    let mut numbers: Vec<u32> = lines.iter().map(|line| line.parse().unwrap()).collect();

    match fault {
        "no-duplicates" => {
            numbers.sort_unstable();
            numbers.dedup();
        }
        "needs-100-lines" => numbers = numbers[..100].to_vec(),
        "crashes-on-1" if numbers.contains(&1) => return crash(),
        "says-nothing-on-1" if numbers.contains(&1) => return ExitCode::SUCCESS,
        "crashes" => return crash(),
        "throws" => return throw(),
        "one-too-many" => numbers.push(100),
        "hangs-on-small-inputs" if numbers.len() < 100 => hang(),
        "loses-every-7" => numbers.retain(|&number| number != 7),
        "loses-every-77" => numbers.retain(|&number| number != 77),
        "doubles-a-pair" if numbers.len() == 2 && numbers[0] == numbers[1] => numbers.push(1),
        "checks-its-example" => assert_eq!(fs::read_to_string("example.txt").unwrap(), "3\n9\n7\n"),
        "imports-a-helper" => assert_eq!(fs::read_to_string("../helper.py").unwrap(), "help"),
        "needs-a-far-file" => assert!(Path::new("../far.txt").is_file(), "no far.txt"),
        "needs-its-packages" => assert!(Path::new("node_modules/2999.js").is_file()),
        "waits-for-a-key" => _ = io::stdin().read_line(&mut String::new()).unwrap(),
        "writes-a-log" => fs::write("log.txt", &input).unwrap(),
        _ => {}
    }

    let sum: u32 = numbers.iter().sum();
    let sum = if fault == "wraps-at-256" { sum % 256 } else { sum };
    if fault == "crashes-after-debugging" {
        println!("{} lines so far\ntotal so far: {sum}", numbers.len());
        return crash();
    }
    if fault == "crashes-in-part-2" && sum.is_multiple_of(2) {
        println!("{sum}");
        return crash();
    }
    print(&args[1], sum, &numbers);
    ExitCode::SUCCESS
}

/// `source` is a file to read, or a script that names one.
fn read(source: Option<&str>) -> String {
    let Some(source) = source else { return io::read_to_string(io::stdin()).unwrap() };
    let script = Path::new(source);

    // A script's text is the name of its input, so that the command does not show it.
    let file = match script.extension().and_then(|it| it.to_str()) {
        Some("cwd") => PathBuf::from(name_in(script)),
        Some("beside") => script.canonicalize().unwrap().parent().unwrap().join(name_in(script)),
        _ => script.into(),
    };
    fs::read_to_string(file).unwrap()
}

fn name_in(script: &Path) -> String {
    fs::read_to_string(script).unwrap().replace("{DAY:02}", "01")
}

fn print(style: &str, sum: u32, numbers: &[u32]) {
    let most = numbers.iter().max().unwrap_or(&0);
    match style {
        "bare" => println!("{sum}"),
        "both" => print!("{sum}\r\n{most}\r\n"),
        "swapped" => println!("{most}\n{sum}"),
        "labelled" => println!("Part 1: \x1b[1m{sum}\x1b[0m\nPart 2: {most}.0\nDone in 3 ms"),
        "timed" => println!("parsed in 0.3 ms\nPart 1: {sum}\n2 ms\nlooking at 5\nPart 2: {most}"),
        "signed" => println!("{sum:+}"),
        "padded" => println!("{sum:06}"),
        "json" => println!(r#"{{"day":1,"part1":"{sum}","nanos":5000}}"#),
        "mislabelled" => println!("p1 = 0\n{sum}"),
        "chatty" => println!("read {numbers:?}\n{sum}"),
        "flood" => println!("{}{sum}", format!("{:1000}\n", "debugging").repeat(1100)),
        "buried" => println!("{} lines total {sum}, up to {most}, of 1 to 9", numbers.len()),
        "only-part-1" => println!("Part 1: {sum}"),
        _ => {}
    }
}

fn crash() -> ExitCode {
    for step in 0..100 {
        eprintln!("step {step}");
    }
    eprintln!("cannot take a 1\x1b[2J");
    ExitCode::from(3)
}

/// As Node does, with the message above a long backtrace.
fn throw() -> ExitCode {
    eprintln!("TypeError: undefined is not a number");
    for frame in 0..30 {
        eprintln!("    at step{frame} (day1.js:{frame}:1)");
    }
    ExitCode::FAILURE
}

/// Waits for a child that never ends.
fn hang() -> ! {
    Command::new(std::env::current_exe().unwrap()).args(["play", "child"]).status().unwrap();
    std::process::exit(1)
}

/// The lock shows that this process is alive. It gives up in the end, in case a test fails.
fn hold_the_lock() -> ! {
    let desk = PathBuf::from(std::env::var_os(DESK).unwrap());
    let file = File::create(desk.join(CHILD_LOCK)).unwrap();
    file.lock().unwrap();
    fs::write(desk.join(CHILD_STARTED), "").unwrap();

    std::thread::sleep(std::time::Duration::from_secs(120));
    std::process::exit(1)
}
