//! As in real inputs, there are several lines, no instruction is broken over two, and the noise has
//! near misses in it. No number has more than three digits.

use aoc_core::generate::{Rng, Scale};

const WORDS: [&str; 7] = ["how()", "what()", "who()", "why()", "when()", "where()", "from()"];
const MARKS: &str = "!@#$%^&*()[]{}<>+-~?/;:,' ";

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let largest = scale.up_to(9, 999);
    rng.lines(scale.count(2, 6), |rng| {
        let mut line = String::new();
        for _ in 0..scale.up_to(4, 135) {
            for _ in 0..rng.range(0..=scale.up_to(1, 8)) {
                line += &if rng.one_in(4) { rng.pick(&WORDS).into() } else { rng.text(1, MARKS) };
            }
            line += &instruction(rng, largest, scale.up_to(3, 12));
        }
        line
    })
}

fn instruction(rng: &mut Rng, largest: usize, switches_are_one_in: usize) -> String {
    if rng.one_in(switches_are_one_in) {
        return rng.pick(&["do()", "don't()"]).into();
    }
    let numbers = format!("{},{}", rng.range(1..=largest), rng.range(1..=largest));
    match rng.range(0..24) {
        0 => format!("mul ({numbers})"),
        1 => format!("mul({numbers}]"),
        2 => format!("mul[{numbers})"),
        3 => format!("select({numbers})"),
        _ => format!("mul({numbers})"),
    }
}
