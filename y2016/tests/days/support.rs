#![allow(dead_code, reason = "any day that uses these may be removed")]

use aoc_core::runner::Part;

/// A part's answer, or `None` if it has none. The text must parse, and nothing may panic.
#[track_caller]
pub fn answer<T: std::str::FromStr>(day: u8, part: Part, text: &str, args: &[&str]) -> Option<T> {
    let solved = y2016::YEAR.solve(day, text, &[part], args);
    match solved.unwrap_or_else(|error| panic!("{error:#} in:\n{text}")).remove(0) {
        Ok(answer) => Some(answer.parse().ok().expect("the answer fits")),
        Err(error) if error.is::<aoc_core::runner::Panic>() => panic!("{error} on:\n{text}"),
        Err(_) => None,
    }
}

#[track_caller]
pub fn answers<T: std::str::FromStr>(day: u8, text: &str) -> [Option<T>; 2] {
    Part::BOTH.map(|part| answer(day, part, text, &[]))
}
