//! Cuts what a program printed into phrases, and finds in each the values that could be an answer.

use aoc_common::Part;
use aoc_common::number::{self, Number};

/// Whatever stands between words, besides spaces and commas.
const PUNCTUATION: &str = ":=;()[]{}<>\"'`|*!→";
const TIME_UNITS: [&str; 12] = [
    "ns",
    "us",
    "µs",
    "μs",
    "ms",
    "s",
    "sec",
    "secs",
    "seconds",
    "milliseconds",
    "microseconds",
    "nanoseconds",
];

/// What the puzzle's answers look like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Word,
}

impl Kind {
    pub fn of(answer: &str) -> Self {
        let is_plain = answer.parse::<i128>().is_ok_and(|number| number.to_string() == answer);
        if is_plain { Self::Number } else { Self::Word }
    }
}

/// A line, or as much of it as follows one label such as `Part 2`.
pub struct Phrase {
    pub label: Option<Part>,
    pub values: Vec<String>,
    pub starts_with_a_value: bool,
    /// Whether it is one value and nothing else.
    pub is_bare: bool,
}

/// `text` without colours, and with a plain line end wherever the cursor went back.
pub fn plain(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// `answer` only settles whether `142,281` is one number or two.
pub fn phrases(text: &str, kind: Kind, answer: &str) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for line in text.lines() {
        let words = words(line, answer);
        let mut rest = &words[..];
        let mut label = None;

        while let Some((at, found)) = first_label(rest) {
            phrases.push(Phrase::of(label, &rest[..at], kind));
            label = Some(found.part);
            rest = &rest[at + found.words..];
        }
        phrases.push(Phrase::of(label, rest, kind));
    }

    if kind == Kind::Number {
        drop_fractions_among_whole_numbers(&mut phrases);
    }
    phrases.retain(|phrase| phrase.label.is_some() || !phrase.values.is_empty());
    phrases
}

/// Beside whole numbers, a fraction is far more often a time than a wrong answer.
fn drop_fractions_among_whole_numbers(phrases: &mut [Phrase]) {
    let is_whole = |value: &String| !value.contains('.');
    if phrases.iter().flat_map(|phrase| &phrase.values).any(is_whole) {
        for phrase in phrases {
            phrase.values.retain(is_whole);
        }
    }
}

/// Whether `answer` stands anywhere in `text`, and not inside a longer word or number.
pub fn mentions(text: &str, answer: &str) -> bool {
    text.match_indices(answer).any(|(at, _)| {
        let before = &text[..at];
        let after = &text[at + answer.len()..];
        !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
    })
}

fn words(line: &str, answer: &str) -> Vec<String> {
    let mut words = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c)) {
        let word = word.trim_end_matches(['.', ',']);
        let pieces: Vec<&str> = word.split(',').collect();
        if are_thousands(&pieces) && !pieces.contains(&answer) {
            words.push(pieces.concat());
        } else {
            words.extend(pieces.into_iter().map(String::from));
        }
    }

    words.retain(|word| word.contains(char::is_alphanumeric));
    words
}

fn are_thousands(pieces: &[&str]) -> bool {
    let [first, rest @ ..] = pieces else { return false };
    let is_group = |piece: &&str| piece.len() == 3 && piece.bytes().all(|b| b.is_ascii_digit());
    first.parse::<i16>().is_ok_and(|first| first.abs() < 1000) && rest.iter().all(is_group)
}

struct Label {
    part: Part,
    /// How many words it takes up.
    words: usize,
}

fn first_label(words: &[String]) -> Option<(usize, Label)> {
    (0..words.len()).find_map(|at| Some((at, label(&words[at..])?)))
}

/// Reads `Part 2`, `part_two`, `P2` and the like from the start of `words`.
fn label(words: &[String]) -> Option<Label> {
    let first = words.first()?.to_lowercase();
    let starts = ["part", "star", "task", "answer", "solution", "p"];
    let (name, rest) = starts.iter().find_map(|name| Some((*name, first.strip_prefix(name)?)))?;

    if !rest.is_empty() {
        return Some(Label { part: part(rest)?, words: 1 });
    }
    // In `Answer: 2`, the 2 is the answer itself.
    let is_label = name == "part" || words.len() > 2 && !is_duration(&words[2..]);
    let part = part(&words.get(1)?.to_lowercase())?;
    is_label.then_some(Label { part, words: 2 })
}

fn part(name: &str) -> Option<Part> {
    match name.trim_start_matches(['_', '-', '#', '0']) {
        "1" | "one" => Some(Part::One),
        "2" | "two" => Some(Part::Two),
        _ => None,
    }
}

/// Whether `words` start with a time, such as `12ms` or `0.3 s`.
fn is_duration(words: &[String]) -> bool {
    let first = &words[0];
    let attached = first.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let unit = if attached.is_empty() { words.get(1).map_or("", String::as_str) } else { attached };
    attached.len() < first.len() && TIME_UNITS.contains(&unit)
}

impl Phrase {
    fn of(label: Option<Part>, words: &[String], kind: Kind) -> Self {
        let mut values = Vec::new();
        let mut starts_with_a_value = false;
        for (at, word) in words.iter().enumerate() {
            if is_duration(&words[at..]) {
                continue;
            }
            match kind {
                Kind::Word => values.push(word.clone()),
                Kind::Number => values.extend(as_number(word)),
            }
            starts_with_a_value |= at == 0 && !values.is_empty();
        }

        // In a sentence, only the last word is likely to be an answer.
        if kind == Kind::Word && label.is_none() {
            values.drain(..values.len().saturating_sub(1));
        }
        Self { label, values, starts_with_a_value, is_bare: words.len() == 1 }
    }
}

/// A number, however a language prints it: `142`, `142.0`, `1.42e2`, `142n` or `142L`.
fn as_number(word: &str) -> Option<String> {
    if let Some(whole) = number::whole_of_float(word) {
        return Some(whole);
    }

    let digits = word.strip_suffix(['n', 'L', 'N']).unwrap_or(word);
    Number::parse(digits).map(|_| digits.to_owned())
}
