use std::time::Duration;

use anyhow::{Result, bail};
use aoc_common::verdicts::Bound;

use super::html::{Page, words};

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    YearFinished,
    Wrong {
        bound: Option<Bound>,
        someone_elses: bool,
        lockout: Option<Duration>,
    },
    /// Not judged, with the time that is left.
    TooSoon(Option<Duration>),
    /// Not judged: the part is solved already, or not open yet.
    WrongLevel,
    /// Not judged: the last star needs all the others.
    NotEnoughStars,
}

impl Verdict {
    pub fn read(page: &Page) -> Result<Self> {
        let message: String = page.select("main article").into_iter().map(words).collect();
        let says = |phrase: &str| message.contains(phrase);
        Ok(if says("That's not the right answer") {
            let mut bounds = [Bound::TooHigh, Bound::TooLow].into_iter();
            Self::Wrong {
                bound: bounds.find(|bound| says(&format!("your answer is {}", bound.words()))),
                someone_elses: says("the right answer for someone else"),
                lockout: lockout(&message),
            }
        } else if says("That's the right answer!") {
            Self::Right
        } else if says("You've finished every puzzle") {
            Self::YearFinished
        } else if says("You gave an answer too recently") {
            Self::TooSoon(time_left(&message))
        } else if says("You don't seem to be solving the right level") {
            Self::WrongLevel
        } else if says("You don't have enough stars") {
            Self::NotEnoughStars
        } else {
            bail!("the reply is unrecognised: {:?}", message.chars().take(300).collect::<String>());
        })
    }
}

/// From "Please wait one minute" or "please wait 5 minutes".
fn lockout(message: &str) -> Option<Duration> {
    let (count, _) = message.split_once("lease wait ")?.1.split_once(" minute")?;
    let minutes: u32 = if count == "one" { 1 } else { count.parse().ok()? };
    Some(Duration::from_secs(60) * minutes)
}

/// From "You have 4m 38s left to wait".
fn time_left(message: &str) -> Option<Duration> {
    let (_, time) = message.split_once(" left to wait")?.0.rsplit_once("You have ")?;
    let piece = |piece: &str| {
        let mut units = [('h', 3600), ('m', 60), ('s', 1)].into_iter();
        units.find_map(|(unit, seconds)| {
            Some(Duration::from_secs(seconds) * piece.strip_suffix(unit)?.parse::<u32>().ok()?)
        })
    };
    time.split(' ').map(piece).sum()
}
