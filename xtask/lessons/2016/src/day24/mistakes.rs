//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("always goes to the nearest number that is left", |text, part| {
        let steps = parse(text)?;
        let mut order = vec![0];
        let unvisited =
            |order: &[usize]| Vec::from_iter((0..steps.len()).filter(|it| !order.contains(it)));
        while let Some(next) =
            unvisited(&order).into_iter().min_by_key(|&to| steps[order[order.len() - 1]][to])
        {
            order.push(next);
        }
        length(&steps, order, part)
    }),
    Mistake::both("visits the numbers in rising order", |text, part| {
        let steps = parse(text)?;
        length(&steps, (0..steps.len()).collect(), part)
    }),
    Mistake::both(
        "measures the way between two numbers as if there were no walls",
        |text, part| DAY.answer(part, &text.replace('#', ".")),
    ),
    Mistake::part1("lets the route start at any number", |text| {
        let steps = parse(text)?;
        (0..steps.len())
            .map(|start| shortest_tour(&steps, &mut vec![start], Finish::Anywhere))
            .min()
            .into_text()
    }),
    Mistake::part2("adds the way home to the best route that ends anywhere", |text| {
        let steps = parse(text)?;
        let mut order = vec![0];
        while order.len() < steps.len() {
            let here = order[order.len() - 1];
            let total = |&next: &usize| {
                steps[here][next]
                    + shortest_tour(&steps, &mut [&order[..], &[next]].concat(), Finish::Anywhere)
            };
            let best = (0..steps.len()).filter(|it| !order.contains(it)).min_by_key(total);
            order.extend(best);
        }
        length(&steps, order, Part::Two)
    }),
];

fn length(steps: &Steps, mut order: Vec<usize>, part: Part) -> Result<String> {
    order.extend(part.pick(None, Some(0)));
    order.windows(2).map(|pair| steps[pair[0]][pair[1]]).sum::<usize>().into_text()
}
