//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("looks for a t anywhere in a name, and not at its start", |text| {
        weighed(text, |names| names.iter().any(|name| name.contains('t')).into())
    }),
    Mistake::part1("counts a group again for each of its names that starts with t", |text| {
        weighed(text, with_a_t)
    }),
    Mistake::part1("counts only the groups in which exactly one name starts with t", |text| {
        weighed(text, |names| (with_a_t(names) == 1).into())
    }),
    Mistake::part1("counts each group in all six of its orders", |text| {
        weighed(text, |names| 6 * with_a_t(names).min(1))
    }),
    Mistake::part1("counts every group of three, with a t or without", |text| weighed(text, |_| 1)),
    Mistake::part2(
        "puts each computer into the first group that it fits, and never takes one back",
        |text| {
            let network = parse(text)?;
            let are_linked =
                |one: &str, other: &str| network[one.min(other)].contains(one.max(other));

            let mut placed = FastSet::default();
            let mut groups: Vec<Vec<&str>> = Vec::new();
            for name in text.split(['-', '\n']).filter(|name| placed.insert(*name)) {
                match groups
                    .iter_mut()
                    .find(|group| group.iter().all(|member| are_linked(member, name)))
                {
                    Some(group) => group.push(name),
                    None => groups.push(vec![name]),
                }
            }
            let mut largest = groups.into_iter().rev().max_by_key(Vec::len).unwrap_or_default();
            largest.sort_unstable();
            largest.into_text()
        },
    ),
    Mistake::part2("gives the size of the largest group, and not its names", |text| {
        part2(&parse(text)?)?.len().into_text()
    }),
];

fn with_a_t(names: &[&str; 3]) -> usize {
    names.iter().filter(|name| name.starts_with('t')).count()
}

fn weighed(text: &str, weight: fn(&[&str; 3]) -> usize) -> Result<String> {
    triangles(&parse(text)?).iter().map(weight).sum::<usize>().into_text()
}
