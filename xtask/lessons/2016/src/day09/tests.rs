use super::*;

#[test]
fn a_marker_stays_within_its_data_and_white_space_does_not_count() {
    assert_eq!(DAY.test_answers("(3x2)AB"), [None::<u64>, None]);
    assert_eq!(DAY.test_answers("(6x2)(2x3)AB"), [Some(13), None]);
    assert_eq!(DAY.test_answers("(3x\n3)X Y\nZ"), [Some(9), Some(9)]);
    DAY.test_refusal(aoc_core::runner::Part::One, "A B\n C(3x2)AB", "line 2, column 3");

    let huge = "(30x4294967295)(15x4294967295)(1x4294967295)A";
    assert_eq!(DAY.test_answers(huge), [Some(30 * 4_294_967_295_u64), None]);
}
