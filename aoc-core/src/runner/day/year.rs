//! The days of one event.

use super::definition::Day;

/// The days of one event.
#[derive(Clone, Copy, Debug)]
pub struct Year {
    pub(crate) number: u16,
    days: &'static [Day],
    pub(crate) is_lessons: bool,
    #[cfg(feature = "harness")]
    pub(crate) has_damage_tests: bool,
    #[cfg(feature = "harness")]
    pub(crate) day_of_any_text: Option<u8>,
}

impl Year {
    /// A year with these days, in any order.
    pub const fn new(number: u16, days: &'static [Day]) -> Self {
        Self {
            number,
            days,
            is_lessons: false,
            #[cfg(feature = "harness")]
            has_damage_tests: false,
            #[cfg(feature = "harness")]
            day_of_any_text: None,
        }
    }

    /// The same for a year's lessons, whose program is named like `lessons-2023`.
    pub const fn of_lessons(number: u16, days: &'static [Day]) -> Self {
        Self { is_lessons: true, ..Self::new(number, days) }
    }

    /// One of these days, for a player's list. A run then says that the day is the lesson's.
    ///
    /// # Panics
    ///
    /// If there is no such day. In a list, that is an error of the compiler's.
    pub const fn lesson(&self, number: u8) -> Day {
        let mut rest = self.days;
        while let [day, later @ ..] = rest {
            if day.number == number {
                return Day { is_borrowed: true, ..*day };
            }
            rest = later;
        }
        panic!("the lessons have no such day")
    }

    /// The days that have a solver, in order.
    pub fn days(&self) -> Vec<Day> {
        let mut days = self.days.to_vec();
        days.sort_by_key(Day::number);
        days
    }

    /// The name of its package and its binary.
    pub(crate) fn program(&self) -> String {
        let prefix = if self.is_lessons { "lessons-" } else { "y" };
        format!("{prefix}{}", self.number)
    }
}
