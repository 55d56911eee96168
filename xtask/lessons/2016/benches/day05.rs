//! Day 5's hashes a second, beside the `md-5` crate's, and on more threads.

use std::io::Write;

use aoc_common::bench::{self, Race};
use aoc_core::runner::{Part, Solver};
use md5::{Digest, Md5};

const ID: &str = "lookalik";

/// Part 1, and the hashes that it takes.
fn baseline() -> (String, usize) {
    let (mut password, mut message, mut index) = (String::new(), Vec::from(ID), 0);
    while password.len() < 8 {
        message.truncate(ID.len());
        write!(message, "{index}").expect("there is room");
        if let [0, 0, digit @ 0..16, ..] = Md5::digest(&message)[..] {
            password += &format!("{digit:x}");
        }
        index += 1;
    }
    (password, index)
}

fn solve(set: &str, threads: &str) -> String {
    let parts =
        lessons_2016::YEAR.solve(5, ID, &[Part::One], &["--solver", set, "--threads", threads]);
    parts.expect("the ID is sound").remove(0).expect("there is a password")
}

fn main() {
    if bench::is_wanted("day 5") {
        let mut race = Race::new("day 5");
        race.counting(baseline().1).add("md-5", || baseline().0);
        for (set, _) in Solver::instruction_sets() {
            race.add(set, move || solve(set, "1"));
        }
        race.add("two threads", || solve("auto", "2")).run();
    }
}
