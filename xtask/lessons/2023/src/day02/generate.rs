//! As in real inputs, every game shows all three colours, and a handful names a colour once.

use aoc_core::generate::{Rng, Scale};

/// Each colour, and how many of it part 1's bag holds.
const BAG: [(&str, u32); 3] = [("red", 12), ("green", 13), ("blue", 14)];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut id = 0;
    rng.lines(scale.count(1, 100), |rng| {
        id += 1;
        let count = rng.range(scale.up_to(2, 3)..=scale.up_to(3, 6));
        let may_overflow = rng.one_in(2);

        let mut handfuls = vec![handful(rng, 3, may_overflow)];
        for _ in 1..count {
            let colours = rng.range(1..=3);
            handfuls.push(handful(rng, colours, may_overflow));
        }
        rng.shuffle(&mut handfuls);
        format!("Game {id}: {}", handfuls.join("; "))
    })
}

/// The games must still be numbered 1, 2, 3 and so on.
pub fn keeps_promises(text: &str) -> bool {
    super::parse(text).is_ok_and(|games| (1..).zip(games).all(|(id, game)| game.id == id))
}

fn handful(rng: &mut Rng, colours: usize, may_overflow: bool) -> String {
    let mut bag = BAG;
    rng.shuffle(&mut bag);
    let cubes = bag[..colours].iter().map(|&(colour, held)| {
        let count = match rng.range(0..6) {
            0 => held,
            1 if may_overflow => rng.pick(&[held + 1, held + 1, 20]),
            _ => rng.range(1..=held),
        };
        format!("{count} {colour}")
    });
    cubes.collect::<Vec<_>>().join(", ")
}
