//! The lesson's time goes on hashing names, and on a list for each workflow and each cut.
//!
//! Here a name of three letters is its own index into a table. Real workflows form a tree, so every
//! test becomes a node with two children, and each node is reached by exactly one box. One pass
//! over the nodes, parents first, then finds all the boxes, with no branch on what a child is.

use std::hint::select_unpredictable;

use aoc_core::fast::{Bitmap, Cursor, eight_bytes};

/// The first two nodes, which lead nowhere.
const REJECT: u32 = 0;
const ACCEPT: u32 = 1;
/// Marks a child that is still a name, and not yet a node.
const NAMED: u32 = 1 << 31;
const IN: usize = 9 | 14 << 5;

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

pub fn parse(text: &str) -> Option<System> {
    let (workflows, parts) = text.split_once("\n\n")?;
    let mut nodes = Vec::with_capacity(text.len() / 12);
    nodes.resize(2, Node::default());
    let mut first_nodes = vec![0_u16; 1 << 15];

    let bytes = workflows.as_bytes();
    let words = Bitmap::of(bytes, |byte| byte.is_ascii_lowercase());
    let mut cursor = Cursor::new(workflows);
    while !cursor.is_done() {
        let name = target(&mut cursor, bytes, &words).filter(|&name| name >= NAMED)? - NAMED;
        if std::mem::replace(&mut first_nodes[name as usize], u16::try_from(nodes.len()).ok()?) != 0
        {
            return None;
        }
        cursor.expect(b"{")?;
        workflow(&mut cursor, bytes, &words, &mut nodes)?;
    }

    // Each name is struck out as it is used. So a second use fails, and the nodes form a tree.
    let root = u32::from(std::mem::take(&mut first_nodes[IN]));
    let mut are_defined = root != 0;
    for child in nodes.iter_mut().flat_map(|node| &mut node.children) {
        let is_named = *child >= NAMED;
        let name = select_unpredictable(is_named, *child as usize % (1 << 15), 0);
        let first = u32::from(std::mem::take(&mut first_nodes[name]));
        are_defined &= !is_named | (first != 0);
        *child = select_unpredictable(is_named, first, *child);
    }
    are_defined.then_some(System { nodes, root, parts: machine_parts(parts)? })
}

#[inline(always)]
fn workflow(
    cursor: &mut Cursor,
    bytes: &[u8],
    words: &Bitmap,
    nodes: &mut Vec<Node>,
) -> Option<()> {
    loop {
        let &[letter, sign] = cursor.bytes()?;
        let is_above = sign == b'>';
        let category =
            u8::from(letter == b'm') + 2 * u8::from(letter == b'a') + 3 * u8::from(letter == b's');
        if (b"xmas"[usize::from(category % 4)] != letter) | (sign | 2 != b'>') {
            return None;
        }
        let limit =
            cursor.short_number().filter(|&limit| limit < 10_000)? as u16 + u16::from(is_above);
        cursor.expect(b":")?;
        let passed = target(cursor, bytes, words)?;
        cursor.expect(b",")?;

        // The two signs differ only in this bit.
        let is_last = (cursor.peek_eight() >> 8) as u8 | 2 != b'>';
        let failed = if is_last { target(cursor, bytes, words)? } else { nodes.len() as u32 + 1 };
        let children = select_unpredictable(is_above, [failed, passed], [passed, failed]);
        nodes.push(Node { category, limit, children });
        if is_last {
            cursor.expect(b"}")?;
            return cursor.end_line();
        }
    }
}

/// `A`, `R`, or a name of up to three small letters at five bits each.
#[inline(always)]
fn target(cursor: &mut Cursor, bytes: &[u8], words: &Bitmap) -> Option<u32> {
    let first = cursor.peek();
    let length = words.window(cursor.position().min(bytes.len())).trailing_ones().min(4);
    let letters =
        eight_bytes(bytes, cursor.position()) as u32 & !(u32::MAX.unbounded_shl(8 * length));
    let name = letters & 31 | letters >> 3 & 31 << 5 | letters >> 6 & 31 << 10;
    cursor.skip(length.max(1) as usize);

    let verdict = select_unpredictable(first == b'A', ACCEPT, REJECT);
    let is_sound = (1..4).contains(&length) | (first == b'A') | (first == b'R');
    is_sound.then_some(select_unpredictable(length == 0, verdict, NAMED | name))
}

fn machine_parts(text: &str) -> Option<Vec<[u16; 4]>> {
    let mut cursor = Cursor::new(text);
    let mut parts = Vec::with_capacity(text.len() / 24);
    while !cursor.is_done() {
        let mut part = [0; 4];
        for (rating, label) in part.iter_mut().zip([b"{x=", b",m=", b",a=", b",s="]) {
            cursor.expect(label)?;
            *rating = cursor.short_number()?.try_into().ok()?;
        }
        cursor.expect(b"}")?;
        cursor.end_line()?;
        parts.push(part);
    }
    Some(parts)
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
            let next = node.children
                [usize::from(on_their_way[index].1[usize::from(node.category % 4)] >= node.limit)];

            total += u64::from(next == ACCEPT) * part.iter().copied().map(u64::from).sum::<u64>();
            on_their_way[kept] = (next, part);
            kept += usize::from(next > ACCEPT);
        }
        on_their_way.truncate(kept);
    }
    Some(total)
}

/// The ratings from `lows` up to but without `highs`, with 16 bits for each category.
#[derive(Clone, Copy, Default)]
struct Ratings {
    node: u32,
    lows: u64,
    highs: u64,
}

pub fn part2(system: &System) -> Option<u64> {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let mut queue = vec![Ratings::default(); system.nodes.len()];
    queue[0] = Ratings { node: system.root, lows: EACH, highs: 4001 * EACH };

    let mut accepted = 0;
    let mut taken = 0;
    let mut queued = 1;
    while taken < queued {
        let Ratings { node, lows, highs } = queue[taken];
        taken += 1;
        let node = system.nodes[node as usize];
        let shift = 16 * (node.category % 4);
        let cut = node.limit.max((lows >> shift) as u16).min((highs >> shift) as u16);
        let with_the_cut = |ends: u64| ends & !(0xffff << shift) | u64::from(cut) << shift;

        for (node, lows, highs) in [
            (node.children[0], lows, with_the_cut(highs)),
            (node.children[1], with_the_cut(lows), highs),
        ] {
            let volume: u64 =
                [0, 16, 32, 48].iter().map(|shift| (highs - lows) >> shift & 0xffff).product();
            accepted += u64::from(node == ACCEPT) * volume;
            queue[queued] = Ratings { node, lows, highs };
            queued += usize::from(node > ACCEPT);
        }
    }
    Some(accepted)
}
