use aoc_core::generate::Scale;
use aoc_core::runner::Part;

use super::*;

/// Lowers bricks a cell at a time, and counts those that move.
fn lower(bricks: &mut [[i64; 6]]) -> usize {
    let before = bricks.to_vec();
    let rests = |a: &[i64; 6], b: &[i64; 6]| {
        a[2] == b[5] + 1 && (0..2).all(|axis| a[axis] <= b[axis + 3] && b[axis] <= a[axis + 3])
    };
    while let Some(loose) =
        bricks.iter().position(|a| a[2] > 1 && !bricks.iter().any(|b| rests(a, b)))
    {
        bricks[loose][2] -= 1;
        bricks[loose][5] -= 1;
    }
    before.iter().zip(bricks).filter(|(a, b)| a != b).count()
}

#[test]
fn supports_agree_with_taking_each_brick_out() {
    for (seed, scale) in (0..150).zip((1..17).cycle()) {
        let text = DAY.generate(seed, Scale::new(scale).unwrap()).unwrap();
        let mut bricks: Vec<[i64; 6]> =
            text.lines().map(|line| parse::array(line).unwrap()).collect();
        lower(&mut bricks);

        let without = |gone: usize| lower(&mut [&bricks[..gone], &bricks[gone + 1..]].concat());
        let falls: Vec<usize> = (0..bricks.len()).map(without).collect();
        let safe = falls.iter().filter(|&&falls| falls == 0).count();
        assert_eq!(DAY.test_answers(&text), [Some(safe), Some(falls.iter().sum())], "{text}");
    }
}

#[test]
fn bricks_that_overlap_are_refused_with_the_place() {
    let text = "1,1,1~1,1,5\n3,3,2~3,3,2\n0,1,5~2,1,5";
    DAY.test_refusal(Part::One, text, "line 3, column 1: this brick overlaps another at 1,1,5");
}
