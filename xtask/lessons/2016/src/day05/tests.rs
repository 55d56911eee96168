use aoc_core::generate::{LETTERS, Rng};
use aoc_core::runner::{Part, Solver};

use super::fast::lanes;
use super::*;

/// Asking for two zeros in place of five gives each batch some 40 hashes to agree on.
#[test]
fn batches_agree_with_the_md5_crate_at_every_length() {
    let mut rng = Rng::new(5);
    let firsts = [0, 10_000, 990_000, 12_340_000, 70_000].into_iter().cycle();
    for (length, first) in (1..=135).chain([LONGEST_ID]).zip(firsts) {
        let id = rng.text(length, LETTERS);

        let mut expected = Vec::new();
        for index in first..first + lanes::BATCH {
            let hash = Md5::digest(format!("{id}{index}"));
            if hash[0] == 0 {
                expected.push((index, Interesting { sixth: hash[2] % 16, seventh: hash[3] / 16 }));
            }
        }
        assert!(!expected.is_empty());

        for (name, solver) in Solver::instruction_sets() {
            let Solver::Vector(level) = solver else { panic!("{name} is a vector solver") };
            assert_eq!(lanes::matching(level, &id, first, 0xff), expected, "{name} on {id}");
        }
    }
}

#[test]
fn the_lesson_finds_the_examples_first_hashes() {
    assert_eq!(try_index("abc", 3_231_928), None);
    assert_eq!(try_index("abc", 3_231_929), Some(Interesting { sixth: 1, seventh: 5 }));
    assert_eq!(try_index("abc", 5_017_308), Some(Interesting { sixth: 8, seventh: 15 }));
}

/// The whole example is 14 million hashes, so this tries only those around the interesting ones.
#[test]
fn the_lesson_spells_the_examples_passwords() {
    let interesting = [
        3_231_929, 5_017_308, 5_278_568, 5_357_525, 5_708_769, 6_082_117, 8_036_669, 8_605_828,
        8_609_554, 8_760_605, 9_495_334, 10_767_910, 11_039_607, 12_763_908, 13_666_005,
        13_753_421,
    ];
    let indices = interesting.into_iter().flat_map(|index| index - 1000..index + 1000);
    let hashes = indices.filter_map(|index| try_index("abc", index));

    assert_eq!(password_in_order(hashes.clone()).unwrap(), "18f47a30");
    assert_eq!(password_by_position(hashes.clone()).unwrap(), "05ace8e3");
    assert_eq!(password_in_order(hashes.take(7)), None);
}

/// Of the example's two parts, only this one is short enough to run whole.
#[test]
fn the_lesson_cracks_the_examples_first_door() {
    assert_eq!(part1("abc").unwrap(), "18f47a30");
}

#[test]
#[ignore = "takes a minute; run it with --release"]
fn long_agreement_on_an_id_that_spills_into_a_second_block() {
    for part in Part::BOTH {
        assert!(DAY.test_answer::<String>(part, &"z".repeat(53), &[]).is_some());
    }
}
