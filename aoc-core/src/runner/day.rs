use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command};

use super::{Options, Part, Run};
use aoc_common::samples::{self, Sample};

/// Declares a day, as the constant `DAY`, from the module's `parse`, `part1` and `part2`.
///
/// `parse` takes the text and returns a `Result`, whose value may borrow from the text. Lines end
/// in `\n`, the last line has no end, and spaces are untouched. Each part takes a reference to the
/// parsed value and returns an [`Answer`](crate::runner::Answer).
///
/// ```
/// use aoc_core::prelude::*;
///
/// day! { day: 1, title: "Sums and Products" }
///
/// pub fn parse(text: &str) -> Result<Vec<i64>> {
///     numbers(text)
/// }
///
/// pub fn part1(values: &[i64]) -> i64 {
///     values.iter().sum()
/// }
///
/// pub fn part2(_values: &[i64]) -> Result<i64> {
///     unsolved()
/// }
/// # fn main() {}
/// ```
///
/// These optional keys may follow, in this order:
///
/// | key | meaning |
/// | --- | --- |
/// | `samples: "../samples/day01.toml"` | The samples, which `--sample` and `cargo test` check |
/// | `options: Type` | The day's own [`Options`]. Each part takes `&Type` as a second argument |
/// | `show: function` | Draws for `--show`: `fn(&Parsed, [&Options,] Part, Ink) -> Result<String>` |
/// | `parts: 1` | There is no `part2`, as on the last day of a year |
#[macro_export]
macro_rules! day {
    (
        day: $number:literal, title: $title:literal
        $(, samples: $samples:literal)? $(, options: $options:ty)? $(, show: $show:path)? $(,)?
    ) => {
        $crate::day!(@declare $number $title [$($samples)?] [$($options)?] [$($show)?] [One part1 Two part2]);
    };
    (
        day: $number:literal, title: $title:literal
        $(, samples: $samples:literal)? $(, options: $options:ty)? $(, show: $show:path)?, parts: 1 $(,)?
    ) => {
        $crate::day!(@declare $number $title [$($samples)?] [$($options)?] [$($show)?] [One part1]);
    };
    (@declare $number:literal $title:literal [$($samples:literal)?] $options:tt $show:tt [$($part:ident $solve:ident)*]) => {
        /// This day, for its year's list.
        pub const DAY: $crate::runner::Day = $crate::runner::Day::declare::<$crate::day!(@type $options)>(
            $number,
            $title,
            &[$(include_str!($samples))?],
            &[$($crate::runner::Part::$part),*],
            $crate::day!(@given $show),
            |run| {
                let _options: $crate::day!(@type $options) = run.options()?;
                let parsed = run.parse(|text| parse(text))?;
                $(
                    run.part($crate::runner::Part::$part, || $crate::day!(@call $solve, parsed, _options, $options));
                    $crate::day!(@show run, $part, $show, parsed, _options, $options);
                )*
                Ok(())
            },
        );
    };
    (@type []) => { () };
    (@type [$options:ty]) => { $options };
    (@given []) => { false };
    (@given [$show:path]) => { true };
    (@call $f:path, $parsed:ident, $value:ident, [] $(, $more:expr)*) => { $f(&$parsed $(, $more)*) };
    (@call $f:path, $parsed:ident, $value:ident, [$options:ty] $(, $more:expr)*) => { $f(&$parsed, &$value $(, $more)*) };
    (@show $run:ident, $part:ident, [], $($rest:tt)*) => {};
    (@show $run:ident, $part:ident, [$show:path], $($rest:tt)*) => {
        $run.show($crate::runner::Part::$part, |part, ink| $crate::day!(@call $show, $($rest)*, part, ink))
    };
}

/// A solver as the runner sees it. [`day!`](crate::day) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub(super) number: u8,
    pub(super) title: &'static str,
    samples: Option<&'static str>,
    pub(super) parts: &'static [Part],
    pub(super) can_show: bool,
    pub(super) args: fn() -> Vec<Arg>,
    is_one_problem: fn(&ArgMatches, Option<Part>) -> Result<bool>,
    pub(super) solve: fn(&mut Run) -> Result<()>,
}

/// A day's options once it has accepted them.
#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub matches: ArgMatches,
    /// The part that `--part` asked for.
    pub asked: Option<Part>,
    /// The parts to solve.
    pub parts: Vec<Part>,
}

impl Day {
    #[doc(hidden)]
    pub const fn declare<O: Options>(
        number: u8,
        title: &'static str,
        samples: &[&'static str],
        parts: &'static [Part],
        can_show: bool,
        solve: fn(&mut Run) -> Result<()>,
    ) -> Self {
        Self {
            number,
            title,
            samples: samples.first().copied(),
            parts,
            can_show,
            args: O::args,
            is_one_problem: |matches, part| Ok(O::read(matches, part)?.is_one_problem()),
            solve,
        }
    }

    #[doc(hidden)]
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let samples = self.samples.map_or(Ok(Vec::new()), samples::parse);
        samples
            .with_context(|| format!("the day's samples/day{:02}.toml is not valid", self.number))
    }

    /// Checks the day's own options. Where one is given twice, the later wins.
    pub(super) fn settings(&self, args: &[String], asked: Option<Part>) -> Result<Settings> {
        let command = Command::new("day").no_binary_name(true).disable_help_flag(true);
        let matches =
            command.args_override_self(true).args((self.args)()).try_get_matches_from(args);
        let matches = matches.map_err(|error| {
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default();
            anyhow::anyhow!("{}", cause.trim_start_matches("error: ").trim_end())
        })?;
        let only = asked.or((self.is_one_problem)(&matches, asked)?.then_some(Part::One));
        let parts = self.parts.iter().copied().filter(|&part| only.is_none_or(|only| only == part));
        Ok(Settings { matches, asked, parts: parts.collect() })
    }
}
