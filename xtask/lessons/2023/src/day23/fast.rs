//! The lesson tries more than a million hikes, and makes 30 million visits to do so.
//!
//! Real slopes never lead in a circle, so in part 1 the longest way on from each junction is worked
//! out once. Part 2 decides one junction after another, as [`frontier`] explains. What is left is
//! measuring the corridors, where a table of each tile's exits replaces the branches.

mod frontier;

use aoc_core::prelude::*;

use super::{END, MOST_JUNCTIONS, START};

pub struct Junction {
    tile: usize,
    corridors: Vec<Corridor>,
}

#[derive(Clone, Copy)]
struct Corridor {
    /// The same from both its ends.
    number: usize,
    to: usize,
    steps: u32,
    is_downhill: bool,
}

/// The junctions that can be reached from the start.
pub fn parse(text: &str) -> Option<Vec<Junction>> {
    let map = ByteGrid::parse(text, b"#.^>v<").ok()?.with_border(b'#');
    let exits = exits(&map);
    let forks = count_forks(&exits);
    let ends = [gap(&map, 0)?, gap(&map, map.height() - 1)?];
    if map.height() == 1 || forks > MOST_JUNCTIONS {
        return None;
    }

    let mut junctions = Vec::from(ends.map(|tile| Junction { tile, corridors: Vec::new() }));
    let mut numbers: FastMap<usize, usize> = ends.into_iter().zip(0..).collect();
    // For each junction, one bit for each way out that has been walked.
    let mut walked = vec![0_u8; forks + 2];
    let mut offsets = [0; 16];
    for way in Direction::ALL {
        offsets[1 << way as u8] = map.step(0, way);
    }

    let mut number = 0;
    for from in (0..).filter(|&from| from != END) {
        let Some(&Junction { tile, .. }) = junctions.get(from) else { break };
        for way in [1, 2, 4, 8].into_iter().filter(|&way| exits[tile] & way != 0) {
            if walked[from] & way != 0 {
                continue;
            }
            let walk = follow(&exits, &offsets, tile, way);
            if !is_a_fork(exits[walk.end]) && !ends.contains(&walk.end) {
                continue;
            }

            let to = *numbers.entry(walk.end).or_insert(junctions.len());
            if to == junctions.len() {
                junctions.push(Junction { tile: walk.end, corridors: Vec::with_capacity(4) });
            }
            walked[to] |= walk.way_back;
            if to != from {
                junctions[from].corridors.push(Corridor {
                    number,
                    to,
                    steps: walk.steps,
                    is_downhill: walk.is_downhill,
                });
                junctions[to].corridors.push(Corridor {
                    number,
                    to: from,
                    steps: walk.steps,
                    is_downhill: walk.is_uphill,
                });
                number += 1;
            }
        }
    }
    Some(junctions)
}

fn gap(map: &ByteGrid, y: usize) -> Option<usize> {
    let mut gaps = (0..map.width()).filter(|&x| map.row(y)[x] != b'#');
    let x = gaps.next().filter(|_| gaps.next().is_none())?;
    map.index_of(Point::new(x as i64, y as i64))
}

/// For each tile, a bit for each open neighbour clockwise from above, and four bits higher, one
/// for each way that its slope forbids.
fn exits(map: &ByteGrid) -> Vec<u8> {
    let stride = map.stride();
    let mut exits = vec![0; map.cells().len()];
    let count = exits.len() - 2 * stride;
    let [up, left, here, right, down] =
        [0, stride - 1, stride, stride + 1, 2 * stride].map(|from| &map.cells()[from..][..count]);

    for (at, exits) in exits[stride..][..count].iter_mut().enumerate() {
        let when = |condition: bool, bits: u8| if condition { bits } else { 0 };
        let open = when(up[at] != b'#', 1)
            | when(right[at] != b'#', 2)
            | when(down[at] != b'#', 4)
            | when(left[at] != b'#', 8);
        let forbidden = when(here[at] == b'^', 0xe0)
            | when(here[at] == b'>', 0xd0)
            | when(here[at] == b'v', 0xb0)
            | when(here[at] == b'<', 0x70);
        *exits = when(here[at] != b'#', open | forbidden);
    }
    exits
}

fn is_a_fork(exits: u8) -> bool {
    let drop_one = |bits: u8| bits & bits.wrapping_sub(1);
    drop_one(drop_one(exits & 15)) != 0
}

/// Counting in bytes, a piece at a time, fits eight times as many tiles into a vector.
fn count_forks(exits: &[u8]) -> usize {
    let in_piece = |piece: &[u8]| piece.iter().map(|&exits| u8::from(is_a_fork(exits))).sum::<u8>();
    exits.chunks(128).map(|piece| usize::from(in_piece(piece))).sum()
}

struct Walk {
    end: usize,
    way_back: u8,
    steps: u32,
    is_downhill: bool,
    is_uphill: bool,
}

/// Walks to the next fork or dead end. A way is one bit, as in the exits.
fn follow(exits: &[u8], offsets: &[usize; 16], mut at: usize, mut way: u8) -> Walk {
    let mut steps = 0;
    let mut blocked = 0;
    let mut blocked_back = 0;
    let mut offset = offsets[usize::from(way % 16)];
    loop {
        blocked |= exits[at] >> 4 & way;
        at = at.wrapping_add(offset);
        steps += 1;

        // Real corridors turn only at every other tile. The CPU learns that, and runs on through
        // a straight tile without waiting to read it.
        let way_back = (way << 2 | way >> 2) & 15;
        if exits[at] == way | way_back {
            // This keeps the compiler from replacing the branch with arithmetic.
            std::hint::black_box(());
            at = at.wrapping_add(offset);
            steps += 1;
        }

        blocked_back |= exits[at] >> 4 & way_back;
        way = exits[at] & (15 ^ way_back);
        offset = offsets[usize::from(way % 16)];
        if offset == 0 {
            return Walk {
                end: at,
                way_back,
                steps,
                is_downhill: blocked == 0,
                is_uphill: blocked_back == 0,
            };
        }
    }
}

#[derive(Clone, Copy)]
enum Rest {
    Unknown,
    BeingWorkedOut,
    /// `None` if the end cannot be reached.
    Known(Option<u32>),
}

pub fn part1(junctions: &[Junction]) -> Option<u32> {
    let mut rests = vec![Rest::Unknown; junctions.len()];
    rests[END] = Rest::Known(Some(0));
    longest_downhill(junctions, START, &mut rests)?
}

/// The outer `None` means that the slopes lead in a circle.
fn longest_downhill(
    junctions: &[Junction],
    from: usize,
    rests: &mut [Rest],
) -> Option<Option<u32>> {
    match rests[from] {
        Rest::Known(steps) => return Some(steps),
        Rest::BeingWorkedOut => return None,
        Rest::Unknown => rests[from] = Rest::BeingWorkedOut,
    }
    let mut longest = None;
    // No hike goes back to the start, although no slope guards that corridor.
    for corridor in junctions[from]
        .corridors
        .iter()
        .filter(|corridor| corridor.is_downhill && corridor.to != START)
    {
        let rest = longest_downhill(junctions, corridor.to, rests)?;
        longest = longest.max(rest.map(|rest| rest + corridor.steps));
    }
    rests[from] = Rest::Known(longest);
    Some(longest)
}

pub fn part2(junctions: &[Junction]) -> Option<u32> {
    frontier::longest_hike(junctions)
}
