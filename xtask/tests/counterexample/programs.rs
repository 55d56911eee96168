//! Players' programs for the judge's day 1, which asks for a sum and a maximum.

use std::fs::{self, File};
use std::io;
use std::process::{Command, ExitCode};

use crate::support::{CHILD_LOCK, CHILD_STARTED};

/// `args` are what the program does wrong, how it prints, and perhaps a file to read.
pub fn play(args: &[String]) -> ExitCode {
    assert!(std::env::var_os("AOC_SESSION").is_none(), "the cookie was handed on");
    let fault = args[0].as_str();
    let input = match (fault, args.get(2)) {
        ("child", _) => hold_the_lock(),
        ("hangs", _) => hang(),
        ("own-file", _) => fs::read_to_string("input.txt"),
        (_, Some(file)) => fs::read_to_string(file),
        (_, None) => io::read_to_string(io::stdin()),
    };
    let mut numbers: Vec<u32> = input.unwrap().lines().map(|line| line.parse().unwrap()).collect();

    match fault {
        "no-duplicates" => {
            numbers.sort_unstable();
            numbers.dedup();
        }
        "needs-100-lines" => numbers = numbers[..100].to_vec(),
        "crashes-on-1" if numbers.contains(&1) => return crash(),
        "crashes" => return crash(),
        "one-too-many" => numbers.push(100),
        _ => {}
    }

    let sum: u32 = numbers.iter().sum();
    let sum = if fault == "wraps-at-256" { sum % 256 } else { sum };
    print(&args[1], sum, &numbers);
    ExitCode::SUCCESS
}

fn print(style: &str, sum: u32, numbers: &[u32]) {
    let most = numbers.iter().max().unwrap();
    match style {
        "bare" => println!("{sum}"),
        "both" => print!("{sum}\r\n{most}\r\n"),
        "labelled" => println!("Part 1: \x1b[1m{sum}\x1b[0m\nPart 2: {most}.0\nDone in 3 ms"),
        "json" => println!(r#"{{"day":1,"part1":"{sum}","nanos":5000}}"#),
        "mislabelled" => println!("p1 = 0\n{sum}"),
        "chatty" => println!("read {numbers:?}\n{sum}"),
        "flood" => println!("{}{sum}", format!("{:1000}\n", "debugging").repeat(1100)),
        "buried" => println!("total {sum} over {} lines, up to {most}", numbers.len()),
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

/// Waits for a child that never ends.
fn hang() -> ! {
    Command::new(std::env::current_exe().unwrap()).args(["play", "child"]).status().unwrap();
    std::process::exit(1)
}

/// The lock shows that this process is alive. It gives up in the end, in case a test fails.
fn hold_the_lock() -> ! {
    let file = File::create(CHILD_LOCK).unwrap();
    file.lock().unwrap();
    fs::write(CHILD_STARTED, "").unwrap();

    std::thread::sleep(std::time::Duration::from_secs(120));
    std::process::exit(1)
}
