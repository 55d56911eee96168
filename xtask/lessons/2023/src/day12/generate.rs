//! As in real inputs, a row has up to 20 springs with at least one unknown, 2 to 6 groups, and at
//! least one arrangement. Unfolded, its count stays exact even in a float.

use aoc_core::generate::{Rng, Scale};

use super::{Record, total};

const MOST_ARRANGEMENTS: u128 = 100_000_000_000_000;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    rng.lines(scale.count(1, 1000), |rng| {
        loop {
            let record = match rng.range(0..12) {
                0 => open_record(rng),
                1 => record_with_a_long_group(rng),
                _ => record(rng, scale),
            };
            let sizes: Vec<String> = record.groups.iter().map(usize::to_string).collect();
            let line = format!("{} {}", String::from_utf8_lossy(&record.springs), sizes.join(","));

            let looks_real = (2..=6).contains(&sizes.len()) && line.contains('?');
            if looks_real && total(&[record], 5).is_ok_and(|count| count <= MOST_ARRANGEMENTS) {
                return line;
            }
        }
    })
}

/// An arrangement, with most of its springs hidden.
fn record(rng: &mut Rng, scale: Scale) -> Record {
    let length = rng.range(scale.up_to(3, 10)..=scale.up_to(7, 20));
    let alphabet = rng.pick(&["#.", "##.", "#..", "###."]);
    let truth = rng.text(length, alphabet);

    let groups = truth.split('.').map(str::len).filter(|&size| size > 0).collect();
    let springs =
        truth.bytes().map(|spring| if rng.range(0..5) < 3 { b'?' } else { spring }).collect();
    Record { springs, groups }
}

/// A few small groups among unknown springs. Unfolded, its count is often too large for 32 bits.
fn open_record(rng: &mut Rng) -> Record {
    let springs = vec![b'?'; rng.range(9..=12)];
    let groups = (0..3).map(|_| rng.range(1..=2)).collect();
    Record { springs, groups }
}

/// A group whose size has two digits, with room to move, beside a small one.
fn record_with_a_long_group(rng: &mut Rng) -> Record {
    let mut groups = vec![rng.range(10..=13), rng.range(1..=2)];
    rng.shuffle(&mut groups);

    let mut springs = vec![b'?'; rng.range(1..=2)];
    for &size in &groups {
        springs.extend(rng.text(size, "??#").bytes());
        springs.push(b'?');
    }
    Record { springs, groups }
}
