use aoc_core::runner::Part;

use super::*;

#[test]
fn a_long_signal_that_ends_is_no_clock() {
    // With 1 it sends a thousand good pairs and stops. With 2 it goes on.
    let text = "dec a\ncpy 1000 b\nout 0\nout 1\njnz a -2\ndec b\njnz b -4";
    assert_eq!(DAY.test_answer(Part::One, text, &[]), Some(2));
    DAY.test_refusal(Part::One, "out 0\nout 1\ninc b\njnz 1 -3", "limit");
}

#[test]
fn the_formula_agrees_with_running_at_any_product() {
    for (product, start) in [(1, 1), (2, 8), (9, 1), (10, 32), (170, 512), (2729, 1)] {
        let text = format!("cpy a d\ncpy 1 c\ncpy {product} b\n{}", generate::REST);
        assert_eq!(DAY.test_answer(Part::One, &text, &[]), Some(start));
    }
}
