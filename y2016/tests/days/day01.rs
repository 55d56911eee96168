use aoc_core::prelude::*;

use crate::support::answers;

#[test]
fn boxes_agree_with_walking_each_block() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let moves: Vec<(bool, u8)> =
            (0..rng.usize(1..15)).map(|_| (rng.bool(), rng.u8(..7))).collect();
        let (mut at, mut facing, mut seen, mut twice) =
            (Point::ORIGIN, Direction::Up, HashSet::from([Point::ORIGIN]), None);
        for &(right, blocks) in &moves {
            facing = if right { facing.turn_right() } else { facing.turn_left() };
            for _ in 0..blocks {
                at += facing;
                twice = twice.or((!seen.insert(at)).then_some(at));
            }
        }
        let text = Vec::from_iter(
            moves
                .iter()
                .map(|&(right, blocks)| format!("{}{blocks}", if right { 'R' } else { 'L' })),
        )
        .join(", ");
        assert_eq!(
            answers(1, &text),
            [Some(at), twice].map(|at| Some(at?.manhattan(Point::ORIGIN))),
            "{text}"
        );
    }
}
