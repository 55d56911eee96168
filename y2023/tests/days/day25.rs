use aoc_core::runner::Part;
use fastrand::Rng;

use crate::look_alike;
use crate::support::answer;

fn text(wires: impl IntoIterator<Item = (usize, usize)>) -> String {
    wires.into_iter().map(|(a, b)| format!("c{a}: c{b}\n")).collect()
}

#[test]
fn a_planted_cut_is_found() {
    let mut rng = Rng::with_seed(25);
    for _ in 0..20 {
        assert_eq!(
            answer(25, Part::One, &look_alike::wiring(&mut rng, 1500), &[]),
            Some(500 * 1000)
        );
    }
}

#[test]
fn small_graphs_agree_with_trying_every_split() {
    let (mut rng, mut answered) = (Rng::with_seed(26), 0);
    for count in (5..11).cycle().take(1000) {
        let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        let wires: Vec<(usize, usize)> = pairs
            .filter(|&(a, b)| a == b + 1 || rng.u8(..10) < if a % 2 == b % 2 { 9 } else { 3 })
            .collect();
        let cut =
            |side: u32| wires.iter().filter(|&&(a, b)| (side >> a ^ side >> b) & 1 == 1).count();
        let (sides, product) = (1..1 << (count - 1), |side: u32| {
            side.count_ones() * (count as u32 - side.count_ones())
        });
        let products: Vec<u32> =
            sides.clone().filter(|&side| cut(side) == 3).map(product).collect();
        match answer(25, Part::One, &text(wires.iter().copied()), &[]) {
            Some(found) => assert!(products.contains(&found), "{wires:?}"),
            None => assert_ne!(sides.map(cut).min(), Some(3), "{wires:?}"),
        }
        answered += usize::from(!products.is_empty());
    }
    assert!(answered > 200);
}
