//! The files that look like an input of the day.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use aoc_common::text;

use super::neighbourhood::{Neighbourhood, is_hidden};

/// Real inputs of one day differ in length by less than this factor, or by only a few bytes.
const LENGTH_FACTOR: usize = 3;
const FEW_BYTES: usize = 16;
/// Of a real input's characters, no more than one in so many is missing from another.
const STRANGE_CHARACTERS: usize = 10;
const WORDS_FOR_EXAMPLES: [&str; 5] = ["example", "sample", "test", "demo", "small"];

pub struct Candidate {
    pub path: PathBuf,
    pub text: String,
}

/// The signs that a file is the one which the program reads, from the strongest to the weakest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "they are compared in turn")]
struct Likelihood {
    is_an_argument: bool,
    is_not_called_an_example: bool,
    names_no_other_day: bool,
    is_in_the_source: bool,
    names_the_day: bool,
}

/// The files nearby that look like `model`, which is an input of `day`.
pub fn likeliest_first(nearby: &Neighbourhood, day: u8, model: &str) -> Vec<Candidate> {
    let sources = nearby.named.iter().filter_map(|path| text::read_if_present(path).ok()?);
    let sources: Vec<String> = sources.collect();

    let read =
        |path: &PathBuf| Some(Candidate { path: path.clone(), text: text_like(model, path)? });
    let mut candidates: Vec<Candidate> = nearby.files.iter().filter_map(read).collect();

    // The sort is stable, so among equals the nearest stays first.
    candidates.sort_by_cached_key(|it| Reverse(likelihood(&it.path, nearby, day, &sources)));
    candidates
}

fn text_like(model: &str, path: &Path) -> Option<String> {
    // UTF-16 takes two bytes a character.
    let lengths = model.len() / LENGTH_FACTOR..=2 * (model.len() * LENGTH_FACTOR + FEW_BYTES);
    let length = usize::try_from(path.metadata().ok()?.len()).ok()?;
    if is_hidden(path) || !lengths.contains(&length) {
        return None;
    }
    let text = text::input(&text::read_bytes(path).ok()?).ok()?;

    let alphabet: HashSet<char> = model.chars().map(class).collect();
    let strange = text.chars().filter(|&c| !alphabet.contains(&class(c))).count();
    (strange * STRANGE_CHARACTERS <= text.len()).then_some(text)
}

/// A short input has only some of the letters and digits that another may have.
fn class(c: char) -> char {
    match c {
        '0'..='9' => '0',
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        other => other,
    }
}

fn likelihood(path: &Path, nearby: &Neighbourhood, day: u8, sources: &[String]) -> Likelihood {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();

    // In `day07/input2.txt` and in `2023/7.in` alike, one of these is the day.
    let words = format!("{folder}/{name}");
    let numbers =
        words.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse::<u8>().ok());
    let days: Vec<u8> = numbers.filter(|number| (1..=25).contains(number)).collect();

    Likelihood {
        is_an_argument: nearby.named.iter().any(|named| named == path),
        is_not_called_an_example: !WORDS_FOR_EXAMPLES
            .iter()
            .any(|it| name.to_lowercase().contains(it)),
        names_no_other_day: days.is_empty() || days.contains(&day),
        is_in_the_source: sources.iter().any(|source| source.contains(&*name)),
        names_the_day: days.contains(&day),
    }
}
