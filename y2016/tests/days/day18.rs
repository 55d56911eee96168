use aoc_core::runner::{Part, Solver};

use crate::support::answer;

#[test]
fn jumping_agrees_with_the_four_rules_at_any_width() {
    let mut rng = fastrand::Rng::with_seed(18);
    for width in (1..140).chain([300]) {
        let first: String = (0..width).map(|_| if rng.bool() { '^' } else { '.' }).collect();
        let (rows, mut row, mut safe) = (rng.usize(..700), first.clone(), 0);
        for _ in 0..rows {
            safe += row.matches('.').count();
            let tile = |parents: &[u8]| {
                if [&b"^^."[..], b".^^", b"^..", b"..^"].contains(&parents) { '^' } else { '.' }
            };
            row = format!(".{row}.").as_bytes().windows(3).map(tile).collect();
        }
        for solver in
            Solver::instruction_sets().into_iter().map(|(name, _)| name).chain(["reference"])
        {
            assert_eq!(
                answer(18, Part::One, &first, &["--rows", &rows.to_string(), "--solver", solver]),
                Some(safe),
                "{rows} of {first}"
            );
        }
    }
}
