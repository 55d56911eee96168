//! As in real inputs, the program has 16 numbers and the usual loop, and some start makes it output
//! itself.
//!
//! There are only a few hundred real programs. Each has two `bxl` that both change B. One of ours
//! has the operand 0, so that no player's answer is given away.

use aoc_core::generate::{Rng, Scale};

use super::{Computer, Registers, part2};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let digits = scale.up_to(2, 9) as u32;
    let a = rng.range(8_u64.pow(digits - 1)..8_u64.pow(digits));

    loop {
        let computer = Computer { registers: Registers { a, b: 0, c: 0 }, program: program(rng) };
        if part2(&computer).is_ok() {
            let numbers: Vec<String> = computer.program.iter().map(u8::to_string).collect();
            return format!(
                "Register A: {a}\nRegister B: 0\nRegister C: 0\n\nProgram: {}",
                numbers.join(",")
            );
        }
    }
}

fn program(rng: &mut Rng) -> Vec<u8> {
    let mut masks = [0, rng.range(1..=7)];
    rng.shuffle(&mut masks);

    let mut middle = vec![[1, masks[1]], [4, rng.range(0..=7)]];
    rng.shuffle(&mut middle);
    middle.push([5, 5]);
    middle.insert(rng.range(0..=middle.len()), [0, 3]);

    [&[2, 4, 1, masks[0], 7, 5], middle.as_flattened(), &[3, 0]].concat()
}
