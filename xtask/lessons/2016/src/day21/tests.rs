use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

fn operation(rng: &mut Rng, letters: &str) -> String {
    let [a, b] = [(); 2].map(|()| rng.range(0..letters.len()));
    let [x, y] = [a, b].map(|place| &letters[place..=place]);
    match rng.range(0..7) {
        0 => format!("swap position {a} with position {b}"),
        1 => format!("swap letter {x} with letter {y}"),
        2 => format!("rotate left {a} steps\nrotate right 1 step"),
        3 => format!("reverse positions {} through {}", a.min(b), a.max(b)),
        4 => format!("move position {a} to position {b}"),
        _ => format!("rotate based on position of letter {x}"),
    }
}

fn every_password(letters: &str) -> impl Iterator<Item = String> {
    let longer = |word: &String| {
        let unused = letters.chars().filter(|&letter| !word.contains(letter));
        unused.map(|letter| format!("{word}{letter}")).collect::<Vec<_>>()
    };
    tree::depth_first([String::new()], longer).filter(|word| word.len() == letters.len())
}

#[test]
fn unscrambling_agrees_with_scrambling_every_password() {
    let mut rng = Rng::new(21);
    let mut unique = 0;
    for length in [2, 3, 4, 5].repeat(15) {
        let letters = &"abcde"[..length];
        let text = rng.lines(5, |rng| operation(rng, letters));

        let fits = |password: &String| {
            let scrambled = DAY.test_answer::<String>(Part::One, &text, &["--password", password]);
            scrambled.unwrap() == letters
        };
        let fitting: Vec<String> = every_password(letters).filter(fits).collect();
        let expected = fitting.first().filter(|_| fitting.len() == 1);

        let answer = DAY.test_answer::<String>(Part::Two, &text, &["--scrambled", letters]);
        assert_eq!(answer.as_ref(), expected, "{text}");
        unique += usize::from(expected.is_some());
    }
    assert!((10..55).contains(&unique), "{unique}");
}
