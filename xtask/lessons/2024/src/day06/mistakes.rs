//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("counts a place again each time that she steps on it", |text| {
        let mut places: Vec<Point> = walk(&parse(text)?).map(|guard| guard.at).collect();
        places.dedup();
        places.len().into_text()
    }),
    Mistake::part1(
        "does not count the place where she starts, or the one that she leaves from",
        |text| (part1(&parse(text)?)? - 1).into_text(),
    ),
    Mistake::part1("counts the place outside the map that she steps to", |text| {
        (part1(&parse(text)?)? + 1).into_text()
    }),
    Mistake::part1(
        "lets a negative index wrap round, so that she comes back in when she leaves by the top or the left",
        |text| {
            let lab = parse(text)?;
            let size = lab.is_blocked.size();
            let mut guard = lab.start;
            let mut seen = FastSet::default();
            while (-size.x..size.x).contains(&guard.at.x)
                && (-size.y..size.y).contains(&guard.at.y)
                && seen.insert(guard)
            {
                let ahead = guard.at + guard.heading;
                if ahead.x < size.x && ahead.y < size.y && lab.is_blocked[ahead.wrap(size)] {
                    guard.heading = guard.heading.turn_right();
                } else {
                    guard.at = ahead;
                }
            }
            seen.iter().map(|guard| guard.at).collect::<FastSet<_>>().len().into_text()
        },
    ),
    Mistake::part2(
        "turns and steps in one move, so that she walks into a second obstruction where she should turn twice",
        |text| {
            let lab = parse(text)?;
            let loops = |obstruction: &Point| {
                let mut guard = lab.start;
                let mut turns = FastSet::default();
                while let Some(next) = lab.after_a_move(guard, Some(*obstruction)) {
                    if next.at == guard.at && !turns.insert(guard) {
                        return true;
                    }
                    guard = Guard { at: guard.at + next.heading, ..next };
                }
                false
            };
            lab.visited()?
                .into_iter()
                .filter(|&at| at != lab.start.at)
                .filter(loops)
                .count()
                .into_text()
        },
    ),
    Mistake::part2(
        "drops the obstruction in front of her in mid-walk, even on a place that she has crossed before",
        |text| {
            in_mid_walk(text)
                .map(|places| places.into_iter().collect::<FastSet<_>>().len())
                .into_text()
        },
    ),
    Mistake::part2("counts a place again each time that she is about to step on it", |text| {
        in_mid_walk(text)?.len().into_text()
    }),
    Mistake::part2("also tries an obstruction on the place where she starts", |text| {
        let lab = parse(text)?;
        (DAY.answer(Part::Two, text)?.parse::<usize>()?
            + usize::from(lab.has_a_loop(Some(lab.start.at))))
        .into_text()
    }),
];

fn walk(lab: &Lab) -> impl Iterator<Item = Guard> {
    let guards = std::iter::successors(Some(lab.start), |&guard| lab.after_a_move(guard, None));
    guards.take(4 * lab.is_blocked.cells().len())
}

/// The obstructions that make a loop if they appear just before she gets there.
fn in_mid_walk(text: &str) -> Result<Vec<Point>> {
    let mut lab = parse(text)?;
    let guards: Vec<Guard> = walk(&lab).collect();

    let mut places = Vec::new();
    for pair in
        guards.windows(2).filter(|pair| pair[0].at != pair[1].at && pair[1].at != guards[0].at)
    {
        lab.start = pair[0];
        places.extend(lab.has_a_loop(Some(pair[1].at)).then_some(pair[1].at));
    }
    Ok(places)
}
