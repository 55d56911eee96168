use aoc_core::generate::{Rng, Scale};
use aoc_core::runner::Part;

use super::*;

#[test]
fn the_solvers_agree_on_any_shape() {
    let mut rng = Rng::new(16);
    let mut shapes =
        vec![(130, 3, "|/..................................................................")];
    for cells in [r"/\|-........", r"/\|-", r"/\.", "|..", "."].repeat(30) {
        shapes.push((rng.range(1..22), rng.range(1..22), cells));
    }
    for (width, height, cells) in shapes {
        let [first, best] = DAY.test_answers::<usize>(&rng.grid(width, height, cells).to_string());
        assert!(first > Some(0) && first <= best);
    }
}

#[test]
fn the_lesson_answers_at_the_largest_scale() {
    let text = DAY.generate(1, Scale::new(1000).unwrap()).unwrap();
    assert!(DAY.test_answer::<usize>(Part::Two, &text, &[]) > Some(10_000));
}
