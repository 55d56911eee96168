use fastrand::Rng;

use super::*;

/// Works on the words of the text. Gives the registers, if it ends soon.
fn plainly(text: &str, mut registers: Registers) -> Option<Registers> {
    let mut program: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let mut at = 0_i64;
    for _ in 0..3000 {
        let Some(words) = program.get(at as usize).cloned() else {
            return Some(registers);
        };
        let register = |n: usize| "abcd".find(words[n]);
        let [x, y] = [1, words.len() - 1]
            .map(|n| register(n).map_or_else(|| words[n].parse().unwrap(), |r| registers[r]));
        match (words[0], register(words.len() - 1)) {
            ("cpy", Some(to)) => registers[to] = x,
            ("inc", Some(to)) => registers[to] += 1,
            ("dec", Some(to)) => registers[to] -= 1,
            ("jnz", _) if x != 0 => at += y - 1,
            ("tgl", _) => {
                if let Some(target) = program.get_mut((at + x) as usize) {
                    target[0] = match target[0] {
                        "inc" => "dec",
                        "jnz" => "cpy",
                        "cpy" => "jnz",
                        _ => "inc",
                    };
                }
            }
            _ => {}
        }
        at += 1;
    }
    None
}

/// Loops and single instructions, whose registers may clash, and that jump and toggle into each other.
fn program(rng: &mut Rng) -> String {
    let pieces = [
        "± X;± Y;jnz Y -2",
        "± Y;± X;jnz Y -2",
        "cpy ? Y;± X;dec Y;jnz Y -2;± Z;jnz Z -5",
        "cpy ? X",
        "cpy ? ?",
        "tgl ?",
        "jnz ? ?",
        "out ?",
    ];
    let mut text = String::new();
    for _ in 0..rng.usize(1..6) {
        let [x, y, z] = [(); 3].map(|()| rng.char('a'..='d').to_string());
        for c in rng.choice(pieces).unwrap().chars().chain([';']) {
            text += &match c {
                'X' => x.clone(),
                'Y' => y.clone(),
                'Z' => z.clone(),
                '?' if rng.bool() => rng.char('a'..='d').into(),
                '?' => rng.i8(-5..9).to_string(),
                '±' => ["inc", "dec", "dec"][rng.usize(..3)].into(),
                ';' => "\n".into(),
                _ => c.into(),
            };
        }
    }
    text
}

#[test]
fn random_programs_agree_with_a_plain_interpreter() {
    let (mut rng, mut toggling, mut looping) = (Rng::with_seed(12), 0, 0);
    for _ in 0..5000 {
        let (text, registers) = (program(&mut rng), [(); 4].map(|()| rng.i64(-2..9)));
        let Some(expected) = plainly(&text, registers) else { continue };
        let program = parse(&text).unwrap();
        let starts_loop = |at| loops::take(&program[at..], &mut [3; 4]).is_some();
        let has_loop = (0..program.len()).any(starts_loop);

        assert_eq!(
            computer::run(&program, registers),
            Some(expected),
            "from {registers:?}:\n{text}"
        );
        looping += usize::from(has_loop);
        toggling += usize::from(has_loop && text.contains("tgl"));
    }
    assert!(looping > 300 && toggling > 60, "{looping}, {toggling}");
}

#[test]
fn huge_loops_take_one_step_and_endless_ones_are_stopped() {
    let finish = |text, registers| computer::run(&parse(text).unwrap(), registers);
    let multiply = "cpy b c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5";
    assert_eq!(finish(multiply, [1, 1 << 30, 0, 1 << 30]), Some([(1 << 60) + 1, 1 << 30, 0, 0]));
    assert_eq!(finish(multiply, [0, 1 << 62, 0, 4]), None);
    assert_eq!(finish("inc a", [i64::MAX; 4]), None);
    assert_eq!(finish("jnz 1 0", [0; 4]), None);
}
