//! Part 2 undoes the operations from the last to the first.
//!
//! All but one are plain to undo. To undo a rotation by a letter, try each place that the letter
//! could have come from. With eight letters exactly one fits. At other lengths none or two may, so
//! every candidate is kept, and there must be one at the end.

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
}

const MOST_CANDIDATES: usize = 10_000;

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

fn parse<'a>(text: &'a str, _: &Params) -> Result<Vec<(&'a str, Operation)>> {
    let verbs = [
        "swap position",
        "swap letter",
        "rotate left",
        "rotate right",
        "rotate based on position of letter",
        "reverse positions",
        "move position",
    ];
    parse::lines(text, |line| {
        let letter = |line: &mut Scanner| {
            line.symbol("a letter", |letter| letter.is_ascii_alphabetic().then_some(letter))
        };
        let steps = |line: &mut Scanner| {
            line.integer().and_then(|steps| line.one_of(["steps", "step"]).map(|_| steps))
        };
        let source = line.rest();
        let operation = match line.one_of(verbs)? {
            0 => line.integers("with position").map(|[a, b]| Operation::SwapPositions(a, b))?,
            1 => Operation::SwapLetters(
                letter(line)?,
                line.expect("with letter").and_then(|()| letter(line))?,
            ),
            2 => Operation::RotateLeft(steps(line)?),
            3 => Operation::RotateRight(steps(line)?),
            4 => Operation::RotateByLetter(letter(line)?),
            5 => line
                .integers("through")
                .map(|[a, b]: [usize; 2]| Operation::Reverse(a.min(b), a.max(b)))?,
            _ => line.integers("to position").map(|[a, b]| Operation::Move(a, b))?,
        };
        Ok((source, operation))
    })
}

fn part1(operations: &[(&str, Operation)], params: &Params) -> Result<String> {
    let mut password = distinct_letters(&params.password)?;
    for &(source, operation) in operations {
        apply(operation, &mut password).ok_or_else(|| misfit(source))?;
    }
    Ok(String::from_utf8(password)?)
}

fn part2(operations: &[(&str, Operation)], params: &Params) -> Result<String> {
    let mut candidates = vec![distinct_letters(&params.scrambled)?];
    for &(source, operation) in operations.iter().rev() {
        let undoing = match operation {
            Operation::RotateLeft(steps) => Operation::RotateRight(steps),
            Operation::RotateRight(steps) => Operation::RotateLeft(steps),
            Operation::Move(from, to) => Operation::Move(to, from),
            Operation::RotateByLetter(letter) => {
                let each = candidates.iter().map(|after| rotated_back(letter, after));
                candidates =
                    each.collect::<Option<Vec<_>>>().ok_or_else(|| misfit(source))?.concat();
                parse::at_most(MOST_CANDIDATES, "passwords that fit", candidates.len(), source)?;
                continue;
            }
            own_inverse => own_inverse,
        };
        candidates
            .iter_mut()
            .try_for_each(|password| apply(undoing, password))
            .ok_or_else(|| misfit(source))?;
    }
    ensure!(
        candidates.len() == 1,
        "{} passwords scramble to {}, and not one",
        candidates.len(),
        params.scrambled
    );
    Ok(String::from_utf8(candidates.remove(0))?)
}

/// `None` if the password lacks a position or a letter that the operation names.
fn apply(operation: Operation, password: &mut [u8]) -> Option<()> {
    let length = password.len();
    match operation {
        Operation::SwapPositions(a, b) => (a.max(b) < length).then(|| password.swap(a, b))?,
        Operation::SwapLetters(a, b) => {
            password.swap(place_of(a, password)?, place_of(b, password)?)
        }
        Operation::RotateLeft(steps) => password.rotate_left(steps % length),
        Operation::RotateRight(steps) => password.rotate_right(steps % length),
        Operation::RotateByLetter(letter) => {
            password.rotate_right(steps_from(place_of(letter, password)?) % length)
        }
        Operation::Reverse(first, last) => password.get_mut(first..=last)?.reverse(),
        Operation::Move(from, to) if from < to => password.get_mut(from..=to)?.rotate_left(1),
        Operation::Move(from, to) => password.get_mut(to..=from)?.rotate_right(1),
    }
    Some(())
}

/// Each password that a rotation by `letter` turns into `after`.
fn rotated_back(letter: u8, after: &[u8]) -> Option<Vec<Vec<u8>>> {
    let (now, length) = (place_of(letter, after)?, after.len());
    let fitting = (0..length).filter(|&before| (before + steps_from(before)) % length == now);
    let halves = fitting.map(|before| after.split_at(steps_from(before) % length));
    Some(halves.map(|(front, back)| [back, front].concat()).collect())
}

fn steps_from(place: usize) -> usize {
    1 + place + usize::from(place >= 4)
}

fn place_of(letter: u8, password: &[u8]) -> Option<usize> {
    password.iter().position(|&other| other == letter)
}

fn distinct_letters(password: &str) -> Result<Vec<u8>> {
    let is_first = |(place, letter): (usize, u8)| {
        letter.is_ascii_alphabetic() && place_of(letter, password.as_bytes()) == Some(place)
    };
    ensure!(
        !password.is_empty() && password.bytes().enumerate().all(is_first),
        "a password is letters that all differ"
    );
    Ok(password.into())
}

fn misfit(source: &str) -> ParseError {
    ParseError::at(source, "the password has no such position or letter")
}
