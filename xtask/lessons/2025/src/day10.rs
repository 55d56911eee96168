//! # [Factory](https://adventofcode.com/2025/day/10)
//!
//! Each button of a machine is wired to some of its lights and counters. In part 1, a press flips
//! those lights, and we want the fewest presses that show a given pattern. In part 2, a press adds
//! 1 to those counters, which must reach given levels. We add up the presses of all machines.
//!
//! The order of presses never matters. In part 1, pressing a button twice undoes it, so we try
//! every set of buttons, each pressed once. There are at most a few thousand.
//!
//! In part 2 a button may be pressed hundreds of times, which is too many to try. But think of each
//! button's count in binary. The buttons with an odd count decide which counters end up odd, and
//! that is part 1 again. Once those are pressed, all that is left is even, and is twice a smaller
//! problem:
//!
//! ```text
//! buttons (0) (0,1) (1,2)      levels 5,3,0
//! odd counters 0 and 1         press (0,1) once, which leaves 4,2,0
//! half of that is 2,1,0        press (0) and (0,1) once, which leaves 0,0,0
//! so the presses are 1 + 2 × 2 = 5
//! ```
//!
//! Several sets of buttons can give one pattern, even when no counter is odd. With (0,1) (1,2)
//! (0,2) and levels 2,2,2, pressing none leaves a half of 1,1,1, which cannot be reached, but
//! pressing all three works. So we try each set, take the fewest, and remember the results, which
//! is memoisation. This is divide and conquer, and it needs no solver for linear equations.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

day! {
    day: 10,
    title: "Factory",
    samples: "../samples/day10.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
    test_cost: 2,
}

/// Every set of buttons is listed. A real machine has up to 13 buttons and 10 counters.
const MOST_BUTTONS: usize = 16;
const MOST_COUNTERS: usize = 12;
/// For one machine. A real one needs a few thousand.
const MOST_TRIES: usize = 10_000_000;

/// The counters that a machine lacks are 0.
type Levels = [u16; MOST_COUNTERS];

/// A set of lights or counters, with one bit for each.
type Pattern = u16;

struct Machine {
    lights: Pattern,
    buttons: Vec<Pattern>,
    levels: Levels,
}

/// What pressing some buttons once each does.
#[derive(Clone, Copy, Default)]
struct Combination {
    presses: u32,
    flips: Pattern,
    adds: Levels,
}

fn parse(text: &str) -> Result<Vec<Machine>> {
    parse::lines(text, |line| {
        line.expect("[")?;
        let diagram = line.characters("a light", ".#")?;
        parse::at_most(MOST_COUNTERS, "lights", diagram.len(), diagram)?;
        line.expect("]")?;

        let mut buttons = Vec::new();
        while line.eat("(") {
            buttons
                .push(pattern(line.separated(",", |line| line.integer_in(0..=diagram.len() - 1))?));
            line.expect(")")?;
        }
        parse::at_most(MOST_BUTTONS, "buttons", buttons.len(), diagram)?;

        line.expect("{")?;
        let wanted: Vec<u16> = line.separated(",", Scanner::integer)?;
        ensure!(wanted.len() == diagram.len(), line.error("expected one level for each light"));
        line.expect("}")?;

        let mut levels = Levels::default();
        levels[..wanted.len()].copy_from_slice(&wanted);
        Ok(Machine {
            lights: pattern(diagram.match_indices('#').map(|(place, _)| place)),
            buttons,
            levels,
        })
    })
}

fn pattern(places: impl IntoIterator<Item = usize>) -> Pattern {
    places.into_iter().fold(0, |pattern, place| pattern | 1 << place)
}

fn part1(machines: &[Machine]) -> Result<u64> {
    let mut total = 0;
    for (number, machine) in (1..).zip(machines) {
        let fitting =
            combinations(&machine.buttons).into_iter().filter(|it| it.flips == machine.lights);
        let fewest = fitting
            .map(|it| it.presses)
            .min()
            .with_context(|| format!("machine {number} cannot show its lights"))?;
        debugln!("machine {number} takes {fewest} presses");
        total += u64::from(fewest);
    }
    Ok(total)
}

fn part2(machines: &[Machine]) -> Result<u64> {
    let mut total = 0;
    for (number, machine) in (1..).zip(machines) {
        let mut halving = Halving::of(&machine.buttons);
        let fewest = halving.fewest_presses(machine.levels);
        halving.must_not_have_given_up()?;

        let fewest = fewest.with_context(|| format!("machine {number} cannot reach its levels"))?;
        debugln!("machine {number} takes {fewest} presses");
        total += u64::from(fewest);
    }
    Ok(total)
}

/// Each button doubles the list: every combination so far, and every one with this button too.
fn combinations(buttons: &[Pattern]) -> Vec<Combination> {
    let mut all = vec![Combination::default()];
    for &button in buttons {
        for index in 0..all.len() {
            let Combination { presses, flips, adds } = all[index];
            let adds = std::array::from_fn(|counter| adds[counter] + (button >> counter & 1));
            all.push(Combination { presses: presses + 1, flips: flips ^ button, adds });
        }
    }
    all
}

struct Halving {
    by_flips: FastMap<Pattern, Vec<Combination>>,
    known: FastMap<Levels, Option<u32>>,
    tries: usize,
}

impl Halving {
    fn of(buttons: &[Pattern]) -> Self {
        let mut by_flips: FastMap<Pattern, Vec<Combination>> = FastMap::default();
        for combination in combinations(buttons) {
            by_flips.entry(combination.flips).or_default().push(combination);
        }

        // Levels of 0 take no press, which ends the recursion.
        Self { by_flips, known: FastMap::from_iter([(Levels::default(), Some(0))]), tries: 0 }
    }

    /// It is `None` if the levels cannot be reached.
    fn fewest_presses(&mut self, levels: Levels) -> Option<u32> {
        if let Some(&fewest) = self.known.get(&levels) {
            return fewest;
        }

        let mut totals = Vec::new();
        for combination in self.making_odd(levels) {
            let Some(half) = half_of_the_rest(levels, combination.adds) else { continue };
            if let Some(presses) = self.fewest_presses(half) {
                totals.push(combination.presses + 2 * presses);
            }
        }

        let fewest = totals.into_iter().min();
        self.known.insert(levels, fewest);
        fewest
    }

    /// The combinations that flip just the counters whose levels are odd. Past the limit, none.
    fn making_odd(&mut self, levels: Levels) -> Vec<Combination> {
        let odd = pattern((0..MOST_COUNTERS).filter(|&counter| levels[counter] % 2 == 1));
        let fitting = self.by_flips.get(&odd).filter(|_| self.tries <= MOST_TRIES);

        self.tries += fitting.map_or(0, Vec::len);
        fitting.cloned().unwrap_or_default()
    }

    fn must_not_have_given_up(&self) -> Result<()> {
        let limit =
            || TooMuchWork::new(format!("a machine passes the limit of {MOST_TRIES} tries"));
        ensure!(self.tries <= MOST_TRIES, limit());
        Ok(())
    }
}

/// It is `None` if more is added than some level has.
fn half_of_the_rest(mut levels: Levels, added: Levels) -> Option<Levels> {
    for (level, added) in levels.iter_mut().zip(added) {
        *level = level.checked_sub(added)? / 2;
    }
    Some(levels)
}
