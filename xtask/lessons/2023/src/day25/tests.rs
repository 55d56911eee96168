use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

fn text(wires: &[(usize, usize)]) -> String {
    let name = |component: usize| String::from(char::from(b'a' + component as u8)).repeat(3);
    wires.iter().map(|&(a, b)| format!("{}: {}\n", name(a), name(b))).collect()
}

#[test]
fn a_planted_cut_is_found_even_if_both_ends_list_every_wire() {
    let mut rng = Rng::new(25);
    for _ in 0..10 {
        let text = generate::diagram(&mut rng, [500, 1000]);
        assert_eq!(DAY.test_answer(Part::One, &text, &[]), Some(500 * 1000));

        let backwards = |line: &str| {
            line[4..]
                .split_whitespace()
                .map(|to| format!("{to}: {}\n", &line[..3]))
                .collect::<String>()
        };
        let doubled = text.lines().map(backwards).collect::<String>() + &text;
        assert_eq!(DAY.test_answer(Part::One, &doubled, &[]), Some(500 * 1000));
    }
}

#[test]
fn small_graphs_agree_with_trying_every_split() {
    let mut rng = Rng::new(26);
    let mut answered = 0;
    for count in (5..13).cycle().take(1000) {
        let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        let across = rng.range(0..4);
        let is_wired = |&(a, b): &(usize, usize)| {
            a == b + 1 && across > 0
                || rng.range(0..10) < if a % 2 == b % 2 { 9 } else { across.max(1) }
        };
        let wires: Vec<(usize, usize)> = pairs.filter(is_wired).collect();
        if (0..count).any(|lone| wires.iter().all(|&(a, b)| a != lone && b != lone)) {
            continue;
        }

        let sides = 1..1_u32 << (count - 1);
        let cut =
            |side: u32| wires.iter().filter(|&&(a, b)| (side >> a ^ side >> b) & 1 == 1).count();
        let product = |side: u32| side.count_ones() * (count as u32 - side.count_ones());
        let products: Vec<u32> =
            sides.clone().filter(|&side| cut(side) == 3).map(product).collect();
        match DAY.test_answer(Part::One, &text(&wires), &[]) {
            Some(found) => assert!(products.contains(&found), "{wires:?}"),
            None => assert_ne!(sides.map(cut).min(), Some(3), "{wires:?}"),
        }
        answered += usize::from(!products.is_empty());
    }
    assert!(answered > 200);
}
