use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

fn by_the_four_rules(above: &[u8]) -> char {
    if [&b"^^."[..], b".^^", b"^..", b"..^"].contains(&above) { '^' } else { '.' }
}

#[test]
fn both_solvers_agree_with_the_four_rules_at_any_width() {
    let mut rng = Rng::new(18);
    for width in (1..140).chain([300]) {
        let first = rng.text(width, ".^");
        let rows = rng.range(0..700);

        let mut row = first.clone();
        let mut safe = 0;
        for _ in 0..rows {
            safe += row.matches('.').count();
            row = format!(".{row}.").as_bytes().windows(3).map(by_the_four_rules).collect();
        }
        let answer = DAY.test_answer(Part::One, &first, &[&format!("--rows={rows}")]);
        assert_eq!(answer, Some(safe), "{rows} of {first}");
    }
}
