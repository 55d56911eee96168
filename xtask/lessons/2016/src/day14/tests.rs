use aoc_core::generate::{LETTERS, Rng};
use aoc_core::runner::Part;

use super::*;

/// A test's answer is one on which the solvers agree, on each instruction set and any threads.
fn agree(salts: usize, stretches: u16) {
    let mut rng = Rng::new(14);
    let flag = format!("--stretches={stretches}");
    for length in [8, 52, 1, 60, 130].into_iter().cycle().take(salts) {
        let salt = rng.text(length, LETTERS);
        for part in Part::BOTH {
            assert!(DAY.test_answer::<usize>(part, &salt, &[&flag]).is_some(), "{salt}");
        }
    }
}

#[test]
fn solvers_agree_on_short_chains() {
    agree(5, 2);
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn long_agreement_on_short_chains() {
    agree(1000, 1);
}
