//! What help there is for a player whose answer is wrong.

use crate::{Part, paths};

/// The years that have lessons.
pub const YEARS: [u16; 4] = [2016, 2023, 2024, 2025];

/// One line that names the next step.
pub fn after_a_wrong_answer(year: u16, day: u8, part: Part, answer: &str) -> String {
    let xtask = paths::xtask();
    if !YEARS.contains(&year) {
        return format!(
            "next, `{xtask} counterexample {year} {day} {part} --against COMMAND` finds where another program differs from yours"
        );
    }

    // A shell must take the answer as one harmless word.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ",-".contains(c);
    let answer = if answer.chars().all(is_plain) { answer } else { "ANSWER" };
    format!(
        "next, `{xtask} diagnose {year} {day} {part} {answer}` looks for the cause, and spoils nothing"
    )
}
