//! The lesson's time goes on hashing names, and on a list for each workflow and each cut.
//!
//! Here a name of three letters is its own index into a table (`read.rs`). Real workflows form a
//! tree, so every rule becomes a node with one child for low ratings and one for high:
//!
//! ```text
//! in{x<11:A,m>3000:A,R}        x < 11?
//!                              ├─ yes: accept
//!                              └─ no:  m < 3001?
//!                                      ├─ yes: reject
//!                                      └─ no:  accept
//! ```
//!
//! Each node is then reached by exactly one box. One pass over the nodes, parents first, finds all
//! the boxes. Which way a test goes cannot be predicted, so neither part branches on it: each
//! writes the child to its queue in any case, and moves the queue's end only if that is a node.

mod read;

pub use self::read::parse;

/// The first two nodes, which lead nowhere.
const REJECT: u32 = 0;
const ACCEPT: u32 = 1;

pub struct System {
    nodes: Vec<Node>,
    root: u32,
    parts: Vec<[u16; 4]>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    category: u8,
    limit: u16,
    /// For a rating below the limit, and for any other.
    children: [u32; 2],
}

pub fn part1(system: &System) -> Option<u64> {
    // The parts take their steps in turn, so that no look-up waits for another.
    let mut on_their_way: Vec<(u32, [u16; 4])> =
        system.parts.iter().map(|&part| (system.root, part)).collect();
    let mut total = 0;
    while !on_their_way.is_empty() {
        let mut kept = 0;
        for index in 0..on_their_way.len() {
            let (at, part) = on_their_way[index];
            let node = system.nodes[at as usize];
            let rating = on_their_way[index].1[usize::from(node.category % 4)];
            let next = node.children[usize::from(rating >= node.limit)];

            total += u64::from(next == ACCEPT) * part.iter().copied().map(u64::from).sum::<u64>();
            on_their_way[kept] = (next, part);
            kept += usize::from(next > ACCEPT);
        }
        on_their_way.truncate(kept);
    }
    Some(total)
}

/// A box of parts, from `lows` up to but without `highs`. Each has 16 bits for each category.
#[derive(Clone, Copy, Default)]
struct Parts {
    lows: u64,
    highs: u64,
}

pub fn part2(system: &System) -> Option<u64> {
    const ONE_OF_EACH: u64 = 0x0001_0001_0001_0001;
    let mut queue = vec![(REJECT, Parts::default()); system.nodes.len()];
    queue[0] = (system.root, Parts { lows: ONE_OF_EACH, highs: 4001 * ONE_OF_EACH });

    let mut accepted = 0;
    let mut taken = 0;
    let mut queued = 1;
    while taken < queued {
        let (node, parts) = queue[taken];
        let node = system.nodes[node as usize];
        taken += 1;

        for (child, piece) in node.children.into_iter().zip(parts.cut_by(node)) {
            accepted += u64::from(child == ACCEPT) * piece.volume();
            queue[queued] = (child, piece);
            queued += usize::from(child > ACCEPT);
        }
    }
    Some(accepted)
}

impl Parts {
    /// Those below the node's limit, and the rest.
    #[inline(always)]
    fn cut_by(self, node: Node) -> [Self; 2] {
        let shift = 16 * (node.category % 4);
        let low = (self.lows >> shift) as u16;
        let high = (self.highs >> shift) as u16;
        let cut = u64::from(node.limit.max(low).min(high)) << shift;

        let others = !(0xffff << shift);
        [
            Self { highs: self.highs & others | cut, ..self },
            Self { lows: self.lows & others | cut, ..self },
        ]
    }

    #[inline(always)]
    fn volume(self) -> u64 {
        let sizes = self.highs - self.lows;
        [0, 16, 32, 48].iter().map(|shift| sizes >> shift & 0xffff).product()
    }
}
