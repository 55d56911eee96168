//! # Grid Computing
//!
//! Storage nodes form a grid, and each has a size and some data. Part 1 counts the viable pairs: a
//! node with data, and another that has room for all of it. In part 2, data moves only between
//! neighbours, and we want the fewest moves that bring the top right node's data to the top left.
//!
//! Searching over what every node holds is hopeless. But a look at the input shows just three kinds
//! of node. One is empty (`_`). A few hold so much that it fits nowhere else (`#`). The data of any
//! other (`.`) is small enough for any node, but no node has room for two such loads. So this is a
//! sliding puzzle: a move slides a neighbour's data into the hole, and all that matters is where
//! the hole and the goal's data (`G`) are. A breadth-first search over those two places finds the
//! fewest moves.
//!
//! ```text
//! ..G   ._G   .G_   .G.   .G.   .G.   _G.   G_.
//! ._.   ...   ...   .._   ._.   _..   ...   ...
//! #..   #..   #..   #..   #..   #..   #..   #..
//!        1     2     3     4     5     6     7
//! ```
//!
//! Moves 3 to 7 show a pattern: once the data has started, each further column takes five moves,
//! four to walk the hole round it and one to slide it. That holds if the top two rows have no `#`,
//! as in real inputs. Then we need to search only for the hole's way to the left of the data.

mod fast;
mod generate;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

day! {
    day: 22,
    title: "Grid Computing",
    samples: "../samples/day22.toml",
    fast: fast,
    generator: generate::input,
}

/// The search over both places has a state for each pair of nodes.
const MOST_NODES_TO_SEARCH: usize = 2500;

struct Node {
    at: Point,
    size: u32,
    used: u32,
    available: u32,
}

struct SlidingPuzzle {
    /// Whether the hole can go to each node, which is so unless it is a `#`.
    is_open: Grid<bool>,
    start: Places,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Places {
    hole: Point,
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
    // In a sorted list, a binary search counts the spaces that are too small.
    let mut spaces: Vec<u32> = nodes.iter().map(|node| node.available).collect();
    spaces.sort_unstable();

    let mut pairs = 0;
    for node in nodes.iter().filter(|node| node.used > 0) {
        let too_small = spaces.partition_point(|&space| space < node.used);
        pairs += spaces.len() - too_small;

        // A node makes no pair with itself.
        if node.available >= node.used {
            pairs -= 1;
        }
    }
    pairs
}

fn part2(nodes: &[Node]) -> Result<usize> {
    let puzzle = SlidingPuzzle::new(nodes)?;

    let moves = if puzzle.has_two_open_rows() {
        puzzle.moves_by_the_pattern()
    } else {
        ensure!(
            nodes.len() <= MOST_NODES_TO_SEARCH,
            "with a full node in the top two rows, the limit is {MOST_NODES_TO_SEARCH} nodes"
        );
        puzzle.moves_by_search()
    };
    moves.context("the data cannot be brought to the top left")
}

impl SlidingPuzzle {
    fn moves_by_search(&self) -> Option<usize> {
        let is_done = |places: &Places| places.data == Point::ORIGIN;
        let route = bfs([self.start], |&places| self.slides(places), is_done)?;
        Some(route.cost)
    }

    /// The places after each move that can be made.
    fn slides(&self, Places { hole, data }: Places) -> impl Iterator<Item = Places> + use<'_> {
        self.open_neighbours(hole).map(move |next| {
            let data = if next == data { hole } else { data };
            Places { hole: next, data }
        })
    }

    fn moves_by_the_pattern(&self) -> Option<usize> {
        let Places { hole, data } = self.start;
        let left_of_data = data + Direction::Left;

        let walk = |&at: &Point| self.open_neighbours(at).filter(move |&next| next != data);
        let route = bfs([hole], walk, |&at| at == left_of_data)?;

        // One move takes the data to `left_of_data`, and five to each column after that.
        Some(route.cost + 1 + 5 * left_of_data.x as usize)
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

        let width = nodes.iter().map(|node| node.at.x as usize + 1).max().unwrap_or(0);
        let height = nodes.iter().map(|node| node.at.y as usize + 1).max().unwrap_or(0);
        ensure!(width * height == nodes.len(), "the nodes do not fill a grid");

        let mut is_listed = Grid::filled(width, height, false);
        let mut is_open = Grid::filled(width, height, false);
        for node in nodes {
            ensure!(!is_listed[node.at], "node {} is listed twice", node.at);
            is_listed[node.at] = true;
            is_open[node.at] = node.used <= hole.size;
        }
        ensure!(
            has_three_kinds(nodes, hole),
            "this is no sliding puzzle: some data fits only in some nodes, or beside other data"
        );

        let data = Point::new(width as i64 - 1, 0);
        ensure!(data != hole.at && is_open[data], "the top right node has no data that can move");
        Ok(Self { is_open, start: Places { hole: hole.at, data } })
    }
}

/// Whether the nodes really are of the three kinds, which the puzzle does not promise.
fn has_three_kinds(nodes: &[Node], hole: &Node) -> bool {
    let (open, full): (Vec<&Node>, Vec<&Node>) =
        nodes.iter().partition(|node| node.used <= hole.size);
    let smallest_node = open.iter().map(|node| node.size).min().unwrap_or(0);
    let largest_node = open.iter().map(|node| node.size).max().unwrap_or(0);

    let loads = open.iter().map(|node| node.used).filter(|&used| used > 0);
    let smallest_load = loads.clone().min().unwrap_or(u32::MAX);
    let largest_load = loads.max().unwrap_or(0);

    let any_load_fits_anywhere = largest_load <= smallest_node;
    let no_two_loads_fit_together = smallest_load > largest_node / 2;
    let full_nodes_take_no_part =
        full.iter().all(|node| node.used > largest_node && node.available < smallest_load);
    any_load_fits_anywhere && no_two_loads_fit_together && full_nodes_take_no_part
}
