use super::*;

/// The elf whose turn it is sits first, and `victim` picks a seat, given how many are left.
fn play(elves: usize, victim: fn(usize) -> usize) -> Option<usize> {
    let mut circle = VecDeque::from_iter(1..=elves);
    while circle.len() > 1 {
        circle.remove(victim(circle.len()));
        circle.rotate_left(1);
    }
    circle.pop_front()
}

#[test]
fn the_patterns_agree_with_playing() {
    for elves in 1..800 {
        let winners = [play(elves, |_| 1), play(elves, |left| left / 2)];
        assert_eq!(DAY.test_answers(&elves.to_string()), winners, "{elves} elves");
    }
}
