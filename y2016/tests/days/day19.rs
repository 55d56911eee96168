use std::collections::VecDeque;

use crate::support::answers;

#[test]
fn the_closed_forms_agree_with_playing() {
    for elves in 1..800 {
        let winners = [|_| 1, |left| left / 2].map(|victim: fn(usize) -> usize| {
            let mut circle = VecDeque::from_iter(1..=elves);
            while circle.len() > 1 {
                circle.remove(victim(circle.len()));
                circle.rotate_left(1);
            }
            circle.pop_front()
        });
        assert_eq!(answers(19, &elves.to_string()), winners, "{elves} elves");
    }
}
