//! For the tests that a day does write by hand: an edge case, or a slow oracle.

use std::str::FromStr;

use aoc_common::Part;

use super::{compare, watch};
use crate::runner::cli::settings_of;
use crate::runner::day::Day;
use crate::runner::exec::Results;

impl Day {
    /// For a test: the answer that both solvers give under the day's `args`, if there is one.
    ///
    /// # Panics
    ///
    /// If `parse` refuses the text, a solver panics, the two disagree, or the answer is no `T`.
    #[track_caller]
    pub fn test_answer<T: FromStr>(&self, part: Part, text: &str, args: &[&str]) -> Option<T> {
        let lesson = self.agreed(part, text, args);
        if let Some(refusal) = &lesson.failure {
            panic!("{refusal:#} in:\n{text}");
        }
        let answer = compare::answer(&lesson, part)?;
        Some(answer.parse().ok().expect("the answer fits its type"))
    }

    /// The [`test_answer`](Self::test_answer) to each part, with no arguments.
    #[track_caller]
    pub fn test_answers<T: FromStr>(&self, text: &str) -> [Option<T>; 2] {
        Part::BOTH.map(|part| self.test_answer(part, text, &[]))
    }

    /// For a test: checks that `parse` or `part` refuses `text`, with `words` in its error.
    ///
    /// # Panics
    ///
    /// If it does not, or the two solvers disagree.
    #[track_caller]
    pub fn test_refusal(&self, part: Part, text: &str, words: &str) {
        let lesson = self.agreed(part, text, &[]);
        let said = compare::words(&lesson, part);
        assert!(
            compare::answer(&lesson, part).is_none() && said.contains(words),
            "it gives {said}"
        );
    }

    #[track_caller]
    fn agreed(&self, part: Part, text: &str, args: &[&str]) -> Results {
        let agreed = settings_of(self, args).and_then(|settings| {
            let input = aoc_common::text::input(text.as_bytes())?;
            compare::both_solvers(self, &input, &settings, &[part])
        });
        match agreed {
            Ok(agreed) => agreed.lesson,
            Err(cause) => panic!("{cause:#} on:\n{}", watch::quoted(text)),
        }
    }
}
