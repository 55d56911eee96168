//! As in real inputs, there are at most four races, and each can be won, the long one too.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = (1 + scale.get()).min(4);
    loop {
        let races: Vec<[u64; 2]> = (0..count).map(|_| race(rng, scale)).collect();
        let [times, records] = [0, 1]
            .map(|row| races.iter().map(|race| format!("{:7}", race[row])).collect::<String>());

        let [time, record] =
            [&times, &records].map(|row| row.replace(' ', "").parse().unwrap_or(0));
        if super::ways_to_win(time, record.into()) > 0 {
            return format!("Time:    {times}\nDistance:{records}");
        }
    }
}

/// A time and a record. Half the records are a distance that some hold ties exactly.
fn race(rng: &mut Rng, scale: Scale) -> [u64; 2] {
    let time = rng.range(scale.up_to(7, 40)..=scale.up_to(30, 99)) as u64;
    let hold = rng.range(1..time / 2 - 1);
    [time, hold * (time - hold) + rng.range(0..=1)]
}
