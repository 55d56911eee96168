//! As in real inputs, there are eight columns, and the letters of a column are all equally common,
//! but for one that comes once more and one that comes once less. Small inputs have few letters,
//! like the puzzle's example.

use aoc_core::generate::{LETTERS, Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let kinds = scale.up_to(3, 26);
    let copies = scale.count(2, 24);

    let mut rows = vec![String::new(); kinds * copies];
    for _ in 0..8 {
        let mut letters: Vec<char> = LETTERS.chars().collect();
        rng.shuffle(&mut letters);

        let mut column = letters[..kinds].repeat(copies);
        column[0] = column[1];
        rng.shuffle(&mut column);
        for (row, letter) in rows.iter_mut().zip(column) {
            row.push(letter);
        }
    }
    rows.join("\n") + "\n"
}

/// No letters may tie.
pub fn keeps_promises(text: &str) -> bool {
    super::parse(text).is_ok_and(|copies| super::part1(&copies).and(super::part2(&copies)).is_ok())
}
