use aoc_core::runner::Part;

use super::*;

#[test]
fn a_line_end_is_ignored_wherever_it_stands() {
    let steps = "rn=1,cm-,qp=3,cm=2,qp-,pc=4,ot=9,ab=5,pc-,pc=6,ot=7";
    for at in 0..steps.len() {
        let wrapped = format!("{}\n{}", &steps[..at], &steps[at..]);
        assert_eq!(DAY.test_answers(&wrapped), [Some(1320), Some(145)], "{wrapped}");
    }
    DAY.test_refusal(Part::One, "rn=1,\ncm-\nqp=3", "line 2, column 1");
}
