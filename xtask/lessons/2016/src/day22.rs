//! # [Grid Computing](https://adventofcode.com/2016/day/22)
//!
//! Storage nodes form a grid, and each has a size and some data. Part 1 counts the viable pairs: a
//! node with data, and another that has room for all of it. In part 2, data moves only between
//! neighbours, and we want the fewest moves that bring the top right node's data to the top left.
//!
//! Searching over what every node holds is hopeless. But print the grid, and there are just three
//! kinds of node. One is empty (`_`). A few hold so much that it fits nowhere else, so they are a
//! wall (`#`). The data of any other (`.`) fits into the empty node, and never beside other data.
//!
//! So this is a sliding puzzle, like the one with 15 tiles. Every move slides a neighbour's data
//! into the hole, and we may as well say that the hole moves. It has two jobs.
//!
//! First, the hole walks round the wall, to the node just left of the goal's data (`G`). A
//! breadth-first search finds the shortest such walk. One more move slides the data into it:
//!
//! ```text
//! . . 5 G
//! . 3 4 .     5 moves to walk there, and 1 to slide
//! . 2 # #
//! . 1 _ .
//! ```
//!
//! Second, the data goes on along the top row. The hole is now behind it, so each further column
//! takes five moves: four to walk round the data, and one to slide it.
//!
//! ```text
//! .G_    .G.    .G.    .G.    _G.    G_.
//! ...    .._    ._.    _..    ...    ...
//!         1      2      3      4      5
//! ```
//!
//! The grid above has two such columns, so it takes 5 + 1 + 2 × 5 = 16 moves. This needs two top
//! rows with no wall, as real inputs have. `general.rs` is for any other grid.

mod fast;
mod general;
mod generate;
mod kinds;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

day! {
    day: 22,
    title: "Grid Computing",
    samples: "../samples/day22.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// A real grid has about a thousand.
const MOST_NODES: usize = 50_000;

struct Node {
    at: Point,
    size: u32,
    used: u32,
    available: u32,
}

struct SlidingPuzzle {
    /// Whether the hole can go to each node, which is so unless it is a `#`.
    is_open: Grid<bool>,
    hole: Point,
    /// Where the goal's data is.
    data: Point,
}

fn parse(text: &str) -> Result<Vec<Node>> {
    // The command and the table's heading may stand above the nodes.
    let mut table = text.trim_ascii_start();
    for heading in ["root@", "Filesystem"] {
        if table.starts_with(heading) {
            let (_, below) = parse::split(table, "\n")?;
            table = below.trim_ascii_start();
        }
    }

    parse::at_most(MOST_NODES, "nodes", table.lines().count(), table)?;
    parse::lines(table, |line| {
        line.expect("/dev/grid/node-x")?;
        let [x, y]: [u16; 2] = line.integers("-y")?;
        let [size, used, available, _percent]: [u32; 4] = line.integers("T")?;
        let adds_up = used.checked_add(available) == Some(size);
        ensure!(adds_up, line.error("the used and available space do not add up"));
        line.expect("%")?;

        Ok(Node { at: Point::new(x.into(), y.into()), size, used, available })
    })
}

fn part1(nodes: &[Node]) -> usize {
    let mut pairs = 0;
    for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.used > 0) {
        let others = nodes[..index].iter().chain(&nodes[index + 1..]);
        let with_room = others.filter(|other| node.used <= other.available).count();

        debugln!("the {}T of node {} fit in {with_room} other nodes", node.used, node.at);
        pairs += with_room;
    }
    pairs
}

fn part2(nodes: &[Node]) -> Result<usize> {
    let puzzle = SlidingPuzzle::new(nodes)?;
    debugln!("{}", puzzle.is_open.map(|&is_open| if is_open { '.' } else { '#' }));

    let moves = if puzzle.has_two_open_rows() {
        puzzle.fewest_moves()
    } else {
        general::fewest_moves(&puzzle)?
    };
    moves.context("the data cannot be brought to the top left")
}

impl SlidingPuzzle {
    fn fewest_moves(&self) -> Option<usize> {
        let left_of_data = self.data + Direction::Left;

        // On its way there, the hole must leave the goal's data alone.
        let steps = |&at: &Point| self.open_neighbours(at).filter(|&next| next != self.data);
        let walk = bfs([self.hole], steps, |&at| at == left_of_data)?.cost;

        let further_columns = left_of_data.x as usize;
        debugln!(
            "the hole walks {walk} moves from {}, and {further_columns} columns follow",
            self.hole
        );
        Some(walk + 1 + 5 * further_columns)
    }

    fn open_neighbours(&self, at: Point) -> impl Iterator<Item = Point> + use<'_> {
        self.is_open.neighbours(at).filter(|&next| self.is_open[next])
    }

    fn has_two_open_rows(&self) -> bool {
        let is_large_enough = self.is_open.width() > 1 && self.is_open.height() > 1;
        is_large_enough && self.is_open.rows().take(2).all(|row| !row.contains(&false))
    }

    fn new(nodes: &[Node]) -> Result<Self> {
        let empty: Vec<&Node> = nodes.iter().filter(|node| node.used == 0).collect();
        let [hole] = empty[..] else { bail!("expected exactly one empty node") };
        let (width, height) = kinds::must_fill_a_grid(nodes)?;
        ensure!(
            kinds::has_three_kinds(nodes, hole),
            "this is no sliding puzzle: some data fits only in some nodes, or beside other data"
        );

        let mut is_open = Grid::filled(width, height, false);
        for node in nodes {
            is_open[node.at] = node.used <= hole.size;
        }

        let data = Point::new(width as i64 - 1, 0);
        ensure!(data != hole.at && is_open[data], "the top right node has no data that can move");
        Ok(Self { is_open, hole: hole.at, data })
    }
}
