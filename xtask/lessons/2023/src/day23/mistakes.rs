//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "leaves a junction marked after it has backed out, so that later hikes cannot use it",
        |text, part| {
            let trails = trails(text, part)?;
            never_freed(&trails, START, &mut vec![false; trails.len()]).into_text()
        },
    ),
    Mistake::both("counts the tiles of the hike, and not the steps between them", |text, part| {
        (DAY.answer(part, text)?.parse::<usize>()? + 1).into_text()
    }),
    Mistake::both("finds the shortest hike", |text, part| {
        let trails = trails(text, part)?;
        let ways = |&at: &usize| trails[at].iter().map(|trail| (trail.to, trail.steps));
        dijkstra([START], ways, |&at| at == END).map(|route| route.cost).into_text()
    }),
    Mistake::part1("counts each corridor one step short", |text| {
        let mut trails = trails(text, Part::One)?;
        trails.iter_mut().flatten().for_each(|trail| trail.steps -= 1);
        longest_hike(&trails).into_text()
    }),
    Mistake::part2("counts a hike that gets stuck as if it had reached the end", |text| {
        // From anywhere, a trail of no length now leads to the end.
        let mut trails = trails(text, Part::Two)?;
        trails.iter_mut().for_each(|from_here| from_here.push(Trail { to: END, steps: 0 }));
        longest_hike(&trails).into_text()
    }),
    Mistake::part2(
        "gives a hike up when an earlier one has reached the same junction in more steps",
        |text| {
            let trails = trails(text, Part::Two)?;
            let mut most = vec![0; trails.len()];
            keep_the_longest(&trails, &mut vec![START], 0, &mut most);
            most[END].into_text()
        },
    ),
];

fn trails(text: &str, part: Part) -> Result<Vec<Vec<Trail>>> {
    Ok(parse(text)?.trails(part.pick(Slopes::Slippery, Slopes::Dry)))
}

fn never_freed(trails: &[Vec<Trail>], at: usize, is_marked: &mut [bool]) -> Option<usize> {
    if at == END {
        return Some(0);
    }
    if std::mem::replace(&mut is_marked[at], true) {
        return None;
    }
    trails[at]
        .iter()
        .filter_map(|trail| Some(trail.steps + never_freed(trails, trail.to, is_marked)?))
        .max()
}

fn keep_the_longest(
    trails: &[Vec<Trail>],
    hike: &mut Vec<usize>,
    steps: usize,
    most: &mut [usize],
) {
    for trail in &trails[hike[hike.len() - 1]] {
        if !hike.contains(&trail.to) && steps + trail.steps > most[trail.to] {
            most[trail.to] = steps + trail.steps;
            hike.push(trail.to);
            keep_the_longest(trails, hike, steps + trail.steps, most);
            hike.pop();
        }
    }
}
