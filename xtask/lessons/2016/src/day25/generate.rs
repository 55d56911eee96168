//! Real programs all have one shape, on which some solvers lean. Only the factors of a product vary, so
//! the scale changes nothing.
//!
//! Real products are below 2,600. Ours are not, so that no player's answer is given away.

use aoc_core::generate::{Rng, Scale};

/// All that follows the two numbers in a real program.
pub const REST: &str = "\
    inc d\ndec b\njnz b -2\ndec c\njnz c -5\n\
    cpy d a\njnz 0 0\ncpy a b\ncpy 0 a\n\
    cpy 2 c\njnz b 2\njnz 1 6\ndec b\ndec c\njnz c -4\ninc a\njnz 1 -7\n\
    cpy 2 b\njnz c 2\njnz 1 4\ndec b\ndec c\njnz 1 -4\n\
    jnz 0 0\nout b\njnz a -19\njnz 1 -21";

pub fn input(rng: &mut Rng, _: Scale) -> String {
    let first = rng.range(4..=15);
    let second = rng.range(2620..=2720) / first;
    format!("cpy a d\ncpy {first} c\ncpy {second} b\n{REST}\n")
}
