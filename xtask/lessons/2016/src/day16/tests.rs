use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

#[test]
fn counting_ones_agrees_with_filling_the_disk() {
    let mut rng = Rng::new(16);
    for _ in 0..500 {
        let length = rng.range(1..20);
        let text = rng.text(length, "01");
        let disk = rng.range(1..40_usize) << rng.range(1..8_u8);

        let mut data: Vec<bool> = text.chars().map(|digit| digit == '1').collect();
        while data.len() < disk {
            let flipped: Vec<bool> = data.iter().rev().map(|one| !one).collect();
            data.push(false);
            data.extend(flipped);
        }
        data.truncate(disk);
        while data.len().is_multiple_of(2) {
            data = data.chunks(2).map(|pair| pair[0] == pair[1]).collect();
        }

        let expected: String = data.iter().map(|&one| if one { '1' } else { '0' }).collect();
        let answer = DAY.test_answer(Part::One, &text, &[&format!("--first-disk={disk}")]);
        assert_eq!(answer, Some(expected), "{text} on {disk}");
    }
}

#[test]
fn a_disk_may_be_as_long_as_64_bits_allow() {
    let flag = format!("--first-disk={}", 15_u64 << 60);
    assert_eq!(DAY.answer_with(Part::One, "110", &[&flag]).unwrap().len(), 15);
}
