//! Real programs all have one shape, on which some solvers lean: a factorial, and then a product
//! added to it. Only the product's factors vary, so the scale changes nothing.
//!
//! Real factors are 70 or more. Ours are not, so that no player's answer is given away.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, _: Scale) -> String {
    let [first, second] = [(); 2].map(|()| rng.range(30..=69));

    let start = "cpy a b\ndec b\n";
    let multiply = "cpy a d\ncpy 0 a\ncpy b c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5\n";
    let double_what_is_left = "dec b\ncpy b c\ncpy c d\ndec d\ninc c\njnz d -2\n";
    let toggle_and_repeat = "tgl c\ncpy -16 c\njnz 1 c\n";
    // Every other line from the last jump on is toggled before this runs.
    let product =
        format!("cpy {first} c\njnz {second} d\ninc a\ninc d\njnz d -2\ninc c\njnz c -5\n");
    [start, multiply, double_what_is_left, toggle_and_repeat, &product].concat()
}
