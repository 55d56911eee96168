use aoc_core::runner::Part;

use crate::support::answer;

#[test]
fn counting_ones_agrees_with_filling_the_disk() {
    let mut rng = fastrand::Rng::with_seed(16);
    for _ in 0..500 {
        let mut data: Vec<bool> = (0..rng.usize(1..20)).map(|_| rng.bool()).collect();
        let (digits, disk) = (
            |data: &[bool]| String::from_iter(data.iter().map(|&one| if one { '1' } else { '0' })),
            rng.usize(1..40) << rng.u8(1..8),
        );
        let seed = digits(&data);
        while data.len() < disk {
            data =
                [data.clone(), vec![false], data.iter().rev().map(|one| !one).collect()].concat();
        }
        data.truncate(disk);
        while data.len().is_multiple_of(2) {
            data = data.chunks(2).map(|pair| pair[0] == pair[1]).collect();
        }
        assert_eq!(
            answer(16, Part::One, &seed, &[&format!("--first-disk={disk}")]),
            Some(digits(&data)),
            "{seed} on {disk}"
        );
    }
}
