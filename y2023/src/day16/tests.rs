use aoc_core::generate::Rng;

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
