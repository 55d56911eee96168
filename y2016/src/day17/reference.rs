//! The solver to read first: a walk over the tree of paths, with the `md-5` crate.

use aoc_core::prelude::*;
use md5::{Digest, Md5};

use super::model::{DOORS, PATH_LIMIT};
use super::{Floor, LimitReached, Passcode};

/// The first four hex digits of a hash.
pub(super) fn hash_prefix(hasher: Md5) -> [u8; 4] {
    let hash = hasher.finalize();
    [hash[0] >> 4, hash[0] & 0xf, hash[1] >> 4, hash[1] & 0xf]
}

/// The doors of `room` that a hash opens. The outer walls have none, and a path ends in the vault.
pub(super) fn open_doors(
    floor: Floor,
    room: Point,
    prefix: [u8; 4],
) -> impl Iterator<Item = Direction> {
    let open =
        DOORS.into_iter().zip(prefix).filter(|&(_, digit)| digit >= 0xb).map(|(door, _)| door);
    open.filter(move |&door| room != floor.vault() && floor.contains(room + door))
}

/// The shortest path, or `None` if none reaches the vault. Ties go by the order U, D, L, R.
pub fn shortest_path(
    passcode: &Passcode,
    floor: Floor,
) -> Result<Option<Vec<Direction>>, LimitReached> {
    let start = Md5::new_with_prefix(passcode.as_str());
    let longer = |(room, path): &(Point, Vec<Direction>)| {
        let letters: String = path.iter().map(|door| door.letter()).collect();
        let doors = open_doors(floor, *room, hash_prefix(start.clone().chain_update(letters)));
        doors.map(|door| (*room + door, [path, &[door][..]].concat())).collect::<Vec<_>>()
    };
    for (tried, (room, path)) in
        tree::breadth_first([(Point::ORIGIN, Vec::new())], longer).enumerate()
    {
        if tried == PATH_LIMIT {
            return Err(LimitReached);
        } else if room == floor.vault() {
            return Ok(Some(path));
        }
    }
    Ok(None)
}

/// The length of the longest path, or `None` if none reaches the vault.
pub fn longest_path(passcode: &Passcode, floor: Floor) -> Result<Option<usize>, LimitReached> {
    let mut longest = None;
    for (tried, (room, length)) in paths(passcode, floor).enumerate() {
        if tried == PATH_LIMIT {
            return Err(LimitReached);
        } else if room == floor.vault() {
            longest = longest.max(Some(length));
        }
    }
    Ok(longest)
}

/// The last room and the length of every path, depth first. It need not end.
pub(super) fn paths(passcode: &Passcode, floor: Floor) -> impl Iterator<Item = (Point, usize)> {
    // These paths grow to hundreds of moves, so each carries its hasher and not its letters.
    let longer = move |&(room, length, ref hasher): &(Point, usize, Md5)| {
        let hasher = hasher.clone();
        open_doors(floor, room, hash_prefix(hasher.clone())).map(move |door| {
            (room + door, length + 1, hasher.clone().chain_update([door.letter() as u8]))
        })
    };
    let start = (Point::ORIGIN, 0, Md5::new_with_prefix(passcode.as_str()));
    tree::depth_first([start], longer).map(|(room, length, _)| (room, length))
}
