//! As in real inputs, the workflows form a tree, and every rule really cuts the parts that reach
//! it.

use aoc_core::generate::{LETTERS, Rng, Scale};
use aoc_core::prelude::*;
use aoc_core::ranges::Cuboid;

const CATEGORIES: [char; 4] = ['x', 'm', 'a', 's'];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.count(2, 550);
    let mut names = rng.names((count / 3).min(500) + 1, 2, LETTERS);
    names.extend(rng.names(count, 3, LETTERS));
    names.retain(|name| name != "in");
    names.truncate(count - 1);
    rng.shuffle(&mut names);

    let mut unwritten =
        VecDeque::from([("in".to_owned(), Cuboid::new([1..4001, 1..4001, 1..4001, 1..4001]))]);
    let mut limits: [Vec<i64>; 4] = Default::default();
    let mut workflows = Vec::new();
    while let Some((name, mut parts)) = unwritten.pop_front() {
        let mut target = |rng: &mut Rng, parts: Cuboid<4>| {
            let has_room = parts.sides.iter().all(|side| side.end - side.start > 8);
            match names.pop_if(|_| has_room && (unwritten.is_empty() || !rng.one_in(3))) {
                Some(name) => {
                    unwritten.push_back((name.clone(), parts));
                    name
                }
                None => rng.pick(&["A", "R"]).to_owned(),
            }
        };

        let mut rules = Vec::new();
        for _ in 0..rng.range(1..=3) {
            let category = rng.range(0..4);
            let side = parts.sides[category].clone();
            let margin = (side.end - side.start + 2) / 4;
            let cut = rng.range(side.start + margin..=side.end - margin);
            let (Some(below), Some(above)) = parts.split(category, cut) else { continue };

            let (sign, limit, passing, failing) =
                if rng.one_in(2) { ('<', cut, below, above) } else { ('>', cut - 1, above, below) };
            rules.push(format!("{}{sign}{limit}:{}", CATEGORIES[category], target(rng, passing)));
            limits[category].push(limit);
            parts = failing;
        }
        rules.push(target(rng, parts));
        workflows.push(format!("{name}{{{}}}\n", rules.join(",")));
    }
    rng.shuffle(&mut workflows);

    let parts = rng.lines(scale.count(2, 200), |rng| {
        // A rating that equals a limit tells `<` from `<=`.
        let [x, m, a, s] =
            limits.each_ref().map(|limits| match !limits.is_empty() && rng.one_in(2) {
                true => rng.pick(limits),
                false => rng.range(1..=4000),
            });
        format!("{{x={x},m={m},a={a},s={s}}}")
    });
    format!("{}\n{parts}", workflows.concat())
}

/// Every workflow that is named must still be there, and some part too.
pub fn keeps_promises(text: &str) -> bool {
    text.contains("\n\n{") && super::parse(text).is_ok()
}
