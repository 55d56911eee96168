//! The baseline's graph: a node is (block, axis), and one edge is a whole run.
//!
//! Nodes are small and edges are never collected, so that the searches are what is measured.

use y2023::day17::{City, Runs};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node {
    x: i16,
    y: i16,
    leaves: Axis,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Axis {
    Horizontal,
    Vertical,
    Either,
}

impl Node {
    pub const START: Self = Self { x: 0, y: 0, leaves: Axis::Either };
}

#[derive(Clone, Copy)]
pub struct Graph<'a> {
    blocks: &'a [u8],
    width: i16,
    height: i16,
    min: i16,
    max: i16,
}

impl<'a> Graph<'a> {
    pub fn new(city: &'a City, runs: Runs) -> Self {
        let small =
            |number: usize| i16::try_from(number).expect("the input is of a real one's size");
        let (width, height) = (small(city.blocks().width()), small(city.blocks().height()));
        Self {
            blocks: city.blocks().cells(),
            width,
            height,
            min: runs.min() as i16,
            max: runs.max() as i16,
        }
    }

    #[inline]
    pub fn runs(
        self,
        &Node { x, y, leaves }: &Node,
    ) -> impl Iterator<Item = (Node, u32)> + use<'a> {
        let ways: &[(i16, i16, Axis)] = match leaves {
            Axis::Horizontal => &[(1, 0, Axis::Vertical), (-1, 0, Axis::Vertical)],
            Axis::Vertical => &[(0, 1, Axis::Horizontal), (0, -1, Axis::Horizontal)],
            Axis::Either => &[(1, 0, Axis::Vertical), (0, 1, Axis::Horizontal)],
        };
        ways.iter().flat_map(move |&(dx, dy, leaves)| {
            let room = match (dx, dy) {
                (1, _) => self.width - 1 - x,
                (-1, _) => x,
                (_, 1) => self.height - 1 - y,
                _ => y,
            };
            let mut cost = 0;
            (1..self.max.min(room) + 1).filter_map(move |run| {
                let node = Node { x: x + dx * run, y: y + dy * run, leaves };
                cost += u32::from(self.blocks[self.block(&node)]);
                (run >= self.min).then_some((node, cost))
            })
        })
    }

    pub fn is_goal(self, node: &Node) -> bool {
        (node.x, node.y) == (self.width - 1, self.height - 1)
    }

    pub fn nodes(self) -> usize {
        2 * self.blocks.len() + 1
    }

    /// The start alone has the last place.
    #[inline]
    pub fn index(self, node: &Node) -> usize {
        node.leaves as usize * self.blocks.len() + self.block(node)
    }

    #[inline]
    fn block(self, node: &Node) -> usize {
        node.y as usize * self.width as usize + node.x as usize
    }
}
