//! How the default solver's time and memory grow, at 1, 10 and 100 times a real input's blocks.

use aoc_common::bench::{self, Race};
use aoc_core::runner::Solver;
use peak_alloc::PeakAlloc;
use y2023::day17::{Runs, best_route, generate, least_heat_loss, parse};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDES: [usize; 3] = [141, 446, 1410];
const PARTS: [Runs; 2] = [Runs::CRUCIBLE, Runs::ULTRA];

fn solve(text: &str) -> [Option<u32>; 2] {
    let city = parse(text).expect("the input is a grid");
    PARTS.map(|runs| least_heat_loss(&city, runs, Solver::default()).expect("within the limits"))
}

fn main() {
    if !bench::is_wanted("growth") {
        return;
    }
    let texts = SIDES.map(|side| {
        let city = generate::hill(side, side, 1);
        // The largest is past the reference's limit, so the bucket queue is the judge.
        let judged = PARTS.map(|runs| {
            best_route(&city, runs).expect("within the limit").map(|route| route.heat_loss)
        });
        let text = city.blocks().to_string();
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        assert_eq!(solve(&text), judged);
        let bytes = (HEAP.peak_usage() - before) as f64 / (side * side) as f64;
        println!("{side} × {side}: peak heap {bytes:.1} bytes a block");
        text
    });
    let mut race = Race::new("growth");
    for (side, text) in SIDES.iter().zip(&texts) {
        race.add(&format!("{side} × {side}"), move || solve(text).map(|answer| answer.is_some()));
    }
    race.run();
}
