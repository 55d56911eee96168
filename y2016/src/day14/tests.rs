use aoc_core::runner::Part;

use super::*;

fn agree(salts: usize, stretches: u16) {
    let mut rng = fastrand::Rng::with_seed(14);
    for length in [8, 52, 1, 60, 130].into_iter().cycle().take(salts) {
        let salt: String = (0..length).map(|_| rng.lowercase()).collect();
        let expected =
            [0, stretches].map(|stretches| reference(&salt, stretches).unwrap().to_string());
        for ((name, _), threads) in Solver::instruction_sets().into_iter().zip([5, 1, 2, 3]) {
            let flags = [
                format!("--solver={name}"),
                format!("--threads={threads}"),
                format!("--stretches={stretches}"),
            ];
            let parts =
                crate::YEAR.solve(14, &salt, &Part::BOTH, &flags.each_ref().map(String::as_str));
            assert!(
                parts.unwrap().into_iter().map(Result::unwrap).eq(expected.clone()),
                "{flags:?} on {salt}"
            );
        }
    }
}

#[test]
fn solvers_agree_on_short_chains() {
    agree(15, 2);
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn long_agreement() {
    agree(1000, 1);
    agree(3, 2016);
}
