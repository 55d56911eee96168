//! As in real inputs, the devices stand in layers, every one can be reached from `svr` and leads to
//! `out`, `fft` comes before `dac`, and `you` is near the end. At a real size, part 2 has from 13
//! to 15 digits.

use aoc_core::generate::{LETTERS, Rng, Scale};

use super::{parse, part2};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let depth = scale.up_to(4, 38);
    let width = scale.count(2, 16);
    let wanted = if depth == 38 { 10_u128.pow(12)..10_u128.pow(15) } else { 1..10_u128.pow(15) };

    loop {
        let text = rack(rng, depth, width);
        if parse(&text).and_then(|rack| part2(&rack)).is_ok_and(|paths| wanted.contains(&paths)) {
            return text;
        }
    }
}

fn rack(rng: &mut Rng, depth: usize, width: usize) -> String {
    let mut names = rng.names(depth * width + 5, 3, LETTERS);
    names.retain(|name| !["svr", "fft", "dac", "you", "out"].contains(&name.as_str()));

    let mut layers: Vec<Vec<String>> =
        names.chunks(width).take(depth).map(<[String]>::to_vec).collect();
    layers[depth / 4][0] = "fft".into();
    layers[3 * depth / 4][0] = "dac".into();
    layers[depth - (depth / 2).min(7)][1] = "you".into();
    layers.insert(0, vec!["svr".into()]);
    layers.push(vec!["out".into()]);

    let mut lines = Vec::new();
    for pair in layers.windows(2) {
        let mut outputs = vec![Vec::new(); pair[0].len()];
        for next in &pair[1] {
            outputs[rng.range(0..pair[0].len())].push(next.as_str());
        }
        for (name, mut outputs) in pair[0].iter().zip(outputs) {
            for _ in 0..rng.range(1..=3) {
                let next = pair[1][rng.range(0..pair[1].len())].as_str();
                if !outputs.contains(&next) {
                    outputs.push(next);
                }
            }
            lines.push(format!("{name}: {}\n", outputs.join(" ")));
        }
    }
    rng.shuffle(&mut lines);
    lines.concat()
}
