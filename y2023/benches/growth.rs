//! How the default solver's time and memory grow, at 1, 10 and 100 times a real input's blocks.

use aoc_core::runner::Solver;
use aoc_core::runner::bench::{self, Entry};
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

fn name(side: usize) -> String {
    format!("{side} × {side}")
}

fn entries() -> [Entry; 3] {
    SIDES.map(|side| {
        let city = generate::hill(side, side, 1);
        // The largest is past the reference's limit, so the bucket queue is the judge.
        let expected = PARTS.map(|runs| {
            best_route(&city, runs).expect("within the limit").map(|route| route.heat_loss)
        });
        let text = city.blocks().to_string();
        Entry::new("hill", &name(side), expected, move || solve(&text))
    })
}

#[divan::bench(args = entries(), sample_size = 1, sample_count = 20)]
fn hills(entry: &Entry) {
    entry.run();
}

fn main() {
    divan::main();
    let medians = bench::medians("hill");
    let mut smaller = None;
    for side in SIDES {
        let Some((name, time)) = medians.iter().find(|(known, _)| *known == name(side)) else {
            continue;
        };
        let text = generate::hill(side, side, 1).blocks().to_string();
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        solve(&text);
        let bytes = (HEAP.peak_usage() - before) as f64 / (side * side) as f64;
        print!("{name:>11}: peak heap {bytes:.1} bytes a block, median {time:.2?}");
        if let Some(smaller) = smaller.replace(*time) {
            print!(", {:.1}× the size before", time.div_duration_f64(smaller));
        }
        println!();
    }
}
