use std::collections::HashMap;

use fastrand::Rng;

use crate::look_alike;
use crate::support::answers;

fn count(springs: &[u8], groups: &[usize], memo: &mut HashMap<(usize, usize), u64>) -> u64 {
    let Some((&size, later)) = groups.split_first() else {
        return u64::from(!springs.contains(&b'#'));
    };
    if springs.len() <= size {
        return 0;
    }
    if let Some(&known) = memo.get(&(springs.len(), groups.len())) {
        return known;
    }
    let skipped = if springs[0] == b'#' { 0 } else { count(&springs[1..], groups, memo) };
    let fits = !springs[..size].contains(&b'.') && springs[size] != b'#';
    let all = skipped + if fits { count(&springs[size + 1..], later, memo) } else { 0 };
    memo.insert((springs.len(), groups.len()), all);
    all
}

#[test]
fn counts_agree_with_recursion() {
    let mut rng = Rng::with_seed(12);
    for round in 0..2000 {
        let (first, second) = (look_alike::springs(&mut rng, 1), look_alike::springs(&mut rng, 1));
        // Every other row gets another's groups, which seldom fit.
        let springs = first.split(' ').next().unwrap();
        let groups = [&first, &second][round % 2].split(' ').nth(1).unwrap();
        let sizes = aoc_core::parse::numbers(groups).unwrap();
        let expected = [1, 5].map(|copies| {
            let unfolded = vec![springs; copies].join("?") + ".";
            Some(count(unfolded.as_bytes(), &sizes.repeat(copies), &mut HashMap::new()))
        });
        assert_eq!(answers(12, &format!("{springs} {groups}")), expected, "{springs} {groups}");
    }
}

#[test]
fn a_count_past_64_bits_is_an_error() {
    assert_eq!(answers(12, &format!("{} 1,1,1,1", "?".repeat(200))), [Some(60_862_165_u64), None]);
}
