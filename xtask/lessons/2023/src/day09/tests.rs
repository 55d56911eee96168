use aoc_core::runner::Part;

use super::*;

#[test]
fn a_wrapped_paste_is_refused_at_its_line() {
    for part in Part::BOTH {
        DAY.test_refusal(
            part,
            "0 3 6 9\n1 3 6 10 15\n21 28",
            "line 3, column 1: this history never",
        );
        DAY.test_refusal(part, "1 2 3\n1 2 4", "line 2");
    }
}
