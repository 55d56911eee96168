//! The vector solver: breadth-first, with one path in each lane of MD5.
//!
//! **The idea.** All paths of a level have one length, so they share their padding and can be
//! hashed side by side. A path is never spelt out again: its lane carries MD5's state after the
//! finished blocks, and the words of the unfinished one. A path takes its first open door in its
//! own lane. Only the paths through further doors are copied, into the lanes of dead ends.
//!
//! **Why it is exact.** The lanes compute true MD5, less the last steps, which the first word of
//! the hash does not depend on. Every open door makes exactly one lane of the next level, and the
//! frontier grows as it must, so the whole tree is walked. The first level with a path in the
//! vault is part 1, and the last is part 2. Lanes are in no order, so ties are compared in full.

mod frontier;

use aoc_core::prelude::*;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use self::frontier::Frontier;
use super::model::{DOORS, PATH_LIMIT};
use super::{Floor, LimitReached, Passcode};
use lessons_2016::md5::Lanes;

pub(super) fn shortest_path(
    level: Level,
    passcode: &Passcode,
    floor: Floor,
) -> Result<Option<Vec<Direction>>, LimitReached> {
    let mut history = History::default();
    walk_on(level, passcode, floor, Some(&mut history))?;
    Ok(history.first_arrival())
}

pub(super) fn longest_path(
    level: Level,
    passcode: &Passcode,
    floor: Floor,
) -> Result<Option<usize>, LimitReached> {
    walk_on(level, passcode, floor, None)
}

fn walk_on(
    level: Level,
    passcode: &Passcode,
    floor: Floor,
    history: Option<&mut History>,
) -> Result<Option<usize>, LimitReached> {
    #[inline(always)]
    fn native<S: Simd>(
        simd: S,
        passcode: &Passcode,
        floor: Floor,
        history: Option<&mut History>,
    ) -> Result<Option<usize>, LimitReached> {
        walk::<S, S::u32s>(simd, passcode, floor, history)
    }
    dispatch!(level, simd => native(simd, passcode, floor, history))
}

/// The length of the longest path to the vault. With a `history` to fill, it stops at the shortest.
#[inline(always)]
fn walk<S: Simd, V: Lanes<S>>(
    simd: S,
    passcode: &Passcode,
    floor: Floor,
    mut history: Option<&mut History>,
) -> Result<Option<usize>, LimitReached> {
    let mut frontier = Frontier::<S, V>::new(simd, passcode, floor);
    let (mut longest, mut length, mut tried) = (None, 0, 0);
    while frontier.len() > 0 {
        tried += frontier.len();
        if tried > PATH_LIMIT {
            return Err(LimitReached);
        }
        if frontier.open_doors() {
            longest = Some(length);
            if let Some(history) = history {
                history.arrivals = frontier.tags_in_the_vault();
                break;
            }
        }
        frontier.fork();
        if let Some(history) = &mut history {
            frontier.retag(|parent, door| history.add(parent, door));
        }
        frontier.step();
        length += 1;
    }
    Ok(longest)
}

/// The moves of every path so far, since lanes forget them. A path's tag is its place here, from 1.
#[derive(Default)]
struct History {
    moves: Vec<(u32, Direction)>,
    arrivals: Vec<u32>,
}

impl History {
    fn add(&mut self, parent: u32, door: Direction) -> u32 {
        self.moves.push((parent, door));
        self.moves.len() as u32
    }

    fn path(&self, tag: u32) -> Vec<Direction> {
        let last_move = |tag: u32| tag.checked_sub(1).map(|place| self.moves[place as usize]);
        let backwards = std::iter::successors(last_move(tag), |&(parent, _)| last_move(parent));
        let mut path: Vec<Direction> = backwards.map(|(_, door)| door).collect();
        path.reverse();
        path
    }

    fn first_arrival(&self) -> Option<Vec<Direction>> {
        let rank = |door: &Direction| DOORS.iter().position(|known| known == door);
        let paths = self.arrivals.iter().map(|&tag| self.path(tag));
        paths.min_by(|a, b| a.iter().map(rank).cmp(b.iter().map(rank)))
    }
}

#[cfg(test)]
mod tests {
    use aoc_core::runner::Solver;
    use fearless_simd::u32x16;

    use super::*;
    use crate::day17::reference;

    /// AVX-512's lane count, on whatever CPU runs the tests.
    #[test]
    fn sixteen_lanes_agree_with_the_reference() {
        let Solver::Vector(level) = Solver::default() else {
            panic!("the default is a vector solver")
        };
        #[inline(always)]
        fn wide<S: Simd>(
            simd: S,
            passcode: &Passcode,
            history: Option<&mut History>,
        ) -> Option<usize> {
            walk::<S, u32x16<S>>(simd, passcode, Floor::default(), history).unwrap()
        }
        for text in ["ihgpwlah", "kglvqrro", "ulqzkmiv", "hijkl"] {
            let passcode = Passcode::parse(text).unwrap();
            let mut history = History::default();
            let [_, longest] = [Some(&mut history), None]
                .map(|history| dispatch!(level, simd => wide(simd, &passcode, history)));
            assert_eq!(Ok(longest), reference::longest_path(&passcode, Floor::default()));
            assert_eq!(
                Ok(history.first_arrival()),
                reference::shortest_path(&passcode, Floor::default())
            );
        }
    }
}
