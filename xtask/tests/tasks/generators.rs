//! What the shipped generators must not do, as far as their source shows it.

use std::path::Path;

/// These functions of floats round differently on different platforms.
const INEXACT: [&str; 9] =
    [".hypot(", ".powf(", ".powi(", ".sin(", ".cos(", ".atan2(", ".exp(", ".ln(", ".cbrt("];

#[test]
fn no_generator_asks_the_fast_solver_or_depends_on_the_platform() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for year in [2016, 2023] {
        for day in 1..=25 {
            let path = root.join(format!("lessons/{year}/src/day{day:02}/generate.rs"));
            let source = std::fs::read_to_string(&path).unwrap();
            let found = INEXACT.iter().chain(&["fast::", "fast,"]).find(|it| source.contains(**it));
            assert_eq!(found, None, "{}", path.display());
        }
    }
}
