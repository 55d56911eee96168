//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use std::collections::BTreeMap;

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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    at: Point,
    heading: Direction,
    run: usize,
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
        let first = |&heading: &Direction| Step { at: Point::ORIGIN, heading, run: 0 };

        // A list for each heat loss is quicker than a heap, and `diagnose` waits for a dozen searches.
        let mut waiting = BTreeMap::from([(0, Vec::from_iter(self.first_ways.iter().map(first)))]);

        while let Some((heat_loss, mut cheapest)) = waiting.pop_first() {
            // A wrong search depends on how ties are broken, so this breaks them as a heap would.
            cheapest.sort();

            for step in cheapest {
                if step.at == city.bottom_right() && step.run >= self.last_run {
                    return u32::into_text(heat_loss);
                }
                for next in Direction::ALL.into_iter().filter_map(|way| self.after(step, way)) {
                    let Some(&digit) = city.get(next.at) else { continue };

                    // Every way into a block costs the same, so the first is the cheapest.
                    let key = 1 << (self.key)(next.heading, next.run);
                    if seen[next.at] & key == 0 {
                        seen[next.at] |= key;
                        waiting.entry(heat_loss + u32::from(digit)).or_default().push(next);
                    }
                }
            }
        }
        bail!("no route reaches the factory")
    }

    /// The next step, if the crucible may go that way.
    fn after(&self, Step { at, heading, run }: Step, way: Direction) -> Option<Step> {
        let next = |run| Step { at: at + way, heading: way, run };
        if way == heading {
            return (run < *self.run.end()).then(|| next(run + 1));
        }
        (self.run.contains(&run) && (self.may_turn)(heading, way)).then(|| next(1))
    }
}
