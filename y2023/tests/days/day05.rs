use fastrand::Rng;

use crate::support::answers;

#[test]
fn ranges_agree_with_single_seeds() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..300 {
        let seeds: Vec<u32> = (0..6).map(|_| rng.u32(..60)).collect();
        let mut text =
            format!("seeds: {}\n", seeds.iter().map(|seed| format!("{seed} ")).collect::<String>());
        let mut places =
            [seeds.clone(), seeds.chunks(2).flat_map(|pair| pair[0]..pair[0] + pair[1]).collect()];
        for heading in ["seed-to-soil", "soil-to-water", "water-to-location"] {
            let mut rules =
                [0, 20, 40, 60].map(|slot| (rng.u32(..80), slot + rng.u32(..3), rng.u32(..19)));
            rng.shuffle(&mut rules);
            text += &format!("\n{heading} map:\n");
            text.extend(rules.map(|(to, from, length)| format!("{to} {from} {length}\n")));
            for place in places.iter_mut().flatten() {
                let rule =
                    rules.iter().find(|&&(_, from, length)| (from..from + length).contains(place));
                *place = rule.map_or(*place, |(to, from, _)| *place - from + to);
            }
        }
        assert_eq!(answers(5, &text), places.map(|places| places.into_iter().min()), "{text}");
    }
}
