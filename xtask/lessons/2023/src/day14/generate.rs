//! As in real inputs, the platform is square, and falls into a loop of several cycles within a few
//! hundred. One or two loads in a row may come again before the loop does, but never three.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::{CYCLES, load, parse, spin};

/// On a smaller platform, loads are so alike that the usual ways to find the loop go wrong.
const SHORTEST_SIDE: usize = 24;
const SHORTEST_LOOP: usize = 5;

/// The loads after 0, 1, 2 and more cycles, up to the first platform that comes again.
struct History {
    loads: Vec<i64>,
    loop_length: usize,
}

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(SHORTEST_SIDE, 100);
    // Each trap is rare by chance, and is sought only at the sizes where it is quick to find.
    let needs_a_false_repeat = side <= 26 && rng.one_in(4);
    let needs_a_rare_loop = (34..=50).contains(&side);

    loop {
        let text = rng.grid(side, side, "OOOOOO#####...................").to_string();

        // Separate loops of rocks can combine into a very long one, which real inputs avoid.
        let most_cycles = 200 + side * side / 50;
        let Some(history) = History::of(&text, most_cycles) else { continue };

        let is_wanted = history.loop_length >= SHORTEST_LOOP
            && !history.has_a_false_repeat(3)
            && (!needs_a_false_repeat || history.has_a_false_repeat(2))
            && (!needs_a_rare_loop || history.has_a_rare_loop());
        if is_wanted {
            return text;
        }
    }
}

impl History {
    /// There is none if nothing repeats within `most_cycles`.
    fn of(text: &str, most_cycles: usize) -> Option<Self> {
        let mut platform = parse(text).expect("every cell is a rock or empty");
        let mut loads = vec![load(&platform)];
        let mut seen_after = FastMap::default();

        while !seen_after.contains_key(&platform) {
            if seen_after.len() == most_cycles {
                return None;
            }
            let next = spin(&platform);
            loads.push(load(&next));
            seen_after.insert(platform, seen_after.len());
            platform = next;
        }
        Some(Self { loads, loop_length: seen_after.len() - seen_after[&platform] })
    }

    /// Whether so many loads in a row come again, but go on differently.
    fn has_a_false_repeat(&self, length: usize) -> bool {
        let one_more_lap = &self.loads[self.loads.len() - self.loop_length..];
        let loads = [&self.loads[1..], one_more_lap].concat();

        let mut next_after = FastMap::default();
        loads
            .windows(length + 1)
            .any(|run| *next_after.entry(&run[..length]).or_insert(run[length]) != run[length])
    }

    /// Some programs stop after 1,000 cycles, since most loops are then where they will end.
    fn has_a_rare_loop(&self) -> bool {
        !(CYCLES - 1000).is_multiple_of(self.loop_length as u64)
    }
}
