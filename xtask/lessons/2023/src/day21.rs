//! # [Step Counter](https://adventofcode.com/2023/day/21)
//!
//! An elf walks from `S` among garden plots and rocks, and we count the plots where he can be after
//! exactly 64 steps. In part 2, the garden repeats for ever in all directions, and he takes
//! 26,501,365 steps.
//!
//! He can waste steps in pairs, by going back and forth. So a plot counts if it is near enough, and
//! the steps left over on getting there are even. A breadth-first search finds all the distances.
//!
//! Part 2 has too many plots to visit. But real gardens have streets with no rocks, round the
//! border and through `S`, so he crosses each copy of the garden in the same time. What he reaches
//! is a diamond of copies. Those inside (`#`) are full, and those on the rim (`+`) are partly so:
//!
//! ```text
//!                               +
//!                 +           + # +        each further width of the garden adds a layer,
//!     +         + # +       + # # # +      and each layer has four copies more than the last
//!   + S +     + # S # +   + # # S # # +
//!     +         + # +       + # # # +
//!                 +           + # +
//!                               +
//! ```
//!
//! So if we count the plots at evenly spaced numbers of steps, the growth from one count to the
//! next rises by a fixed amount. With no rocks at all:
//!
//! ```text
//! steps      1     3     5     7     9
//! plots      4    16    36    64   100
//! growth       12    20    28    36
//! its rise         8     8     8
//! ```
//!
//! Then we can carry the table on without walking: the next growth is 36 + 8 = 44, so 11 steps
//! reach 100 + 44 = 144 plots. This is quadratic extrapolation.
//!
//! The rim must cut the copies alike at each count, so the counts are whole widths apart. That fits
//! the puzzle's number: 26,501,365 is 65 + 202,300 × 131, and a real garden is 131 wide. Three counts
//! at 65, 196 and 327 steps are enough for a real garden.
//!
//! A made-up garden may have plots deep among its rocks, which are found late and upset the first
//! counts. So the code takes four counts, and trusts them only if the rise is the same twice. If it
//! is not, it walks twice as far and tries again. Its counts are two widths apart, so that the
//! steps are all odd or all even.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 21,
    title: "Step Counter",
    samples: "../samples/day21.toml",
    params: {
        /// The steps of part 1.
        steps: u32 = 64,
        /// The steps of part 2.
        infinite_steps: u32 = 26_501_365,
    },
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 40,
}

const LONGEST_WALK: usize = 5000;

struct Garden {
    map: Grid<char>,
    start: Point,
}

fn parse(text: &str) -> Result<Garden> {
    let map = Grid::of(text, ".#S")?;
    let [start] = map.find_all(|&cell| cell == 'S').collect::<Vec<_>>()[..] else {
        bail!(ParseError::at(text, "expected exactly one S"));
    };
    Ok(Garden { map, start })
}

fn part1(garden: &Garden, params: &Params) -> usize {
    let map = &garden.map;
    let next_plots = |&at: &Point| map.neighbours(at).filter(|&next| map[next] != '#');
    let distances = distances([garden.start], next_plots);

    let steps = params.steps as usize;
    let is_counted =
        |at: Point| distances.get(&at).is_some_and(|&distance| can_end_at(distance, steps));
    debugln!(
        "{}",
        Grid::from_fn(map.width(), map.height(), |at| if is_counted(at) { 'O' } else { map[at] })
    );

    map.points().filter(|&at| is_counted(at)).count()
}

fn part2(garden: &Garden, params: &Params) -> Result<i128> {
    let steps = params.infinite_steps as usize;
    if garden.has_streets()
        && let Some(plots) = by_extrapolating(garden, steps)
    {
        return Ok(plots);
    }

    // The example has no streets, but few enough steps to walk them all.
    ensure!(
        steps <= LONGEST_WALK,
        "over {LONGEST_WALK} steps need a square garden with no rock on its border or in line with S, \
         whose growth settles within so many"
    );
    Ok(plots_after(steps, &garden.rings(steps)))
}

fn can_end_at(distance: usize, steps: usize) -> bool {
    distance <= steps && (steps - distance).is_multiple_of(2)
}

/// `rings` has the number of plots at each distance.
fn plots_after(steps: usize, rings: &[usize]) -> i128 {
    let counted = rings.iter().enumerate().filter(|&(distance, _)| can_end_at(distance, steps));
    counted.map(|(_, &plots)| plots as i128).sum()
}

/// It is `None` if the growth has not settled before `steps`, or within the longest walk.
fn by_extrapolating(garden: &Garden, steps: usize) -> Option<i128> {
    // Starting from the remainder makes `steps` itself one of the evenly spaced counts.
    let spacing = 2 * garden.map.width();
    let mut walked = steps % spacing + 3 * spacing;

    while walked <= steps.min(LONGEST_WALK) {
        let rings = garden.rings(walked);
        let counts = [3, 2, 1, 0].map(|back| plots_after(walked - back * spacing, &rings));
        debugln!("every {spacing} steps up to {walked}, the plots are {counts:?}");

        let spacings_to_go = (steps - walked) / spacing;
        if let Some(plots) = carried_on(counts, spacings_to_go as i128) {
            return Some(plots);
        }
        // Some plots deep among the rocks are still being found, so walk about twice as far.
        walked += walked / spacing * spacing;
    }
    None
}

/// The count that comes `further` places after these. It is `None` unless their rise is steady.
fn carried_on(counts: [i128; 4], further: i128) -> Option<i128> {
    let growth = [counts[1] - counts[0], counts[2] - counts[1], counts[3] - counts[2]];
    let rise = growth[2] - growth[1];
    if growth[1] - growth[0] != rise {
        return None;
    }

    // Each further count adds the last growth again, and 1, 2, 3 and so on times the rise.
    let rises = further * (further + 1) / 2;
    Some(counts[3] + further * growth[2] + rises * rise)
}

impl Garden {
    fn has_streets(&self) -> bool {
        let corner = self.map.bottom_right();
        let is_on_a_street = |at: Point| {
            [0, self.start.x, corner.x].contains(&at.x)
                || [0, self.start.y, corner.y].contains(&at.y)
        };
        corner.x == corner.y && !self.map.find_all(|&cell| cell == '#').any(is_on_a_street)
    }

    /// How many plots of the endless garden lie at each distance from the start, up to `farthest`.
    ///
    /// These can be millions, so it keeps no distances, and marks what it has seen on a grid.
    fn rings(&self, farthest: usize) -> Vec<usize> {
        let mut seen = Grid::filled(2 * farthest + 1, 2 * farthest + 1, false);
        let middle = Point::new(farthest as i64, farthest as i64);
        seen[middle] = true;

        // The start is in the middle of that grid. Wrapping finds a place's twin in the one real map.
        let is_a_plot =
            |at: Point| self.map[(at - middle + self.start).wrap(self.map.size())] != '#';

        let mut ring = vec![middle];
        let mut sizes = vec![1];
        for _ in 0..farthest {
            let mut next_ring = Vec::new();
            for next in ring.iter().flat_map(|at| at.neighbours()) {
                if !seen[next] && is_a_plot(next) {
                    seen[next] = true;
                    next_ring.push(next);
                }
            }
            sizes.push(next_ring.len());
            ring = next_ring;
        }
        sizes
    }
}

#[cfg(test)]
mod tests;
