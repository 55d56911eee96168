use aoc_core::generate::{Rng, Scale};

use super::*;

/// Tries both values of every unknown spring.
fn by_trial(springs: &str, groups: &[usize]) -> u128 {
    if springs.contains('?') {
        return [".", "#"]
            .iter()
            .map(|guess| by_trial(&springs.replacen('?', guess, 1), groups))
            .sum();
    }
    let sizes = springs.split('.').map(str::len).filter(|&size| size > 0);
    sizes.eq(groups.iter().copied()).into()
}

#[test]
fn counts_agree_with_trial_even_where_the_groups_do_not_fit() {
    let mut rng = Rng::new(12);
    let rows = generate::input(&mut rng, Scale::REAL);
    let rows: Vec<(&str, &str)> = rows.lines().filter_map(|row| row.split_once(' ')).collect();

    for (index, &(springs, own_groups)) in rows.iter().enumerate() {
        // Every other row gets another's groups, which seldom fit.
        let groups = if index % 2 == 0 { own_groups } else { rng.pick(&rows).1 };
        let [folded, unfolded] = DAY.test_answers::<u128>(&format!("{springs} {groups}"));
        assert!(unfolded.is_some());
        if springs.matches('?').count() <= 9 {
            assert_eq!(
                folded,
                Some(by_trial(springs, &numbers(groups).unwrap())),
                "{springs} {groups}"
            );
        }
    }
}

#[test]
fn a_count_past_128_bits_is_an_error() {
    assert_eq!(DAY.test_answers(&format!("{} 1,1,1,1", "?".repeat(200))), [Some(60_862_165), None]);
}
