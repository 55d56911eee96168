//! Answers that have the shape of a program's slip, and what was probably meant.

use aoc_common::Part;
use aoc_common::number::{self, Number};

/// What languages print for a value that is missing, or that is no number.
const NO_VALUES: [&str; 14] = [
    "none",
    "null",
    "nil",
    "nothing",
    "undefined",
    "nan",
    "inf",
    "infinity",
    "true",
    "false",
    "na",
    "n/a",
    "unsolved",
    "error",
];
/// What languages put after a whole number to show its type.
const TYPE_SUFFIXES: [&str; 8] = ["n", "N", "L", "i32", "i64", "u32", "u64", "usize"];
const BRACKETS: [(char, char); 7] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('"', '"'), ('\'', '\''), ('`', '`')];
/// A 64-bit float holds every whole number of this many digits.
const EXACT_DIGITS: usize = 15;

pub struct Slip {
    /// It completes "the answer …".
    pub fault: &'static str,
    pub meant: Option<String>,
}

impl Slip {
    fn meaning(fault: &'static str, meant: impl Into<String>) -> Self {
        Self { fault, meant: Some(meant.into()) }
    }

    fn with_no_answer(fault: &'static str) -> Self {
        Self { fault, meant: None }
    }
}

/// What is wrong with the shape of `answer`. Slips can lie inside each other, as in `[1234n]`.
pub fn find(answer: &str, part: Part) -> Option<Slip> {
    let mut slip = outermost(answer, part)?;
    while let Some(inner) = slip.meant.as_deref().and_then(|meant| outermost(meant, part)) {
        slip.meant = inner.meant;
    }
    Some(slip)
}

/// The number that `7,674` is, if it is not a point.
pub fn with_thousands(answer: &str) -> Option<Slip> {
    let digits = number::without_thousands(answer, ',')?;
    Some(Slip::meaning("has commas, but this part wants a plain number", digits))
}

fn outermost(answer: &str, part: Part) -> Option<Slip> {
    let unsigned = answer.trim_start_matches(['-', '+']).to_lowercase();
    if NO_VALUES.contains(&unsigned.as_str()) || !answer.contains(char::is_alphanumeric) {
        return Some(Slip::with_no_answer("is what a program prints when it has no answer"));
    }

    wrapped(answer)
        .or_else(|| file_name(answer))
        .or_else(|| labelled(answer))
        .or_else(|| dressed_number(answer))
        .or_else(|| several_values(answer, part))
}

/// Such as `[1234]`, `Some(1234)` or `b'abc'`.
fn wrapped(answer: &str) -> Option<Slip> {
    let is_in_a_name = |c: char| c.is_alphanumeric() || "._".contains(c);
    let after_name = answer.trim_start_matches(is_in_a_name);
    let inside = BRACKETS
        .iter()
        .find_map(|&(open, close)| after_name.strip_prefix(open)?.strip_suffix(close))?;
    Some(Slip::meaning("has brackets, quotes or a type's name around it", inside.trim()))
}

fn file_name(answer: &str) -> Option<Slip> {
    let has_extension = answer.rsplit_once('.').is_some_and(|(_, extension)| {
        !extension.is_empty() && extension.bytes().all(|byte| byte.is_ascii_alphabetic())
    });
    let is_path = answer.contains(['/', '\\']) && answer.contains(char::is_alphabetic);
    let fault = "looks like a file's name. To send what a program prints, pipe that into this command, with - as the answer";
    (has_extension || is_path).then(|| Slip::with_no_answer(fault))
}

/// Such as `Part 1: 1234` or `sum=1234`. In `2=-1=0`, the signs are digits.
fn labelled(answer: &str) -> Option<Slip> {
    let (label, value) = answer.rsplit_once([':', '='])?;
    let is_label = label.contains(char::is_alphabetic) || answer.contains(':');
    is_label.then(|| Slip::meaning("has a label before it", value.trim()))
}

/// A whole number in another form than the site takes.
fn dressed_number(answer: &str) -> Option<Slip> {
    if let Some(whole) = number::whole_of_float(answer) {
        let fault = if whole.len() > EXACT_DIGITS {
            "is a float so large that it may have lost its last digits, so work it out in integers"
        } else {
            "is a whole number written as a float, which the site counts as wrong"
        };
        return Some(Slip::meaning(fault, whole));
    }

    let separators = ['_', ' ', '\''];
    if let Some(digits) = separators.iter().find_map(|&it| number::without_thousands(answer, it)) {
        // Two answers, such as `817 925`, can look like this too.
        let may_be_two = answer.matches(' ').count() == 1;
        return (!may_be_two).then(|| Slip::meaning("has its digits in groups", digits));
    }

    let mut bare = answer.trim_start_matches('+').trim_end_matches([',', ';', '%']);
    bare = TYPE_SUFFIXES.iter().find_map(|suffix| bare.strip_suffix(suffix)).unwrap_or(bare);
    let is_dressed = bare != answer && Number::parse(bare).is_some();
    is_dressed.then(|| Slip::meaning("has more than the number's digits", bare))
}

fn several_values(answer: &str, part: Part) -> Option<Slip> {
    let values: Vec<&str> = answer.split_whitespace().collect();
    let [before @ .., last] = &values[..] else { return None };
    if before.is_empty() {
        return None;
    }

    if before.iter().all(|value| value.ends_with(',')) {
        return Some(Slip::meaning("has spaces after its commas", values.concat()));
    }
    let is_number = |value: &&str| Number::parse(value).is_some();
    Some(match values[..] {
        [_, _] if values.iter().all(is_number) => {
            Slip::meaning("looks like the answers to both parts", values[part as usize])
        }
        _ if is_number(last) && !before.iter().all(is_number) => {
            Slip::meaning("has words before the number", *last)
        }
        _ => Slip::with_no_answer("is several words, and an answer is one"),
    })
}
