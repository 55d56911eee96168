//! Real programs all have one shape, on which some solvers lean: a Fibonacci number, a later one if
//! `c` is set, and then a product added to it. Only the numbers vary here.
//!
//! Real factors are below 20. Ours are not, so that no player's answer is given away.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let rounds = scale.up_to(3, 26);
    let more_rounds = scale.up_to(2, 7);
    let [first, second] = [(); 2].map(|()| rng.range(21..=29));

    let start = format!("cpy 1 a\ncpy 1 b\ncpy {rounds} d\n");
    let if_c_is_set = format!("jnz c 2\njnz 1 5\ncpy {more_rounds} c\n{}", add('c', 'd'));
    let fibonacci = format!("cpy a c\n{}cpy c b\ndec d\njnz d -6\n", add('b', 'a'));
    let product = format!("cpy {first} c\ncpy {second} d\n{}dec c\njnz c -5\n", add('d', 'a'));
    [start, if_c_is_set, fibonacci, product].concat()
}

fn add(from: char, to: char) -> String {
    format!("inc {to}\ndec {from}\njnz {from} -2\n")
}
