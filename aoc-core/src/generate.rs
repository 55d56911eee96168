//! Test inputs from a seed, for the `generator` key of [`day!`](crate::day).
//!
//! A generator's input should be fair: it keeps every promise of the puzzle, so that a program
//! which is right on real inputs is right on it too.
//!
//! ```
//! use aoc_core::generate::{Rng, Scale};
//!
//! fn input(rng: &mut Rng, scale: Scale) -> String {
//!     let depths = scale.count(3, 2000);
//!     rng.lines(depths, |rng| rng.range(100..=999).to_string())
//! }
//!
//! assert_eq!(input(&mut Rng::new(1), Scale::new(1)?), "609\n771\n973\n");
//! assert_eq!(input(&mut Rng::new(1), Scale::REAL).lines().count(), 2000);
//! # anyhow::Ok(())
//! ```

use std::ops::{Bound, RangeBounds};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use crate::grid::Grid;
use crate::{FastSet, Integer};

/// The shape of a day's generator.
pub type Generator = fn(&mut Rng, Scale) -> String;

/// The small letters, as an alphabet for [`Rng::text`].
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// For the `cuts` key of a day whose lines have nothing to do with each other, so that any may go.
pub fn any_lines(_: &str) -> bool {
    true
}

/// How large an input is to be: 1 is a few lines, 100 is like a real input, and 1,000 is ten times that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(usize);

impl Scale {
    /// The size of a real input.
    pub const REAL: Self = Self(100);

    /// It is an error unless `scale` is from 1 to 1,000.
    pub fn new(scale: usize) -> Result<Self> {
        ensure!((1..=1000).contains(&scale), "the scale goes from 1 to 1000");
        Ok(Self(scale))
    }

    /// The number from 1 to 1,000.
    pub fn get(self) -> usize {
        self.0
    }

    /// How many of something there should be, given how many at scale 1 and in a real input.
    ///
    /// It grows slowly at first, so that there are several scales that a person can work by hand.
    pub fn count(self, fewest: usize, real: usize) -> usize {
        if self >= Self::REAL {
            return real * self.0 / 100;
        }
        let steps = self.0 - 1;
        let room = real.saturating_sub(fewest);
        let one_a_step = steps.min(room * steps / 99);
        fewest + one_a_step.max(room * steps * steps / (99 * 99))
    }

    /// Like [`count`](Self::count), for something of which there is never more than in a real input.
    pub fn up_to(self, fewest: usize, real: usize) -> usize {
        self.min(Self::REAL).count(fewest, real)
    }

    /// Like [`count`](Self::count), for the side of a grid, whose area is what grows tenfold.
    pub fn side(self, shortest: usize, real: usize) -> usize {
        self.count(shortest * shortest, real * real).isqrt()
    }
}

impl FromStr for Scale {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.parse().ok().context("the scale is a whole number from 1 to 1000")?)
    }
}

/// Random choices that depend on the seed alone, and are the same on every platform.
///
/// To keep an input so, do not let it depend on the order of a hash map.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// The choices of this seed.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// This is the `SplitMix64` generator.
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    #[track_caller]
    fn between(&mut self, low: i128, high: i128) -> i128 {
        let width = u64::try_from(high - low).expect("a range must have from 1 to 2⁶⁴ numbers");
        low + ((u128::from(self.bits()) * (u128::from(width) + 1)) >> 64) as i128
    }

    /// A number in `range`, such as `1..=6` or `0..n`.
    ///
    /// # Panics
    ///
    /// If the range is empty, lacks an end, or has more than 2⁶⁴ numbers.
    #[track_caller]
    pub fn range<T: Integer>(&mut self, range: impl RangeBounds<T>) -> T {
        let number = match (range.start_bound(), range.end_bound()) {
            (Bound::Included(low), Bound::Included(high)) => {
                self.between(low.widen(), high.widen())
            }
            (Bound::Included(low), Bound::Excluded(end)) => {
                self.between(low.widen(), end.widen() - 1)
            }
            _ => panic!("a range needs both its ends"),
        };
        T::try_from(number).ok().expect("it lies between two numbers of its type")
    }

    /// True once in so many `times`, on average.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.range(0..times) == 0
    }

    /// One of `choices`, which must not be empty.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.range(0..choices.len())].clone()
    }

    /// Puts `items` into any order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
    }

    /// `length` characters from `alphabet`. One that stands there twice comes twice as often.
    pub fn text(&mut self, length: usize, alphabet: &str) -> String {
        let alphabet: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| self.pick(&alphabet)).collect()
    }

    /// `count` different words of `length` characters from `alphabet`.
    ///
    /// # Panics
    ///
    /// If there are not so many.
    pub fn names(&mut self, count: usize, length: usize, alphabet: &str) -> Vec<String> {
        let letters = alphabet.chars().collect::<FastSet<char>>().len();
        assert!(count <= letters.saturating_pow(length as u32), "there are not {count} such names");

        let mut taken = FastSet::default();
        let mut names = Vec::new();
        while names.len() < count {
            let name = self.text(length, alphabet);
            if taken.insert(name.clone()) {
                names.push(name);
            }
        }
        names
    }

    /// A grid of characters from `alphabet`, which is as for [`text`](Self::text).
    pub fn grid(&mut self, width: usize, height: usize, alphabet: &str) -> Grid<char> {
        let alphabet: Vec<char> = alphabet.chars().collect();
        Grid::from_fn(width, height, |_| self.pick(&alphabet))
    }

    /// `count` results of `line`, each with a line end.
    pub fn lines(&mut self, count: usize, mut line: impl FnMut(&mut Self) -> String) -> String {
        let mut text = String::new();
        for _ in 0..count {
            text += &line(self);
            text.push('\n');
        }
        text
    }
}
