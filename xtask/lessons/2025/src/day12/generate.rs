//! As in real inputs, there are six shapes of five to seven cells. Each region either has a whole
//! box for each present, often with none to spare, or lacks just a few cells.

use aoc_core::generate::{Rng, Scale};

const SHAPES: [&str; 9] = [
    "###.##.##",
    "###.#.###",
    "###.##..#",
    "#.##.####",
    "######..#",
    "..#.####.",
    "####..###",
    "##.###.##",
    "###.####.",
];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut shapes = SHAPES;
    rng.shuffle(&mut shapes);
    let shapes = &shapes[..6];

    let mut text = String::new();
    for (number, shape) in shapes.iter().enumerate() {
        text += &format!("{number}:\n{}\n{}\n{}\n\n", &shape[..3], &shape[3..6], &shape[6..]);
    }

    let sides = scale.up_to(6, 35)..=scale.up_to(9, 50);
    text + &rng.lines(scale.count(2, 1000), |rng| {
        let [width, height] = [(); 2].map(|()| rng.range(sides.clone()));
        let mut presents = [0; 6];
        if rng.one_in(2) {
            (0..(width / 3) * (height / 3) - usize::from(rng.one_in(3)))
                .for_each(|_| presents[rng.range(0..6)] += 1);
        } else {
            let mut cells = 0;
            while cells <= width * height {
                let shape = rng.range(0..6);
                presents[shape] += 1;
                cells += shapes[shape].matches('#').count();
            }
        }
        format!("{width}x{height}: {}", presents.map(|count: usize| count.to_string()).join(" "))
    })
}

/// Regions may go, but no shape.
pub fn keeps_promises(text: &str) -> bool {
    text.split("\n\n").count() == 7 && super::parse(text).is_ok()
}
