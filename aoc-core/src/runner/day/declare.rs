//! What [`day!`](crate::day) builds a [`Day`] with: one method for each key.

use aoc_common::Part;

use super::calls::Solve;
use super::definition::{Day, SampleFile};
use super::mistake::Mistake;
use super::settings::Parameters;
use crate::generate::Generator;

/// A day whose keys are still being applied.
pub struct Declaration {
    day: Day,
    has_title: bool,
}

macro_rules! only_once {
    ($is_unset:expr, $key:literal) => {
        assert!($is_unset, concat!("in day!: `", $key, "` is given twice"))
    };
}

#[doc(hidden)]
impl Declaration {
    pub const fn new<P: Parameters>(parts: &'static [Part], lesson: Solve) -> Self {
        let day = Day {
            number: 0,
            title: "",
            samples: None,
            parts,
            flags: P::flags,
            picks_its_solver: P::has_solver,
            has_threads: P::has_threads,
            is_one_problem: |settings| Ok(P::read(settings)?.is_one_problem()),
            lesson,
            lesson_with_drawing: None,
            fast: None,
            generator: None,
            cuts: None,
            mistakes: &[],
            test_cost: None,
            is_borrowed: false,
        };
        Self { day, has_title: false }
    }

    pub const fn day(mut self, number: u8) -> Self {
        only_once!(self.day.number == 0, "day");
        self.day.number = number;
        self
    }

    pub const fn title(mut self, title: &'static str) -> Self {
        only_once!(!self.has_title, "title");
        self.day.title = title;
        self.has_title = true;
        self
    }

    pub const fn samples(mut self, path: &'static str, text: &'static str) -> Self {
        only_once!(self.day.samples.is_none(), "samples");
        self.day.samples = Some(SampleFile { path, text });
        self
    }

    pub const fn show(mut self, lesson_with_drawing: Solve) -> Self {
        only_once!(self.day.lesson_with_drawing.is_none(), "show");
        self.day.lesson_with_drawing = Some(lesson_with_drawing);
        self
    }

    pub const fn fast(mut self, fast: Solve) -> Self {
        only_once!(self.day.fast.is_none(), "fast");
        self.day.fast = Some(fast);
        self
    }

    pub const fn generator(mut self, generator: Generator) -> Self {
        only_once!(self.day.generator.is_none(), "generator");
        self.day.generator = Some(generator);
        self
    }

    pub const fn cuts(mut self, keeps_promises: fn(&str) -> bool) -> Self {
        only_once!(self.day.cuts.is_none(), "cuts");
        self.day.cuts = Some(keeps_promises);
        self
    }

    pub const fn mistakes(mut self, mistakes: &'static [Mistake]) -> Self {
        only_once!(self.day.mistakes.is_empty(), "mistakes");
        self.day.mistakes = mistakes;
        self
    }

    pub const fn test_cost(mut self, cost: usize) -> Self {
        only_once!(self.day.test_cost.is_none(), "test_cost");
        assert!(cost > 0, "in day!: `test_cost` is at least 1");
        self.day.test_cost = Some(cost);
        self
    }

    pub const fn finish(self) -> Day {
        assert!(self.day.number > 0, "in day!: the number is missing; add `day: 1`");
        assert!(self.has_title, "in day!: the title is missing; add `title: \"Name\"`");
        self.day
    }
}
