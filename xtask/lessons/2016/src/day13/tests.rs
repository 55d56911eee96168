use aoc_core::runner::Part;

use super::*;

#[test]
fn the_fenced_searches_agree_with_a_flood_fill() {
    let mut reached = 0;
    for favourite in (10..1500).step_by(10) {
        let is_open = |&Point { x, y }: &Point| {
            let sum = x * x + 3 * x + 2 * x * y + y + y * y + favourite;
            let is_inside = (0..500).contains(&x) && (0..500).contains(&y);
            is_inside && format!("{sum:b}").matches('1').count() % 2 == 0
        };
        let steps = distances([START], |at| at.neighbours().into_iter().filter(is_open));
        let to_target = steps.get(&Point::new(7, 4)).copied();
        let nearby = steps.values().filter(|&&steps| steps <= 50).count();

        let text = favourite.to_string();
        let answers = Part::BOTH.map(|part| DAY.test_answer(part, &text, &["--x=7", "--y=4"]));
        assert_eq!(answers, [to_target, Some(nearby)], "{text}");
        reached += usize::from(to_target.is_some());
    }
    assert!((10..140).contains(&reached), "{reached}");
}

#[test]
fn extra_lines_are_blamed_and_not_the_first() {
    DAY.test_refusal(Part::One, "1364\n31\n39", "line 2, column 1: expected only one line");
}
