use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

fn plots(start: Point, steps: usize, is_plot: impl Fn(Point) -> bool) -> usize {
    let mut ring = vec![start];
    let mut seen = FastSet::from_iter([start]);
    let mut count = 0;
    for taken in 0..=steps {
        count += if (steps - taken).is_multiple_of(2) { ring.len() } else { 0 };
        let around = ring.iter().flat_map(|at| at.neighbours());
        ring = around.filter(|&to| is_plot(to) && seen.insert(to)).collect();
    }
    count
}

#[test]
fn both_solvers_agree_with_walking_the_plane() {
    let mut rng = Rng::new(21);
    for round in 0..150 {
        // The first has blocks of several words a row.
        let width = if round == 0 { 140 } else { rng.range(1..20) };
        let height = if round % 7 == 6 { rng.range(1..20) } else { width };
        let mut garden = rng.grid(width, height, ["#.....", "#.."][round % 2]);
        let size = garden.size();
        let start = Point::new(rng.range(0..size.x.min(9)), rng.range(0..size.y));
        for at in garden.points().filter(|_| round % 5 < 4) {
            if [0, start.x, size.x - 1].contains(&at.x) || [0, start.y, size.y - 1].contains(&at.y)
            {
                garden[at] = '.';
            }
        }
        garden[start] = 'S';

        let text = garden.to_string();
        let steps = if round == 0 { 400 } else { rng.range(0..120) };
        let flags = [format!("--steps={steps}"), format!("--infinite-steps={steps}")];
        let found = Part::BOTH.map(|part| DAY.test_answer(part, &text, &[&flags[0], &flags[1]]));
        let inside = plots(start, steps, |at| garden.get(at).is_some_and(|&cell| cell != '#'));
        let endless = plots(start, steps, |at| garden[at.wrap(size)] != '#');
        assert_eq!(found, [Some(inside), Some(endless)], "{steps} steps in\n{text}");
    }
}

#[test]
fn only_a_garden_with_streets_takes_the_puzzles_steps() {
    assert_eq!(DAY.test_answer(Part::Two, "S", &[]), Some(26_501_366_u64.pow(2)));
    DAY.test_refusal(Part::Two, "#..\n.S.\n...", "no rock on its border");
}

#[test]
#[ignore = "takes seconds; run it with --release"]
fn the_example_walks_as_far_as_the_limit() {
    let garden = &DAY.samples().unwrap()[0].text;
    assert_eq!(DAY.test_answer(Part::Two, garden, &["--infinite-steps=5000"]), Some(16_733_044));
}
