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
    /// Values with commas between them, such as `6,1`.
    List,
}

impl Kind {
    pub fn of(answer: &str) -> Self {
        if answer.contains(',') {
            return Self::List;
        }
        let is_plain = answer.parse::<i128>().is_ok_and(|number| number.to_string() == answer);
        if is_plain { Self::Number } else { Self::Word }
    }
}

/// A line, or as much of it as follows one label such as `Part 2`.
pub struct Phrase {
    pub label: Option<Part>,
    pub values: Vec<String>,
    pub starts_with_a_value: bool,
    /// How many words it has, its values included.
    pub words: usize,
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
        let words = match kind {
            Kind::List => words(&with_plain_lists(line)),
            Kind::Number => split_at_commas(words(&without_groups(line, answer)), answer),
            Kind::Word => split_at_commas(words(line), answer),
        };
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

/// Whether `answer` stands anywhere in `text`, and not inside a longer word, number or list.
pub fn mentions(text: &str, answer: &str) -> bool {
    let joiners: &[char] = if Kind::of(answer) == Kind::List { &[','] } else { &[] };
    let stands_alone = text.match_indices(answer).any(|(at, _)| {
        let before = text[..at].trim_end_matches(joiners);
        let after = text[at + answer.len()..].trim_start_matches(joiners);
        !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
    });
    let is_a_value = |phrase: &Phrase| phrase.values.iter().any(|value| value == answer);
    stands_alone || phrases(text, Kind::of(answer), answer).iter().any(is_a_value)
}

/// The words of `text`. A comma with no space after it stays in its word.
pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c));
    let words = words.map(|word| word.trim_matches(',').trim_end_matches('.'));
    words.filter(|word| word.contains(char::is_alphanumeric)).map(String::from).collect()
}

/// Whether the word at this place is a time, as far as it or the next word shows.
pub fn is_a_time(words: &[String], at: usize) -> bool {
    let is_a_fraction = |word: &str| {
        Number::parse(word).is_some()
            && number::whole_of_float(word).is_none()
            && word.contains('.')
    };
    words.get(at).is_some_and(|word| is_duration(&words[at..]) || is_a_fraction(word))
}

fn split_at_commas(words: Vec<String>, answer: &str) -> Vec<String> {
    let mut split = Vec::new();
    for word in words {
        let pieces: Vec<&str> = word.split(',').filter(|piece| !piece.is_empty()).collect();
        match number::without_thousands(&word, ',') {
            Some(digits) if !pieces.contains(&answer) => split.push(digits),
            _ => split.extend(pieces.into_iter().map(String::from)),
        }
    }
    split
}

/// `2 939` could be two numbers, and `2.939` a fraction. They are one number only if that is the answer.
fn without_groups(line: &str, answer: &str) -> String {
    let (sign, digits) = answer.split_at(usize::from(answer.starts_with('-')));
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();

    let mut line = line.to_owned();
    for separator in [" ", "\u{a0}", "\u{202f}", "'", "’", "."] {
        line = line.replace(&format!("{sign}{}", groups.join(separator)), answer);
    }
    line
}

/// Writes `['co', 'de']` and `(6, 1)` as `co,de` and `6,1`.
fn with_plain_lists(line: &str) -> String {
    line.replace("np.int64", "").replace(['\'', '"'], "").replace("), (", ",").replace(", ", ",")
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
                Kind::List if word.contains(',') || words.len() == 1 => values.push(word.clone()),
                Kind::List | Kind::Number => values.extend(as_number(word)),
            }
            starts_with_a_value |= at == 0 && !values.is_empty();
        }

        // In a sentence, only the last word is likely to be an answer.
        if kind == Kind::Word && label.is_none() {
            values.drain(..values.len().saturating_sub(1));
        }
        Self { label, values, starts_with_a_value, words: words.len() }
    }

    /// Whether it is one value and nothing else.
    pub fn is_bare(&self) -> bool {
        self.words == 1
    }
}

/// A number, however a language prints it: `1420`, `+1420`, `001420`, `1_420`, `1420.0` or `1420n`.
fn as_number(word: &str) -> Option<String> {
    if let Some(whole) = number::whole_of_float(word) {
        return Some(whole);
    }

    let digits = word.strip_suffix(['n', 'L', 'N']).unwrap_or(word);
    let digits = number::without_thousands(digits, '_').unwrap_or(digits.to_owned());
    Number::parse(&digits)?;
    Some(digits.parse::<i128>().map_or(digits, |whole| whole.to_string()))
}
