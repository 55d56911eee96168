use aoc_core::runner::Part;

use super::*;

/// Asking for two zeros in place of five gives each batch some 40 hits to agree on.
#[test]
fn batches_agree_with_the_md5_crate_at_every_length() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (length, first) in
        (1..=135).chain([1024]).zip([0, 10_000, 990_000, 12_340_000, 70_000].into_iter().cycle())
    {
        let id: String = (0..length).map(|_| rng.lowercase()).collect();
        let hashes =
            (first..first + lanes::BATCH).map(|index| (index, Md5::digest(format!("{id}{index}"))));
        let hits = hashes
            .filter(|(_, hash)| hash[0] == 0)
            .map(|(index, hash)| (index, [hash[2] & 15, hash[3] >> 4]));
        let expected: Vec<(usize, Hit)> = hits.collect();
        assert!(!expected.is_empty());
        for (name, solver) in Solver::instruction_sets() {
            let Solver::Vector(level) = solver else { panic!("{name} is a vector solver") };
            assert_eq!(lanes::matching(level, &id, first, 0xff), expected, "{name} on {id}");
        }
    }
}

#[test]
fn the_reference_finds_the_examples_first_hit() {
    assert_eq!([3_231_928, 3_231_929].map(|index| reference("abc", index)), [None, Some([1, 5])]);
}

#[test]
#[ignore = "takes a minute; run it with --release"]
fn long_agreement() {
    for id in ["abc".into(), "qwertyui".into(), "z".repeat(53)] {
        let solve = |flag| {
            let parts = crate::YEAR.solve(5, &id, &Part::BOTH, &[flag]).unwrap();
            parts.into_iter().map(Result::unwrap).collect::<Vec<_>>()
        };
        let expected = solve("--solver=reference");
        assert!(
            ["--threads=1", "--threads=2", "--threads=7"]
                .into_iter()
                .all(|flag| solve(flag) == expected),
            "{id}"
        );
    }
}
