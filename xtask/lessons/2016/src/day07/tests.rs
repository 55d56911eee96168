use aoc_core::runner::Part;

use super::*;

#[test]
fn an_address_has_no_space_and_may_have_empty_brackets() {
    assert_eq!(DAY.test_answers("abba[]xyyx"), [Some(1), Some(0)]);
    assert_eq!(DAY.test_answers("ab[]ba\n[bab]aba"), [Some(0), Some(1)]);
    DAY.test_refusal(Part::One, "abba[mnop]qrst abcd[bddb]xyyx", "line 1, column 16");
    DAY.test_refusal(Part::One, "abba[mn[op]qrst", "line 1, column 8");
    DAY.test_refusal(Part::One, "abba[mnop\nqr]st", "line 1");
}
