//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};
use aoc_core::search::BestRoutes;

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "marks a tile as visited whatever the heading, and so drops a dearer arrival that saves a turn later",
        |text| {
            let maze = parse(text)?;
            let mut seen = FastSet::default();
            let mut waiting = BinaryHeap::from([Reverse((0, maze.start, Direction::Right))]);
            while let Some(Reverse((score, at, heading))) = waiting.pop() {
                if at == maze.end {
                    return score.into_text();
                }
                if maze.map[at] != '#' && seen.insert(at) {
                    let cost = |way| if way == heading { STEP } else { TURN + STEP };
                    waiting.extend(
                        Direction::ALL.map(|way| Reverse((score + cost(way), at + way, way))),
                    );
                }
            }
            bail!("no path leads to E")
        },
    ),
    Mistake::both("starts facing north", |text, part| routes(text, part, &[Direction::Up], TURN)),
    Mistake::both("lets the reindeer set off in any direction for nothing", |text, part| {
        routes(text, part, &Direction::ALL, TURN)
    }),
    Mistake::part1("charges 1,000 for a turn together with the step after it", |text| {
        routes(text, Part::One, &[Direction::Right], TURN - STEP)
    }),
    Mistake::part2("counts the tiles of only one best path", |text| {
        (part1(&parse(text)?)? % TURN + 1).into_text()
    }),
    Mistake::part2("counts a tile again for each heading that a best path has there", |text| {
        best(&parse(text)?, &[Direction::Right], TURN).map(|best| best.states.len()).into_text()
    }),
    Mistake::part2("leaves out the start or the end", |text| {
        (part2(&parse(text)?)? - 1).into_text()
    }),
];

fn best(maze: &Maze, headings: &[Direction], turn: u64) -> Option<BestRoutes<Reindeer, u64>> {
    let starts = headings.iter().map(|&heading| Reindeer { at: maze.start, heading });
    let moves = |reindeer: &Reindeer| {
        let open = reindeer.moves(1).into_iter().filter(|(next, _)| maze.map[next.at] != '#');
        open.map(|(next, cost)| (next, cost.min(turn)))
    };
    best_routes(starts, moves, |reindeer| reindeer.at == maze.end)
}

fn routes(text: &str, part: Part, headings: &[Direction], turn: u64) -> Result<String> {
    let best = best(&parse(text)?, headings, turn).context("no path leads to E")?;
    let tiles = FastSet::from_iter(best.states.iter().map(|reindeer| reindeer.at));
    part.pick(best.cost, tiles.len() as u64).into_text()
}
