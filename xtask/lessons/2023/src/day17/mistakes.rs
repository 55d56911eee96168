//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::grid::Direction::{Down, Right};
use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("starts out facing right, and so cannot set off downwards", |text, part| {
        Rules { first_ways: &[Right], ..Rules::of(part) }.search(text)
    }),
    Mistake::both("starts out facing down, and so cannot set off to the right", |text, part| {
        Rules { first_ways: &[Down], ..Rules::of(part) }.search(text)
    }),
    Mistake::both("never moves the crucible up or left", |text, part| {
        Rules { may_turn: |_, to| matches!(to, Right | Down), ..Rules::of(part) }.search(text)
    }),
    Mistake::both("lets the crucible reverse", |text, part| {
        Rules { may_turn: |_, _| true, ..Rules::of(part) }.search(text)
    }),
    Mistake::both(
        "remembers only which blocks it has been to, and not how it came",
        |text, part| Rules { key: |_, _| 0, ..Rules::of(part) }.search(text),
    ),
    Mistake::both(
        "remembers a block and a heading, but not how long the run has been",
        |text, part| Rules { key: |heading, _| heading as usize, ..Rules::of(part) }.search(text),
    ),
    Mistake::both("counts the heat of the first block", |text, part| {
        (Rules::of(part).search(text)?.parse::<u32>()? + u32::from(parse(text)?[Point::ORIGIN]))
            .into_text()
    }),
    Mistake::both("lets a run be one block too long", |text, part| {
        Rules::with_runs(part.pick(1..=4, 4..=11)).search(text)
    }),
    Mistake::both("ends every run one block too soon", |text, part| {
        Rules::with_runs(part.pick(1..=2, 4..=9)).search(text)
    }),
    Mistake::part2("lets the crucible turn after three blocks", |text| {
        Rules::with_runs(3..=10).search(text)
    }),
    Mistake::part2("lets the crucible turn only after five blocks", |text| {
        Rules::with_runs(5..=10).search(text)
    }),
    Mistake::part2("lets the crucible stop at the factory after fewer than four blocks", |text| {
        Rules { last_run: 1, ..Rules::of(Part::Two) }.search(text)
    }),
];

/// A search that goes a block at a time, as most players' do.
struct Rules {
    run: RangeInclusive<usize>,
    last_run: usize,
    first_ways: &'static [Direction],
    may_turn: fn(Direction, Direction) -> bool,
    /// What tells two visits to a block apart, from the heading and the run. It is below 64.
    key: fn(Direction, usize) -> usize,
}

impl Rules {
    fn of(part: Part) -> Self {
        Self::with_runs(part.pick(1..=3, 4..=10))
    }

    fn with_runs(run: RangeInclusive<usize>) -> Self {
        Self {
            last_run: *run.start(),
            run,
            first_ways: &[Right, Down],
            may_turn: |from, to| to != from.reverse(),
            key: |heading, run| 4 * run + heading as usize,
        }
    }

    fn search(&self, text: &str) -> Result<String> {
        let city = parse(text)?;
        let mut seen = city.map(|_| 0_u64);
        let first = |&heading: &Direction| Reverse((0_u32, Point::ORIGIN, heading, 0));
        let mut waiting: BinaryHeap<_> = self.first_ways.iter().map(first).collect();

        while let Some(Reverse((heat_loss, at, heading, run))) = waiting.pop() {
            if at == city.bottom_right() && run >= self.last_run {
                return heat_loss.into_text();
            }
            for way in Direction::ALL {
                let may_turn = self.run.contains(&run) && (self.may_turn)(heading, way);
                let (next_run, is_allowed) =
                    if way == heading { (run + 1, run < *self.run.end()) } else { (1, may_turn) };
                let Some(&digit) = city.get(at + way).filter(|_| is_allowed) else { continue };

                // Every way into a block costs the same, so the first is the cheapest.
                let key = 1 << (self.key)(way, next_run);
                if seen[at + way] & key == 0 {
                    seen[at + way] |= key;
                    waiting.push(Reverse((heat_loss + u32::from(digit), at + way, way, next_run)));
                }
            }
        }
        bail!("no route reaches the factory")
    }
}
