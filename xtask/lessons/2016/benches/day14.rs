//! Day 14's hashes a second, beside the `md-5` crate's, and on more threads.

use std::hint::black_box;

use aoc_common::bench::{self, Race};
use aoc_core::runner::{Part, Solver};
use md5::{Digest, Md5};

/// A fifth of the puzzle's, to spare the baseline some seconds.
const STRETCHES: usize = 400;

/// One chain of hashes of hex digits.
fn baseline(hashes: usize) {
    let digit = |value: u8| b"0123456789abcdef"[usize::from(value)];
    black_box((0..hashes).fold([[b'0'; 2]; 16], |text, _| {
        <[u8; 16]>::from(Md5::digest(text.as_flattened()))
            .map(|byte| [digit(byte >> 4), digit(byte & 15)])
    }));
}

fn solve(set: &str, threads: &str) -> usize {
    let flags = ["--solver", set, "--threads", threads, "--stretches", &STRETCHES.to_string()];
    let parts = lessons_2016::YEAR.solve(14, "lookalik", &[Part::Two], &flags);
    parts
        .expect("the salt is sound")
        .remove(0)
        .expect("there are keys")
        .parse()
        .expect("it is an index")
}

fn main() {
    if bench::is_wanted("day 14") {
        let key = solve("reference", "1");
        let (mut race, hashes) = (Race::new("day 14"), (key + 1000) * (STRETCHES + 1));
        race.counting(hashes).add("md-5", move || baseline(hashes));
        for (set, _) in Solver::instruction_sets() {
            race.add(set, move || assert_eq!(solve(set, "1"), key));
        }
        race.add("two threads", || assert_eq!(solve("auto", "2"), key)).run();
    }
}
