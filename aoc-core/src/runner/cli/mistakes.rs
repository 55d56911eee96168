//! `--mistakes` and `--traps`, and what a mistake may ask of its day.

use std::io::{self, Write};

use anyhow::Result;
use aoc_common::{Part, text};

use super::day_flags;
use crate::runner::day::{Day, Threads, Year};
use crate::runner::exec;

impl Day {
    /// The right answer for `text`. Many a [`Mistake`](crate::runner::Mistake) is only that it reads another text.
    pub fn answer(&self, part: Part, text: &str) -> Result<String> {
        self.answer_with(part, text, &[])
    }

    /// The same under some of the day's own flags, such as `["--steps=63"]`.
    pub fn answer_with(&self, part: Part, text: &str, args: &[&str]) -> Result<String> {
        let text = text::input(text.as_bytes())?;
        exec::right_answer(self, &text, part, &day_flags::settings_of(self, args)?)
    }
}

impl Year {
    /// A line for each part of each mistake, with its day, its part and its sentence.
    pub fn traps(&self) -> String {
        let mut lines = Vec::new();
        for day in self.days() {
            for &part in day.parts {
                for mistake in day.mistakes_of(part) {
                    lines.push(format!("{} {part} {}\n", day.number(), mistake.sentence));
                }
            }
        }
        lines.concat()
    }
}

/// Each wrong answer is printed as it is found, so a reader that cannot wait for all still has some.
pub(super) fn print_wrong_answers(day: &Day, part: Part) -> Result<()> {
    exec::capture_panics();
    let text = text::input(&text::read_limited(io::stdin())?)?;
    let right = day.answer(part, &text)?;

    let printed =
        Threads::default().map(&day.mistakes_of(part), |mistake| {
            match exec::wrong_answer(day, mistake, &text, part, &right) {
                Some(wrong) => writeln!(io::stdout(), "{}", wrong.to_json()),
                None => Ok(()),
            }
        });
    Ok(printed.into_iter().collect::<io::Result<()>>()?)
}
