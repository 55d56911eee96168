//! # [Scrambled Letters and Hash](https://adventofcode.com/2016/day/21)
//!
//! A list of operations swaps, rotates, reverses and moves the letters of a password. Part 1
//! scrambles a password with them. Part 2 wants the password that scrambles to a given one.
//!
//! For part 2 we undo the operations, from the last to the first. A swap or a reversal undoes
//! itself, a rotation is undone by one the other way, and a move by moving the letter back.
//!
//! The hard one is the rotation based on a letter. It goes right by the letter's position plus 1,
//! or plus 2 from position 4 on. To undo it we need the position before, but we see only the one
//! after:
//!
//! ```text
//! position before   0 1 2 3 4 5 6 7
//! steps             1 2 3 4 6 7 8 9
//! position after    1 3 5 7 2 4 6 0    in a password of eight letters
//! ```
//!
//! So we try every rotation of the password, and keep the one that the operation turns into what we
//! have. That inverts the step by brute force, and needs no formula. With eight letters there is
//! always just one, as no number stands twice in the last row. `general.rs` is for other lengths.

mod general;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

day! {
    day: 21,
    title: "Scrambled Letters and Hash",
    samples: "../samples/day21.toml",
    params: {
        /// What part 1 scrambles.
        password: String = "abcdefgh".into(),
        /// What part 2 unscrambles.
        scrambled: String = "fbgdceah".into(),
    },
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

#[derive(Clone, Copy)]
enum Operation {
    SwapPositions(usize, usize),
    SwapLetters(u8, u8),
    RotateLeft(usize),
    RotateRight(usize),
    RotateByLetter(u8),
    Reverse(usize, usize),
    Move(usize, usize),
}

struct Step<'a> {
    operation: Operation,
    /// Its line of the input, for an error to point at.
    line: &'a str,
}

type Password = Vec<u8>;

fn parse(text: &str) -> Result<Vec<Step<'_>>> {
    parse::lines(text, |line| {
        let source = line.rest().lines().next().unwrap_or_default();
        Ok(Step { line: source, operation: read_operation(line)? })
    })
}

fn read_operation(line: &mut Scanner) -> Result<Operation> {
    if line.eat("swap position") {
        let [a, b] = line.integers("with position")?;
        Ok(Operation::SwapPositions(a, b))
    } else if line.eat("swap letter") {
        let first = read_letter(line)?;
        line.expect("with letter")?;
        Ok(Operation::SwapLetters(first, read_letter(line)?))
    } else if line.eat("rotate left") {
        Ok(Operation::RotateLeft(read_steps(line)?))
    } else if line.eat("rotate right") {
        Ok(Operation::RotateRight(read_steps(line)?))
    } else if line.eat("rotate based on position of letter") {
        Ok(Operation::RotateByLetter(read_letter(line)?))
    } else if line.eat("reverse positions") {
        let [a, b]: [usize; 2] = line.integers("through")?;
        Ok(Operation::Reverse(a.min(b), a.max(b)))
    } else if line.eat("move position") {
        let [from, to] = line.integers("to position")?;
        Ok(Operation::Move(from, to))
    } else {
        Err(line.error("expected an operation: a swap, a rotation, a reversal or a move"))
    }
}

fn read_letter(line: &mut Scanner) -> Result<u8> {
    line.symbol("a letter", |letter| letter.is_ascii_alphabetic().then_some(letter))
}

fn read_steps(line: &mut Scanner) -> Result<usize> {
    let steps = line.integer()?;
    line.one_of(["steps", "step"])?;
    Ok(steps)
}

fn part1(steps: &[Step], params: &Params) -> Result<String> {
    let mut password = checked_password(&params.password, steps)?;
    for step in steps {
        step.operation.apply(&mut password);
        debugln!("{} after {}", password.escape_ascii(), step.line);
    }
    Ok(String::from_utf8(password)?)
}

fn part2(steps: &[Step], params: &Params) -> Result<String> {
    let mut password = checked_password(&params.scrambled, steps)?;
    if password.len() != 8 {
        return general::unscramble(steps, password);
    }

    for step in steps.iter().rev() {
        step.operation.undo(&mut password);
        debugln!("{} before {}", password.escape_ascii(), step.line);
    }
    Ok(String::from_utf8(password)?)
}

impl Operation {
    fn apply(self, password: &mut Password) {
        let length = password.len();
        match self {
            Self::SwapPositions(a, b) => password.swap(a, b),
            Self::SwapLetters(a, b) => {
                let [a, b] = [position_of(a, password), position_of(b, password)];
                password.swap(a, b);
            }
            Self::RotateLeft(steps) => password.rotate_left(steps % length),
            Self::RotateRight(steps) => password.rotate_right(steps % length),
            Self::RotateByLetter(letter) => {
                let position = position_of(letter, password);
                let steps = if position < 4 { position + 1 } else { position + 2 };
                password.rotate_right(steps % length);
            }
            Self::Reverse(first, last) => password[first..=last].reverse(),
            Self::Move(from, to) => {
                let letter = password.remove(from);
                password.insert(to, letter);
            }
        }
    }

    fn undo(self, password: &mut Password) {
        match self {
            Self::SwapPositions(..) | Self::SwapLetters(..) | Self::Reverse(..) => {
                self.apply(password)
            }
            Self::RotateLeft(steps) => Self::RotateRight(steps).apply(password),
            Self::RotateRight(steps) => Self::RotateLeft(steps).apply(password),
            Self::Move(from, to) => Self::Move(to, from).apply(password),
            Self::RotateByLetter(_) => *password = self.rotations_that_lead_to(password).remove(0),
        }
    }

    fn rotations_that_lead_to(self, after: &Password) -> Vec<Password> {
        let mut fitting = Vec::new();
        let mut before = after.clone();
        for _ in 0..after.len() {
            before.rotate_left(1);

            let mut result = before.clone();
            self.apply(&mut result);
            if result == *after {
                fitting.push(before.clone());
            }
        }
        fitting
    }
}

impl Step<'_> {
    /// Checks that the password has the positions or letters that this step names.
    fn check_fit(&self, password: &Password) -> Result<()> {
        let fits = match self.operation {
            Operation::SwapPositions(a, b) | Operation::Reverse(a, b) | Operation::Move(a, b) => {
                a < password.len() && b < password.len()
            }
            Operation::SwapLetters(a, b) => password.contains(&a) && password.contains(&b),
            Operation::RotateByLetter(letter) => password.contains(&letter),
            Operation::RotateLeft(_) | Operation::RotateRight(_) => true,
        };
        ensure!(fits, ParseError::at(self.line, "the password has no such position or letter"));
        Ok(())
    }
}

fn position_of(letter: u8, password: &Password) -> usize {
    password.iter().position(|&other| other == letter).expect("the step fits the password")
}

/// The password, once it is known that every step can be carried out on it.
fn checked_password(text: &str, steps: &[Step]) -> Result<Password> {
    let letters: HashSet<u8> = text.bytes().filter(u8::is_ascii_alphabetic).collect();
    let is_sound = !text.is_empty() && letters.len() == text.len();
    ensure!(is_sound, "a password is letters that all differ");

    let password = Password::from(text);
    steps.iter().try_for_each(|step| step.check_fit(&password))?;
    Ok(password)
}
