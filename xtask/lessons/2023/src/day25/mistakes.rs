//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "takes the first component and the last to lie on opposite sides of the cut",
        |text| {
            let diagram = parse(text)?;
            let mut routes = Routes { diagram: &diagram, used: FastSet::default() };
            while routes.add(0, diagram.len() - 1) {}

            let reached = routes.reach_of(0);
            (reached * (diagram.len() - reached)).into_text()
        },
    ),
    Mistake::part1("follows a wire only from the component whose line lists it", |text| {
        let lists: FastMap<&str, &str> =
            text.lines().filter_map(|line| line.split_once(": ")).collect();
        let listed =
            |name: &&str| lists.get(*name).copied().into_iter().flat_map(|list| list.split(' '));
        let reached = distances(text.split(':').take(1), listed).len();
        (reached * (parse(text)?.len() - reached)).into_text()
    }),
    Mistake::part1("adds the sizes of the two groups", |text| parse(text)?.len().into_text()),
];
