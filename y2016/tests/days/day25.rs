use aoc_core::runner::Part;

use crate::support::answer;

#[test]
fn a_long_signal_that_ends_is_no_clock() {
    // With 1 it sends a thousand good pairs and stops. With 2 it goes on.
    let text = "dec a\ncpy 1000 b\nout 0\nout 1\njnz a -2\ndec b\njnz b -4";
    assert_eq!(answer(25, Part::One, text, &[]), Some(2));
    assert_eq!(answer::<u32>(25, Part::One, "out 0\nout 1\ninc b\njnz 1 -3", &[]), None);
}
