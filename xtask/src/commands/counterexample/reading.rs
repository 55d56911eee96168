//! The ways in which people print an answer. The trials show which of them a program uses.

use std::num::NonZeroIsize;

use aoc_common::{Part, answer, letters, number};

use super::output::{self, Kind, Phrase};

const PICTURE_ROWS: usize = 6;
/// A picture is looked for in so many of the last lines.
const PICTURE_REACH: usize = 100;
const NO_LETTERS: &str = "a picture that spells nothing";

pub enum Reading {
    /// The first value after the part's label, as in `Part 2: 142 (of 1000 lines)`.
    FirstAfterLabel(Part),
    /// The last value on that line, as in `Part 2, after 50 steps: 142`.
    LastAfterLabel(Part),
    /// The last value after the last such label, since debugging may have had the label too.
    AfterLastLabel(Part),
    /// The letters that a picture draws.
    Picture,
    /// One of two unlabelled values at the end, of which the first is part 1's.
    OfTwo(Part),
    /// The last value, unless it is labelled as the other part's.
    Last(Part),
    /// The value that has so many after it, as when a time or a second example follows.
    BeforeLast(usize),
    /// The first value, as when debugging follows.
    First,
    /// What `--pick` says.
    Pick(NonZeroIsize),
    /// What `--after` says.
    After(String),
    /// All of the text is the answer.
    Whole,
}

/// What a program printed on one input.
pub struct Printed<'a> {
    text: String,
    phrases: Vec<Phrase>,
    kind: Kind,
    answer: &'a str,
}

/// What one reading makes of it.
pub struct Value {
    pub text: String,
    pub clarity: Clarity,
}

/// How sure it is that a value is the program's answer, before its reading has ever been right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clarity {
    /// The player has said where it is.
    Given,
    /// It is all that the program prints under the part's label.
    Labelled,
    /// Anyone would take it for the answer.
    Plain,
    Guessed,
}

impl Reading {
    /// The likeliest comes first.
    pub fn usual(part: Part) -> Vec<Self> {
        vec![
            Self::FirstAfterLabel(part),
            Self::LastAfterLabel(part),
            Self::AfterLastLabel(part),
            Self::Picture,
            Self::OfTwo(part),
            Self::Last(part),
            Self::BeforeLast(1),
            Self::BeforeLast(2),
            Self::First,
        ]
    }

    pub fn read(&self, printed: &Printed) -> Option<Value> {
        let text = match self {
            Self::FirstAfterLabel(part) => printed.labelled(*part).first()?.values.first()?.clone(),
            Self::LastAfterLabel(part) => printed.labelled(*part).first()?.values.last()?.clone(),
            Self::AfterLastLabel(part) => printed.labelled(*part).last()?.values.last()?.clone(),
            Self::Picture => printed.picture()?,
            Self::Last(part) => printed.last(*part)?.clone(),
            Self::OfTwo(part) => printed.pair()?[*part as usize].clone(),
            Self::BeforeLast(later) => printed.unlabelled().nth_back(*later)?.clone(),
            Self::First => printed.unlabelled().next()?.clone(),
            Self::Pick(place) => printed.pick(*place)?.clone(),
            Self::After(text) => printed.after(text)?,
            Self::Whole => answer::spelt(&printed.text).unwrap_or(NO_LETTERS.into()),
        };

        let clarity = match self {
            Self::Pick(_) | Self::After(_) | Self::Whole => Clarity::Given,
            Self::FirstAfterLabel(part) => match printed.labelled(*part)[..] {
                [only] if only.values.len() == 1 => Clarity::Labelled,
                [first, ..] if first.starts_with_a_value => Clarity::Plain,
                _ => Clarity::Guessed,
            },
            Self::OfTwo(_) => Clarity::Plain,
            Self::Last(part) if printed.ends_plainly(*part) => Clarity::Plain,
            Self::Picture if text != NO_LETTERS => Clarity::Plain,
            _ => Clarity::Guessed,
        };
        Some(Value { text, clarity })
    }
}

/// What a person would take for the answer, with no right one to go by.
pub fn at_first_sight(out: &str, part: Part) -> Option<String> {
    let read = |kind, like| {
        let printed = Printed::new(out, kind, like);
        Reading::usual(part).iter().find_map(|reading| reading.read(&printed)).map(|it| it.text)
    };

    let is_a_list =
        |list: &String| list.contains(',') && number::without_thousands(list, ',').is_none();
    let list = read(Kind::List, "").filter(is_a_list);
    // Only an answer that is all capitals is looked for in a picture.
    list.or_else(|| read(Kind::Number, "")).or_else(|| read(Kind::Word, "A"))
}

impl<'a> Printed<'a> {
    pub fn new(out: &str, kind: Kind, answer: &'a str) -> Self {
        let text = output::plain(out);
        let phrases = output::phrases(&text, kind, answer);
        Self { text, phrases, kind, answer }
    }

    /// Whether the right answer stands anywhere in it, even in one list with the `other` part's.
    pub fn mentions_the_answer(&self, other: Option<&str>) -> bool {
        let mentions = |text: &str| output::mentions(&self.text, text);
        let answer = self.answer;
        let is_joined_to = |other: &str| {
            mentions(&format!("{other},{answer}")) || mentions(&format!("{answer},{other}"))
        };
        mentions(answer) || other.is_some_and(is_joined_to)
    }

    fn values(&self) -> impl DoubleEndedIterator<Item = &String> {
        self.phrases.iter().flat_map(|phrase| &phrase.values)
    }

    fn unlabelled(&self) -> impl DoubleEndedIterator<Item = &String> {
        let phrases = self.phrases.iter().filter(|phrase| phrase.label.is_none());
        phrases.flat_map(|phrase| &phrase.values)
    }

    /// Two values that a person would take for the two parts: the last two lines if both are bare,
    /// or the only line if it has just two.
    pub fn pair(&self) -> Option<[&String; 2]> {
        if self.phrases.iter().any(|phrase| phrase.label.is_some()) {
            return None;
        }
        match &self.phrases[..] {
            [.., first, second] if first.is_bare() && second.is_bare() => {
                Some([first.values.first()?, second.values.first()?])
            }
            [only] if only.starts_with_a_value && only.words == 2 => {
                Some([only.values.first()?, only.values.get(1)?])
            }
            _ => None,
        }
    }

    /// The phrases that have the part's label. If it is only a heading, it is the line below.
    fn labelled(&self, part: Part) -> Vec<&Phrase> {
        let is_labelled = |phrase: &Phrase| phrase.label == Some(part);
        let has_values = |phrase: &&Phrase| is_labelled(phrase) && !phrase.values.is_empty();
        let phrases: Vec<&Phrase> = self.phrases.iter().filter(has_values).collect();
        if !phrases.is_empty() {
            return phrases;
        }

        let below = self.phrases.iter().skip_while(|phrase| !is_labelled(phrase)).nth(1);
        below.filter(|phrase| phrase.label.is_none()).into_iter().collect()
    }

    fn last(&self, part: Part) -> Option<&String> {
        let phrase = self.phrases.iter().rfind(|phrase| !phrase.values.is_empty())?;
        if phrase.label.is_some_and(|label| label != part) {
            return None;
        }
        phrase.values.last()
    }

    /// Whether the last value is the only one, or has a line to itself and cannot be the other part.
    fn ends_plainly(&self, part: Part) -> bool {
        match &self.phrases[..] {
            [only] => only.values.len() == 1,
            [.., before, last] => last.is_bare() && (part == Part::Two || !before.is_bare()),
            [] => false,
        }
    }

    fn pick(&self, place: NonZeroIsize) -> Option<&String> {
        let skipped = place.unsigned_abs().get() - 1;
        if place.is_positive() {
            self.values().nth(skipped)
        } else {
            self.values().nth_back(skipped)
        }
    }

    fn after(&self, text: &str) -> Option<String> {
        // `--after part2` means that word, and not the start of `part2_time`.
        let rests = || self.text.rmatch_indices(text).map(|(at, _)| &self.text[at + text.len()..]);
        let goes_on = |rest: &&str| rest.starts_with(|c: char| c.is_alphabetic() || c == '_');
        let rest = rests().find(|rest| !goes_on(rest)).or(rests().next())?;

        let phrases = output::phrases(rest, self.kind, self.answer);
        phrases.into_iter().flat_map(|phrase| phrase.values).next()
    }

    fn picture(&self) -> Option<String> {
        if !self.answer.bytes().all(|byte| byte.is_ascii_uppercase()) {
            return None;
        }
        let lines: Vec<&str> = self.text.lines().collect();
        let lines = &lines[lines.len().saturating_sub(PICTURE_REACH)..];

        let is_drawn = |row: &&str| row.contains(['#', '█']) && !row.contains(char::is_lowercase);
        let is_picture = lines.iter().filter(|row| is_drawn(row)).count() >= PICTURE_ROWS / 2;
        let letters = lines.windows(PICTURE_ROWS).rev().find_map(spelt);
        letters.or(is_picture.then(|| NO_LETTERS.into()))
    }
}

/// Reads `rows` as they are, or else as drawn with two characters for each pixel.
fn spelt(rows: &[&str]) -> Option<String> {
    [1, 2].into_iter().find_map(|pixel_width| {
        let narrowed = rows.iter().map(|row| row.chars().step_by(pixel_width).collect());
        letters::read(&narrowed.collect::<Vec<String>>().join("\n")).ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a usual reading of `part` finds `answer`.
    fn finds(out: &str, part: Part, answer: &str) -> bool {
        let printed = Printed::new(out, Kind::of(answer), answer);
        let mut values = Reading::usual(part).into_iter().filter_map(|way| way.read(&printed));
        values.any(|value| value.text == answer)
    }

    #[test]
    fn answers_are_read_as_people_print_them() {
        for out in [
            "1420",
            "1420\r\n281\r\n",
            "line 7 of 9\n1420\n",
            "Part 1: 1420\nPart 2: 281\nTook 12 ms",
            "Day 1, part one = 1420.0 (0.31s), part two = 281",
            "--- Part 1 ---\n1420\n--- Part 2 ---\n281\n7",
            "\x1b[32mP1\x1b[0m 1,420\nP2 281\n0",
            "{\"part1\":\"1420\",\"part2\":null,\"nanos\":5,\"part1_nanos\":7}",
            "Part 1, after 64 steps: 1420n\nPart 1 took 3µs\n5\n6",
            "(1420, 281)",
            "1420\n281\n0.0031",
            "Part 1: 1420\nPart 1 time (ms): 3\n5\n6",
            "part 1 at step 5\npart 1 at the end: 1420\n5\n6",
            "The sum is 1420.\nelapsed: 0.0012",
            "10%\r99%\r1.42e3",
            "1_420",
            "Sum: 1 420",
            "+1420",
            "001420",
        ] {
            assert!(finds(out, Part::One, "1420"), "{out}");
        }
        assert!(finds("Part 1: abc\nPart 1 took 3ms\nPart 2: d", Part::One, "abc"));
        assert!(finds(&format!("{}# # # #", "# . . .\n".repeat(5)), Part::Two, "L"));
        assert!(finds("142,281", Part::Two, "281"));
        assert!(finds("Answer: 2", Part::Two, "2"));
        assert!(finds("Part 1: 1985\nThe code for part 2 is 5DB3 (2ms)", Part::Two, "5DB3"));
        assert!(finds("The checksum is 01100\n10111", Part::One, "01100"));
        assert!(finds("110\n#   \n#   \n#   \n#   \n#   \n####\ndone", Part::Two, "L"));
    }

    #[test]
    fn a_list_is_read_however_it_is_printed() {
        for out in ["6,1", "(6, 1)", "[6, 1]", "22\nPart 2: 6,1", "(np.int64(6), np.int64(1))"] {
            assert!(finds(out, Part::Two, "6,1"), "{out}");
        }
        assert!(finds("7\n['co', 'de', 'ka']", Part::Two, "co,de,ka"));
        assert!(finds("4,6,3,5\n117440", Part::One, "4,6,3,5"));
        assert!(!finds("(1, 6)", Part::Two, "6,1"));
    }

    #[test]
    fn a_list_with_an_item_too_many_does_not_have_the_answer() {
        let mentions = |out| Printed::new(out, Kind::List, "ab,cd").mentions_the_answer(Some("22"));
        for out in ["Part 2: ab,cd,ef", "aa,ab,cd"] {
            assert!(!mentions(out), "{out}");
        }
        for out in ["ab,cd,", "22,ab,cd", "ab,cd,22", "7, ab,cd, 3 ms"] {
            assert!(mentions(out), "{out}");
        }
    }

    #[test]
    fn an_answer_is_read_at_first_sight() {
        for (out, first, second) in [
            ("817\n925\n", "817", "925"),
            ("Part 1: 1,420 (3 ms)\nPart 2: 6,1", "1420", "6,1"),
            ("abc\ndef", "abc", "def"),
        ] {
            assert_eq!(Part::BOTH.map(|part| at_first_sight(out, part).unwrap()), [first, second]);
        }
    }

    #[test]
    fn after_prefers_a_whole_word() {
        let printed = Printed::new("sum=142 sum_time=7", Kind::Number, "142");
        assert_eq!(printed.after("sum").as_deref(), Some("142"));
    }

    #[test]
    fn the_other_part_and_a_time_are_no_answer() {
        assert!(!finds("Part 1: 142", Part::Two, "142"));
        assert!(!finds("Part 2: 7 in 142 ms", Part::Two, "142"));
        assert!(!finds("-142", Part::Two, "142"));
    }
}
