use crate::support::answers;

#[test]
fn a_marker_stays_within_its_data_and_white_space_does_not_count() {
    assert_eq!(answers(9, "(3x2)AB"), [None::<u64>, None]);
    assert_eq!(answers(9, "(6x2)(2x3)AB"), [Some(13), None]);
    assert_eq!(answers(9, "(3x\n3)X Y\nZ"), [Some(9), Some(9)]);
    assert_eq!(
        answers(9, "(30x4294967295)(15x4294967295)(1x4294967295)A"),
        [Some(30 * 4_294_967_295_u64), None]
    );
}
