use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

#[test]
fn stretches_agree_with_walking_each_block() {
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let mut at = Point::ORIGIN;
        let mut heading = Direction::Up;
        let mut seen = HashSet::from([at]);
        let mut twice = None;
        let mut moves = Vec::new();

        for _ in 0..rng.range(1..15) {
            let turn = rng.pick(&['L', 'R']);
            let blocks = rng.range(0..7);
            moves.push(format!("{turn}{blocks}"));

            heading = if turn == 'R' { heading.turn_right() } else { heading.turn_left() };
            for _ in 0..blocks {
                at += heading;
                if !seen.insert(at) {
                    twice.get_or_insert(at);
                }
            }
        }

        let text = moves.join(", ");
        let expected = [Some(at), twice].map(|at| Some(at?.manhattan(Point::ORIGIN)));
        assert_eq!(DAY.test_answers(&text), expected, "{text}");
    }
}

#[test]
fn a_move_may_have_any_length() {
    let text = "R4000000000, R1, R1000000000, R2";
    assert_eq!(DAY.test_answer(Part::One, text, &[]), Some(3_000_000_001_i64));
    assert_eq!(DAY.answer(Part::Two, text).unwrap(), "3000000000");
}
