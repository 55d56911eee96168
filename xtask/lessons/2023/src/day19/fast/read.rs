//! Reads the workflows into a tree, with no hashing and few branches.

use std::hint::select_unpredictable;

use aoc_core::fast::{Bitmap, Cursor, eight_bytes};

use super::{ACCEPT, Node, REJECT, System};

/// A name has up to three letters. The low five bits of each tell it from the others.
const NAMES: usize = 1 << 15;
const IN: usize = packed(u32::from_le_bytes(*b"in\0\0")) as usize;
/// Marks a child that is still a name, and not yet a node.
const NAMED: u32 = 1 << 31;

struct Reader<'a> {
    cursor: Cursor<'a>,
    bytes: &'a [u8],
    small_letters: Bitmap,
    nodes: Vec<Node>,
}

pub fn parse(text: &str) -> Option<System> {
    let (workflows, parts) = text.split_once("\n\n")?;
    let bytes = workflows.as_bytes();
    let small_letters = Bitmap::of(bytes, |byte| byte.is_ascii_lowercase());

    let mut nodes = Vec::with_capacity(text.len() / 12);
    nodes.resize(2, Node::default());
    let mut reader = Reader { cursor: Cursor::new(workflows), bytes, small_letters, nodes };

    // By its name, each workflow's first node. That is never node 0, which stands for none.
    let mut first_nodes = vec![0_u16; NAMES];
    while !reader.cursor.is_done() {
        let name = reader.target()?.checked_sub(NAMED)? as usize;
        if first_nodes[name] != 0 {
            return None;
        }
        first_nodes[name] = u16::try_from(reader.nodes.len()).ok()?;
        reader.rules()?;
    }

    let root = link(&mut reader.nodes, &mut first_nodes)?;
    Some(System { nodes: reader.nodes, root, parts: machine_parts(parts)? })
}

/// Puts nodes in the place of names, and gives the root.
///
/// Each name is struck out as it is used. So a second use fails, and the nodes form a tree.
fn link(nodes: &mut [Node], first_nodes: &mut [u16]) -> Option<u32> {
    let root = u32::from(std::mem::take(&mut first_nodes[IN]));
    let mut are_defined = root != 0;

    for child in nodes.iter_mut().flat_map(|node| &mut node.children) {
        let is_named = *child >= NAMED;
        let name = select_unpredictable(is_named, *child as usize % NAMES, 0);
        let first = u32::from(std::mem::take(&mut first_nodes[name]));

        are_defined &= !is_named | (first != 0);
        *child = select_unpredictable(is_named, first, *child);
    }
    are_defined.then_some(root)
}

impl Reader<'_> {
    /// Adds a node for each rule between a pair of braces.
    #[inline(always)]
    fn rules(&mut self) -> Option<()> {
        self.cursor.expect(b"{")?;
        loop {
            let &[letter, sign] = self.cursor.bytes()?;
            let category = category(letter);
            if (b"xmas"[usize::from(category % 4)] != letter) | !is_a_sign(sign) {
                return None;
            }

            // `x>10` passes just where `x<11` fails, so every node can test with `<`.
            let is_above = sign == b'>';
            let number = self.cursor.short_number().filter(|&number| number < 10_000)?;
            let limit = number as u16 + u16::from(is_above);

            self.cursor.expect(b":")?;
            let passed = self.target()?;
            self.cursor.expect(b",")?;

            let second_byte = (self.cursor.peek_eight() >> 8) as u8;
            let is_last = !is_a_sign(second_byte);
            let failed = if is_last { self.target()? } else { self.nodes.len() as u32 + 1 };

            let children = select_unpredictable(is_above, [failed, passed], [passed, failed]);
            self.nodes.push(Node { category, limit, children });
            if is_last {
                self.cursor.expect(b"}")?;
                return self.cursor.end_line();
            }
        }
    }

    /// `A`, `R`, or a name.
    #[inline(always)]
    fn target(&mut self) -> Option<u32> {
        let first = self.cursor.peek();
        let at = self.cursor.position();
        let length = self.small_letters.window(at.min(self.bytes.len())).trailing_ones().min(4);
        let letters = eight_bytes(self.bytes, at) as u32 & !(u32::MAX.unbounded_shl(8 * length));
        self.cursor.skip(length.max(1) as usize);

        let verdict = select_unpredictable(first == b'A', ACCEPT, REJECT);
        let is_sound = (1..4).contains(&length) | (first == b'A') | (first == b'R');
        is_sound.then_some(select_unpredictable(length == 0, verdict, NAMED | packed(letters)))
    }
}

/// The low five bits of each of three bytes, side by side.
#[inline(always)]
const fn packed(letters: u32) -> u32 {
    let [first, second, third] = [letters & 31, letters >> 8 & 31, letters >> 16 & 31];
    first | second << 5 | third << 10
}

/// A letter's place in `xmas`, or 0 if it has none.
#[inline(always)]
fn category(letter: u8) -> u8 {
    u8::from(letter == b'm') + 2 * u8::from(letter == b'a') + 3 * u8::from(letter == b's')
}

/// `<` and `>` differ in only one bit.
#[inline(always)]
fn is_a_sign(byte: u8) -> bool {
    byte | 2 == b'>'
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
