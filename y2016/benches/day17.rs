//! Day 17, side by side with a depth-first search that clones the `md-5` hasher at each step.
//!
//! Every run starts from the text, solves both parts, and has its answers checked.

use aoc_common::bench::{self, Race};
use aoc_core::runner::Solver;
use md5::{Digest, Md5};
use y2016::day17::{Floor, longest_path, parse, shortest_path};

type Answers = (Option<Vec<u8>>, Option<usize>);

fn main() {
    let own = bench::own_input(2016, 17).map(|text| ("your input".to_owned(), text));
    for (name, text) in
        own.into_iter().chain(look_alikes().take(2).map(|text| (text.clone(), text)))
    {
        let (mut race, text) = (Race::new(format!("day 17, {name}")), &text);
        race.add("cloned md-5", || Baseline::solve(text).answers);
        race.add("reference", || solve(text, Solver::Reference));
        for (name, solver) in Solver::instruction_sets() {
            race.add(name, move || solve(text, solver));
        }
        race.run();
    }
}

/// One walk gives both parts.
#[derive(Default)]
struct Baseline {
    path: Vec<u8>,
    answers: Answers,
    hashes: usize,
}

impl Baseline {
    fn solve(text: &str) -> Self {
        let mut baseline = Self::default();
        baseline.explore(Md5::new_with_prefix(text.trim()), 0, 0);
        baseline
    }

    fn explore(&mut self, hasher: Md5, x: i8, y: i8) {
        if (x, y) == (3, 3) {
            let (shortest, longest) = &mut self.answers;
            if shortest.as_ref().is_none_or(|path| path.len() > self.path.len()) {
                *shortest = Some(self.path.clone());
            }
            *longest = Some(self.path.len()).max(*longest);
            return;
        }
        self.hashes += 1;
        let hash = hasher.clone().finalize();
        let doors = [
            (hash[0] >> 4, b'U', x, y - 1),
            (hash[0] & 15, b'D', x, y + 1),
            (hash[1] >> 4, b'L', x - 1, y),
            (hash[1] & 15, b'R', x + 1, y),
        ];
        for (digit, letter, x, y) in doors {
            if digit > 10 && (0..4).contains(&x) && (0..4).contains(&y) {
                self.path.push(letter);
                self.explore(hasher.clone().chain_update([letter]), x, y);
                self.path.pop();
            }
        }
    }
}

fn solve(text: &str, solver: Solver) -> Answers {
    let (passcode, floor) = (parse(text).expect("the input is a passcode"), Floor::default());
    let shortest = shortest_path(&passcode, floor, solver).expect("within the limit");
    let letters = shortest.map(|path| path.into_iter().map(|door| door.letter() as u8).collect());
    (letters, longest_path(&passcode, floor, solver).expect("within the limit"))
}

/// Seeded passcodes whose trees are as large as real ones.
fn look_alikes() -> impl Iterator<Item = String> {
    let mut rng = fastrand::Rng::with_seed(2016);
    let passcodes =
        std::iter::repeat_with(move || (0..8).map(|_| rng.lowercase()).collect::<String>());
    passcodes.filter(|text| (34_000..=43_000).contains(&Baseline::solve(text).hashes))
}
