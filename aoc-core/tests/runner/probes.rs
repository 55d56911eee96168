//! A year of small days, each with one habit that the runner must cope with.

use aoc_core::runner::Year;

#[rustfmt::skip]
pub const YEAR: Year = Year::new(1999, &[
    last::DAY,
    sums::DAY,
    panics::DAY,
    echo::DAY,
    scaled::DAY,
    unwritten::DAY,
    waits::DAY,
]);

/// Days that declare parameters, clash over flags, or use threads.
#[rustfmt::skip]
pub const FLAGGED: Year = Year::new(1999, &[
    room::DAY,
    loom::DAY,
    rules::DAY,
    workers::DAY,
]);

mod room {
    use aoc_core::prelude::*;

    day! {
        params: { size: usize = 71, /** How many have fallen. */ fallen_bytes: i64 = 1024 },
        samples: "samples/room.toml",
        title: "Room",
        day: 1,
    }

    fn parse<'a>(text: &'a str, params: &Params) -> Result<&'a str> {
        text.get(..params.size).context("too short")
    }

    fn part1(start: &str) -> &str {
        start
    }

    fn part2(start: &str, params: &Params) -> i64 {
        assert!(start != "ab", "part 2 cannot apply to part 1's example");
        params.fallen_bytes
    }
}

/// Has its own meanings for `--size` and `-s`, and picks its solver and threads itself.
mod loom {
    use aoc_core::prelude::*;
    use aoc_core::runner::clap::{Arg, ArgAction, ArgMatches};
    use aoc_core::runner::{Options, Part, Solver, Threads};

    day! { day: 2, title: "Loom", options: Loom, parts: 1 }

    pub struct Loom(String);

    impl Options for Loom {
        fn args() -> Vec<Arg> {
            let size = Arg::new("size").long("size").short('s').action(ArgAction::SetTrue);
            vec![size, Solver::arg(), Threads::arg()]
        }

        fn read(matches: &ArgMatches, _: Option<Part>) -> Result<Self> {
            let is_lesson = matches!(Solver::read(matches)?, Solver::Reference);
            let threads = Threads::read(matches)?.count();
            Ok(Self(format!("{} {is_lesson} {threads}", matches.get_flag("size"))))
        }
    }

    fn parse(_: &str) -> Result<()> {
        Ok(())
    }

    fn part1((): &(), loom: &Loom) -> String {
        loom.0.clone()
    }
}

/// Its `--steps` makes one problem of both parts.
mod rules {
    use aoc_core::prelude::*;
    use aoc_core::runner::clap::{Arg, ArgMatches};
    use aoc_core::runner::{Options, Part};

    day! { day: 3, title: "Rules", samples: "samples/rules.toml", options: Steps }

    pub struct Steps(Option<String>);

    impl Options for Steps {
        fn args() -> Vec<Arg> {
            vec![Arg::new("steps").long("steps").short('s')]
        }

        fn read(matches: &ArgMatches, _: Option<Part>) -> Result<Self> {
            Ok(Self(matches.get_one("steps").cloned()))
        }

        fn is_one_problem(&self) -> bool {
            self.0.is_some()
        }
    }

    fn parse(_: &str) -> Result<()> {
        Ok(())
    }

    fn part1((): &(), steps: &Steps) -> String {
        steps.0.clone().unwrap_or("none".into())
    }

    use part1 as part2;
}

mod workers {
    use aoc_core::prelude::*;

    day! { day: 4, title: "Workers", samples: "samples/workers.toml", uses: [threads] }

    fn parse(text: &str) -> Result<Vec<u32>> {
        numbers(text)
    }

    /// With a 0, only the threads of the pool panic.
    fn part1(values: &[u32], params: &Params) -> u32 {
        let caller = std::thread::current().id();
        params.threads.each(|| {
            assert!(values[0] > 0 || std::thread::current().id() == caller, "in the pool")
        });
        params.threads.map(values, |value| value * value).into_iter().sum()
    }

    fn part2(values: &[u32]) -> usize {
        std::thread::scope(|scope| _ = scope.spawn(|| assert!(values[0] > 0, "in a scope")));
        values.len()
    }
}

mod sums {
    use aoc_core::prelude::*;

    day! { day: 1, title: "Sums", samples: "samples/sums.toml" }

    fn parse(text: &str) -> Result<Vec<i64>> {
        text.lines().map(number).collect()
    }

    fn part1(values: &[i64]) -> i64 {
        values.iter().sum()
    }

    fn part2(values: &[i64]) -> Option<i64> {
        values.iter().copied().find(|&value| value < 0)
    }
}

mod panics {
    use aoc_core::prelude::*;

    day! { day: 2, title: "Panics" }

    fn parse(text: &str) -> Result<usize> {
        assert!(text != "now", "while parsing");
        Ok(text.len())
    }

    fn part1(length: &usize) -> u8 {
        Vec::new()[*length]
    }

    /// Recurses far deeper than a main thread's stack allows.
    fn part2(length: &usize) -> usize {
        fn depth(left: usize) -> usize {
            let frame = std::hint::black_box([0_u8; 256]);
            if left == 0 {
                0
            } else {
                std::hint::black_box(depth(left - 1))
                    + 1
                    + usize::from(std::hint::black_box(&frame)[0])
            }
        }
        depth(100_000 * length)
    }
}

mod echo {
    use aoc_core::prelude::*;

    day! { day: 3, title: "Echo" }

    fn parse(text: &str) -> Result<&str> {
        Ok(text)
    }

    fn part1(text: &str) -> &str {
        text
    }

    fn part2(_: &str) -> String {
        "\x1b[2J\"clear\"".into()
    }
}

mod scaled {
    use aoc_core::prelude::*;
    use aoc_core::runner::clap::{Arg, ArgAction, ArgMatches, value_parser};
    use aoc_core::runner::{Ink, Options, Part};

    day! { day: 4, title: "Scaled", samples: "samples/scaled.toml", options: Scale, show: draw }

    pub struct Scale(i64);

    impl Options for Scale {
        fn args() -> Vec<Arg> {
            let times = Arg::new("factor").long("times").value_parser(value_parser!(i64));
            vec![times, Arg::new("negate").long("negate").action(ArgAction::SetTrue)]
        }

        fn read(matches: &ArgMatches, _: Option<Part>) -> Result<Self> {
            let sign = if matches.get_flag("negate") { -1 } else { 1 };
            Ok(Self(sign * matches.get_one("factor").unwrap_or(&10)))
        }
    }

    fn parse(text: &str) -> Result<i64> {
        number(text)
    }

    fn part1(value: &i64, scale: &Scale) -> i64 {
        value * scale.0
    }

    fn part2(value: &i64, scale: &Scale) -> i64 {
        value + scale.0
    }

    fn draw(value: &i64, _: &Scale, part: Part, ink: Ink) -> Result<String> {
        Ok(format!("{value} for part {part} in {ink:?}"))
    }
}

mod unwritten {
    use aoc_core::prelude::*;

    day! { day: 5, title: "Unwritten", samples: "samples/unwritten.toml" }

    fn parse(_: &str) -> Result<()> {
        Ok(())
    }

    fn part1((): &()) -> u8 {
        1
    }

    fn part2((): &()) -> Result<u8> {
        unsolved()
    }
}

/// Part 2 cannot end until the test has seen part 1.
mod waits {
    use aoc_core::prelude::*;

    day! { day: 6, title: "Waits" }

    fn parse(text: &str) -> Result<&str> {
        Ok(text)
    }

    fn part1(text: &str) -> &str {
        text
    }

    fn part2(_: &str) -> Result<String> {
        Ok(std::io::read_to_string(std::io::stdin())?)
    }
}

mod last {
    use aoc_core::prelude::*;

    day! { day: 25, title: "Last", parts: 1 }

    fn parse(text: &str) -> Result<usize> {
        Ok(text.len())
    }

    fn part1(length: &usize) -> usize {
        *length
    }
}
