//! Holds a day to its promise on bad input, by damaging good input.

use anyhow::{Context, Result, bail, ensure};
use aoc_common::{Part, text};

use super::{compare, watch};
use crate::generate::{Rng, Scale};
use crate::parse::ParseError;
use crate::runner::cli::settings_of;
use crate::runner::day::{Day, Settings, Year};

const TITLE: &str = "--- My input, for a day of December ---";
const STRAYS: [&str; 12] = ["", " ", "\n", "\n\n", "0", "9", "-", ".", "#", "a", "Z", "é"];
/// Around the ends of each integer type.
const HUGE: [&str; 9] = [
    "0",
    "255",
    "65535",
    "2147483647",
    "4294967295",
    "9223372036854775807",
    "-9223372036854775808",
    "18446744073709551615",
    "340282366920938463463374607431768211456",
];
const QUICK_ROUNDS: usize = 50;
const LONG_ROUNDS: usize = 2000;
const ASKED_FOR: &str =
    "the damage test fails. A year asks for it with `with_damage_tests` in tests/samples.rs";

/// A sound text, with the day's flags for it.
struct Original {
    text: String,
    settings: Settings,
}

/// A damaged text on which the day breaks its promise.
struct Fault {
    seed: u64,
    text: String,
    cause: anyhow::Error,
}

impl Year {
    /// Tries `day` on `rounds` seeded sets of damaged samples and generated inputs, for a test.
    ///
    /// A text is cut short, has a character changed, a number replaced by a huge one, or a line
    /// repeated or lost. The other days' samples are tried too. It is an error if the day panics,
    /// refuses a text without a line and a column, or accepts a title above the text, or if its
    /// two solvers disagree.
    pub fn test_damage(&self, day: u8, rounds: usize) -> Result<()> {
        let day = Day::find(&self.days(), day)?;
        let samples = samples(&day)?;
        let generated = generated(&day, &[1, 2, 4], samples.len().max(3));
        let originals: Vec<&Original> = samples.iter().chain(&generated).collect();
        let first = originals.first().context("there is no sample to damage")?;
        try_rounds(&day, &originals, rounds)?;

        let others = self.days().into_iter().filter(|other| other.number() != day.number());
        let foreign = others.filter_map(|other| other.samples().ok()?.into_iter().next());
        for sample in foreign.take(day.share_of(QUICK_ROUNDS)) {
            is_accepted(&day, &sample.text, &first.settings)
                .with_context(|| format!("on another day's sample:\n{}\n", sample.text))?;
        }

        let titled = format!("{TITLE}\n{}", first.text);
        let takes_any_text = self.day_of_any_text == Some(day.number());
        ensure!(
            takes_any_text || !is_accepted(&day, &titled, &first.settings)?,
            "a title is accepted"
        );
        Ok(())
    }
}

pub(super) fn quick(year: &Year, day: &Day) -> Result<()> {
    year.test_damage(day.number(), day.share_of(QUICK_ROUNDS).max(1)).context(ASKED_FOR)
}

/// Larger inputs have more of the structure that a fast solver checks.
pub(super) fn long(day: &Day) -> Result<()> {
    let rounds = day.share_of(LONG_ROUNDS).max(1);
    let small = generated(day, &[1, 2, 3, 5, 8], rounds.min(100));
    let large = generated(day, &[30, 100], rounds.min(4));
    let originals: Vec<&Original> = small.iter().chain(&large).collect();
    try_rounds(day, &originals, rounds).context(ASKED_FOR)
}

fn samples(day: &Day) -> Result<Vec<Original>> {
    let samples = day.samples()?.into_iter().filter(|sample| sample.ignore.is_none());
    samples
        .map(|it| Ok(Original { settings: settings_of(day, &it.args)?, text: it.text }))
        .collect()
}

fn generated(day: &Day, scales: &[usize], count: usize) -> Vec<Original> {
    let scales = scales.iter().filter_map(|&scale| Scale::new(scale).ok()).cycle();
    let texts = (0..).zip(scales).take(count).filter_map(|(seed, scale)| day.generate(seed, scale));
    texts.map(|text| Original { text, settings: Settings::default() }).collect()
}

/// Each round damages one original in several ways, with its number as the seed.
fn try_rounds(day: &Day, originals: &[&Original], rounds: usize) -> Result<()> {
    let mut smallest: Option<Fault> = None;
    for (seed, original) in (0..).zip(originals.iter().cycle().take(rounds)) {
        for text in damaged(&original.text, &mut Rng::new(seed)) {
            let is_smaller = smallest.as_ref().is_none_or(|known| text.len() < known.text.len());
            if is_smaller && let Err(cause) = is_accepted(day, &text, &original.settings) {
                smallest = Some(Fault { seed, text, cause });
            }
        }
    }

    let Some(Fault { seed, text, cause }) = smallest else { return Ok(()) };
    bail!(
        "{cause:#}\nThe smallest input found, from damage with seed {seed}, is:\n{}",
        watch::quoted(&text)
    )
}

fn is_accepted(day: &Day, text: &str, settings: &Settings) -> Result<bool> {
    let Ok(text) = text::input(text.as_bytes()) else { return Ok(false) };
    let Some(refusal) = compare::both_solvers(day, &text, settings, &Part::BOTH)?.lesson.failure
    else {
        return Ok(true);
    };
    let has_a_place = refusal.downcast_ref().and_then(ParseError::position).is_some();
    ensure!(has_a_place, "an error has no line and column: `{refusal:#}`");
    Ok(false)
}

fn damaged(text: &str, rng: &mut Rng) -> Vec<String> {
    let characters: Vec<&str> = text.split_inclusive(|_| true).collect();
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    if lines.is_empty() {
        return Vec::new();
    }
    let replaced = |pieces: &[&str], at: usize, new: &str| {
        pieces[..at].concat() + new + &pieces[at + 1..].concat()
    };

    let at = rng.range(0..characters.len());
    let line = rng.range(0..lines.len());
    let mut all = vec![
        characters[..at].concat(),
        replaced(&characters, at, rng.pick(&STRAYS)),
        replaced(&characters, at, rng.pick(&characters)),
        replaced(&lines, line, ""),
        replaced(&lines, line, &format!("{}\n{}", lines[line].trim_end(), lines[line])),
    ];

    let is_digit = |c: char| c.is_ascii_digit();
    let digits = text.match_indices(is_digit).map(|(at, _)| at);
    let numbers: Vec<usize> = digits.filter(|&at| !text[..at].ends_with(is_digit)).collect();
    if !numbers.is_empty() {
        let (before, number) = text.split_at(rng.pick(&numbers));
        all.push(format!("{before}{}{}", rng.pick(&HUGE), number.trim_start_matches(is_digit)));
    }
    all
}
