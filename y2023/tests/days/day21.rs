use aoc_core::prelude::*;
use aoc_core::runner::Part;
use fastrand::Rng;

use crate::look_alike::{self, garden};
use crate::support::answer;

fn plots(start: Point, steps: usize, is_plot: impl Fn(Point) -> bool) -> usize {
    let (mut ring, mut seen, mut count) = (vec![start], FastSet::from_iter([start]), 0);
    for taken in 0..=steps {
        count += if (steps - taken).is_multiple_of(2) { ring.len() } else { 0 };
        ring = ring
            .iter()
            .flat_map(|at| at.neighbours())
            .filter(|&to| is_plot(to) && seen.insert(to))
            .collect();
    }
    count
}

#[test]
fn counting_blocks_agrees_with_walking_the_plane() {
    let mut rng = Rng::with_seed(21);
    for round in 0..300 {
        // The first has blocks too tall for one integer a diagonal.
        let side = if round == 0 { 140 } else { rng.i64(1..20) };
        let size = Point::new(side, if round % 7 == 6 { rng.i64(1..20) } else { side });
        let start = Point::new(rng.i64(0..size.x), rng.i64(0..size.y.min(9)));
        let garden = garden(&mut rng, size, start, ["#.....", "#.."][round % 2], round % 5 < 4);
        let (text, steps) = (garden.to_string(), if round == 0 { 400 } else { rng.usize(..120) });
        let flags = [format!("--steps={steps}"), format!("--infinite-steps={steps}")];
        let found = Part::BOTH.map(|part| answer(21, part, &text, &[&flags[0], &flags[1]]));
        let inside = plots(start, steps, |at| garden.get(at).is_some_and(|&cell| cell != '#'));
        let endless = plots(start, steps, |at| garden[at.wrap(size)] != '#');
        assert_eq!(found, [Some(inside), Some(endless)], "{steps} steps in\n{text}");
    }
}

#[test]
fn only_a_garden_with_streets_takes_the_puzzles_steps() {
    assert_eq!(answer(21, Part::Two, "S", &[]), Some(26_501_366_u64.pow(2)));
    assert_eq!(answer::<u64>(21, Part::Two, "#..\n.S.\n...", &[]), None);
    assert!(
        answer::<u64>(21, Part::Two, &look_alike::real_garden(&mut Rng::with_seed(1), 17_161), &[])
            .is_some()
    );
}
