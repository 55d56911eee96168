use aoc_core::prelude::*;
use fastrand::Rng;

use crate::look_alike;
use crate::support::answers;

/// Lowers bricks a cell at a time, and counts those that move.
fn settle(bricks: &mut [[i64; 6]]) -> usize {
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
fn keystones_agree_with_taking_each_brick_out() {
    let mut rng = Rng::with_seed(22);
    for count in (1..40).cycle().take(150) {
        let text = look_alike::bricks(&mut rng, count);
        let mut bricks: Vec<[i64; 6]> =
            text.lines().map(|line| parse::array(line).unwrap()).collect();
        settle(&mut bricks);
        let falls = Vec::from_iter(
            (0..count).map(|gone| settle(&mut [&bricks[..gone], &bricks[gone + 1..]].concat())),
        );
        let safe = falls.iter().filter(|&&falls| falls == 0).count();
        assert_eq!(answers(22, &text), [Some(safe), Some(falls.iter().sum())], "{text}");
    }
}
