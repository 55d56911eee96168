//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use std::collections::BTreeMap;

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("keeps the line end after the door's ID", |text, part| {
        let door = format!("{text}\n");
        match part {
            Part::One => password_in_order(hashes(&door)),
            Part::Two => password_by_position(hashes(&door)),
        }
        .into_text()
    }),
    Mistake::part1("takes the seventh digit of each hash", |text| {
        password_in_order(hashes(text).map(|hash| Interesting { sixth: hash.seventh, ..hash }))
            .into_text()
    }),
    Mistake::part2("lets a later hash overwrite a position that is filled", |text| {
        let mut password = ['_'; PASSWORD_LENGTH];
        for hash in hashes(text).filter(|hash| usize::from(hash.sixth) < PASSWORD_LENGTH) {
            password[usize::from(hash.sixth)] = hex_digit(hash.seventh);
            if !password.contains(&'_') {
                break;
            }
        }
        Ok(String::from_iter(password))
    }),
];

/// The lesson's interesting hashes, found as quickly as the fast solver finds them.
fn hashes(door: &str) -> impl Iterator<Item = Interesting> {
    (0..MOST_HASHES).step_by(fast::lanes::BATCH).flat_map(move |first| {
        let found = fast::lanes::interesting(aoc_core::fast::level(), door, first);
        BTreeMap::from_iter(found).into_values()
    })
}
