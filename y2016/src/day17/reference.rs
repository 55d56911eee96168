//! The lesson: a walk over the tree of paths, with the `md-5` crate. A `Floor` is the 4 × 4 rooms,
//! and `DOORS` are up, down, left and right.

use aoc_core::prelude::*;
use md5::{Digest, Md5};

use super::model::{DOORS, PATH_LIMIT};
use super::{Floor, LimitReached, Passcode};

/// The shortest path, or `None` if none reaches the vault. Ties go by the order U, D, L, R.
pub fn shortest_path(
    passcode: &Passcode,
    floor: Floor,
) -> Result<Option<Vec<Direction>>, LimitReached> {
    let mut queue = VecDeque::from([(Point::ORIGIN, Vec::<Direction>::new())]);
    let mut tried = 0;

    while let Some((room, moves)) = queue.pop_front() {
        tried += 1;
        if tried > PATH_LIMIT {
            return Err(LimitReached);
        }
        if room == floor.vault() {
            return Ok(Some(moves));
        }

        let mut text = passcode.as_str().to_owned();
        text.extend(moves.iter().map(|door| door.letter()));
        for door in open_doors(floor, room, hash_prefix(Md5::new_with_prefix(text))) {
            let mut longer = moves.clone();
            longer.push(door);
            queue.push_back((room + door, longer));
        }
    }
    Ok(None)
}

/// The length of the longest path, or `None` if none reaches the vault.
pub fn longest_path(passcode: &Passcode, floor: Floor) -> Result<Option<usize>, LimitReached> {
    let mut longest = None;
    for (tried, path) in paths(passcode, floor).enumerate() {
        if tried == PATH_LIMIT {
            return Err(LimitReached);
        }
        if path.room == floor.vault() {
            // `None` counts as less than any length.
            longest = longest.max(Some(path.length));
        }
    }
    Ok(longest)
}

/// A path of part 2. It can have hundreds of moves, and hashing them all again at each step would
/// be slow. So it keeps a hasher that has already been fed the passcode and its letters.
pub(super) struct Path {
    pub room: Point,
    pub length: usize,
    hasher: Md5,
}

/// Every path, depth first.
pub(super) fn paths(passcode: &Passcode, floor: Floor) -> impl Iterator<Item = Path> {
    let hasher = Md5::new_with_prefix(passcode.as_str());
    let start = Path { room: Point::ORIGIN, length: 0, hasher };
    tree::depth_first([start], move |path| path.one_move_longer(floor))
}

impl Path {
    fn one_move_longer(&self, floor: Floor) -> Vec<Self> {
        let mut longer = Vec::new();
        for door in open_doors(floor, self.room, hash_prefix(self.hasher.clone())) {
            let mut hasher = self.hasher.clone();
            hasher.update([door.letter() as u8]);
            longer.push(Self { room: self.room + door, length: self.length + 1, hasher });
        }
        longer
    }
}

/// The first four hex digits of the hash of all that `hasher` has been fed. A byte holds two.
pub(super) fn hash_prefix(hasher: Md5) -> [u8; 4] {
    let hash = hasher.finalize();
    [hash[0] / 16, hash[0] % 16, hash[1] / 16, hash[1] % 16]
}

/// The doors of `room` that a hash opens. The outer walls have none.
pub(super) fn open_doors(floor: Floor, room: Point, prefix: [u8; 4]) -> Vec<Direction> {
    // A path ends in the vault, and cannot pass through it.
    if room == floor.vault() {
        return Vec::new();
    }

    let mut open = Vec::new();
    for (door, digit) in DOORS.into_iter().zip(prefix) {
        if digit >= 0xb && floor.contains(room + door) {
            open.push(door);
        }
    }
    open
}
