use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

#[test]
fn ranges_agree_with_single_seeds() {
    let mut rng = Rng::new(5);
    for _ in 0..300 {
        let seeds = [(); 6].map(|()| rng.range(0..60_u32));
        let mut text = format!("seeds: {}\n", seeds.map(|seed| seed.to_string()).join(" "));
        let in_ranges = seeds.chunks(2).flat_map(|pair| pair[0]..pair[0] + pair[1]);
        let mut places = [seeds.to_vec(), in_ranges.collect()];

        for heading in ["seed-to-soil", "soil-to-water", "water-to-location"] {
            let rule = |slot| (rng.range(0..80), slot + rng.range(0..3), rng.range(0..19));
            let mut rules = [0_u32, 20, 40, 60].map(rule);
            rng.shuffle(&mut rules);
            text += &format!("\n{heading} map:\n");
            text.extend(rules.map(|(to, from, length)| format!("{to} {from} {length}\n")));

            for place in places.iter_mut().flatten() {
                let rule =
                    rules.iter().find(|&&(_, from, length)| (from..from + length).contains(place));
                *place = rule.map_or(*place, |(to, from, _)| *place - from + to);
            }
        }
        assert_eq!(
            DAY.test_answers(&text),
            places.map(|places| places.into_iter().min()),
            "{text}"
        );
    }
}

#[test]
fn very_many_maps_are_refused() {
    let text =
        format!("seeds: 1 2\n\n{}seed-to-location map:", "seed-to-seed map:\n\n".repeat(100));
    DAY.test_refusal(Part::One, &text, "the limit is 100 maps");
}
