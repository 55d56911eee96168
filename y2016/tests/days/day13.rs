use aoc_core::prelude::*;
use aoc_core::runner::Part;

use crate::support::answer;

#[test]
fn rings_agree_with_a_flood_fill() {
    let mut reached = 0;
    for favourite in (10..1500).step_by(10) {
        let is_open = |&Point { x, y }: &Point| {
            let sum = x * x + 3 * x + 2 * x * y + y + y * y + favourite;
            (0..500).contains(&x)
                && (0..500).contains(&y)
                && format!("{sum:b}").matches('1').count() % 2 == 0
        };
        let steps = distances([Point::new(1, 1)], |at| at.neighbours().into_iter().filter(is_open));
        let expected = [
            steps.get(&Point::new(7, 4)).copied(),
            Some(steps.values().filter(|&&steps| steps <= 50).count()),
        ];
        assert_eq!(
            Part::BOTH.map(|part| answer(13, part, &favourite.to_string(), &["--x=7", "--y=4"])),
            expected
        );
        reached += usize::from(expected[0].is_some());
    }
    assert!((10..140).contains(&reached), "{reached}");
}
