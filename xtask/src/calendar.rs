//! When puzzles open. Times are durations since 1970 in UTC, so the local time zone plays no part.

use std::fmt::{self, Display};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::clock;

pub const FIRST_YEAR: u16 = 2015;

const HOUR: Duration = Duration::from_secs(3600);
const DAY: Duration = Duration::from_secs(24 * 3600);

/// A day that an event has, or will have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub year: u16,
    pub day: u8,
}

pub fn days_in(year: u16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

impl Puzzle {
    pub fn new(year: u16, day: u8) -> Result<Self> {
        let days = days_in(year);
        ensure!(
            (1..=days).contains(&day),
            "there is no day {day} in {year}: that event has days 1 to {days}"
        );
        Ok(Self { year, day })
    }

    pub fn all_of(year: u16) -> impl Iterator<Item = Self> {
        (1..=days_in(year)).map(move |day| Self { year, day })
    }

    /// The last day has one answer, and its second star is claimed.
    pub fn is_last(self) -> bool {
        self.day == days_in(self.year)
    }

    /// 05:00 UTC on its day of December.
    pub fn opens(self) -> Duration {
        let leap_days = |year: u32| year / 4 - year / 100 + year / 400;
        let year = u32::from(self.year);
        let first_of_december = (year - 1970) * 365 + 334 + leap_days(year) - leap_days(1969);
        DAY * (first_of_december + u32::from(self.day) - 1) + HOUR * 5
    }

    pub fn must_be_open(self, now: Duration) -> Result<()> {
        let Self { year, day } = self;
        let left = clock::span(self.opens().saturating_sub(now));
        ensure!(
            self.opens() <= now,
            "{self} is still locked: it opens in {left}, at {year}-12-{day:02} 05:00 UTC"
        );
        Ok(())
    }
}

impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.year, self.day)
    }
}

/// The latest event that has begun.
pub fn latest_year(now: Duration) -> u16 {
    let begun = (FIRST_YEAR..=9999).take_while(|&year| Puzzle { year, day: 1 }.opens() <= now);
    begun.last().unwrap_or(FIRST_YEAR)
}

/// The puzzle that opened in the last 24 hours. One that opens within 12 wins for someone `waiting`.
pub fn todays(now: Duration, waiting: bool) -> Option<Puzzle> {
    let opened_by = |time: Duration| {
        Puzzle::all_of(latest_year(time))
            .find(|puzzle| (puzzle.opens()..puzzle.opens() + DAY).contains(&time))
    };
    opened_by(now + HOUR * 12).filter(|_| waiting).or(opened_by(now))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(date: &str) -> Duration {
        httpdate::parse_http_date(date).unwrap().duration_since(std::time::UNIX_EPOCH).unwrap()
    }

    #[test]
    fn days_open_at_five_utc_in_every_kind_of_year() {
        for (year, day, date) in [
            (2015, 1, "Tue, 01 Dec 2015 05:00:00 GMT"),
            (2024, 25, "Wed, 25 Dec 2024 05:00:00 GMT"),
            (2025, 1, "Mon, 01 Dec 2025 05:00:00 GMT"),
            (2100, 12, "Sun, 12 Dec 2100 05:00:00 GMT"),
        ] {
            let puzzle = Puzzle::new(year, day).unwrap();
            assert_eq!(puzzle.opens(), at(date));
            assert!(puzzle.must_be_open(at(date)).is_ok());
            let refusal = puzzle
                .must_be_open(at(date).checked_sub(Duration::from_millis(1)).unwrap())
                .unwrap_err();
            assert!(refusal.to_string().contains("opens in 1s"));
        }
    }

    #[test]
    fn events_have_twelve_days_from_2025() {
        assert!(
            Puzzle::new(2024, 25).unwrap().is_last() && Puzzle::new(2025, 12).unwrap().is_last()
        );
        assert!(Puzzle::new(2025, 13).is_err() && Puzzle::new(2024, 0).is_err());
    }

    #[test]
    fn today_turns_at_the_opening_and_waiting_looks_ahead() {
        for (date, today, awaited) in [
            ("Mon, 01 Dec 2025 04:59:59 GMT", None, Some(1)),
            ("Mon, 01 Dec 2025 05:00:00 GMT", Some(1), Some(1)),
            ("Tue, 02 Dec 2025 04:55:00 GMT", Some(1), Some(2)),
            ("Sat, 13 Dec 2025 04:55:00 GMT", Some(12), Some(12)),
            ("Sat, 13 Dec 2025 05:00:00 GMT", None, None),
            ("Tue, 01 Jul 2025 05:00:00 GMT", None, None),
        ] {
            let day = |waiting| todays(at(date), waiting).map(|puzzle| puzzle.day);
            assert_eq!((day(false), day(true)), (today, awaited), "{date}");
        }
    }
}
