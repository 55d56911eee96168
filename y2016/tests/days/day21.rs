use aoc_core::runner::Part;

use crate::support::answer;

#[test]
fn unscrambling_agrees_with_scrambling_every_password() {
    let (mut rng, mut unique) = (fastrand::Rng::with_seed(21), 0);
    for length in [2, 3, 4, 5].repeat(15) {
        let letters = &"abcde"[..length];
        let operation = |_| {
            let [a, b] = [(); 2].map(|()| rng.usize(..length));
            let [x, y] = [a, b].map(|place| &letters[place..=place]);
            match rng.u8(..7) {
                0 => format!("swap position {a} with position {b}\n"),
                1 => format!("swap letter {x} with letter {y}\n"),
                2 => format!("rotate left {a} steps\nrotate right 1 step\n"),
                3 => format!("reverse positions {} through {}\n", a.min(b), a.max(b)),
                4 => format!("move position {a} to position {b}\n"),
                _ => format!("rotate based on position of letter {x}\n"),
            }
        };
        let text: String = (0..5).map(operation).collect();
        let longer = |word: &String| {
            Vec::from_iter(
                letters.chars().filter(|&c| !word.contains(c)).map(|c| format!("{word}{c}")),
            )
        };
        let passwords = aoc_core::search::tree::depth_first([String::new()], longer)
            .filter(|word| word.len() == length);
        let scrambled = |password: &str| {
            answer::<String>(21, Part::One, &text, &["--password", password]).unwrap()
        };
        let fitting: Vec<String> =
            passwords.filter(|password| scrambled(password) == letters).collect();
        let expected = fitting.first().filter(|_| fitting.len() == 1);
        assert_eq!(
            answer::<String>(21, Part::Two, &text, &["--scrambled", letters]).as_ref(),
            expected,
            "{text}"
        );
        unique += usize::from(expected.is_some());
    }
    assert!((10..55).contains(&unique), "{unique}");
}
