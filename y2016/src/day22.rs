//! Part 2 is a sliding puzzle: one node is empty, a few are too full to move, and the data of any
//! other fits anywhere but never two together. All that is checked.
//!
//! If the top two rows have no full node, the hole goes to the left of the goal's data by the
//! shortest way, and each further column costs five moves: four round the data and one to slide it.
//! Otherwise a search over both places, the hole's and the data's, finds the way.

use aoc_core::prelude::*;

day! { day: 22, title: "Grid Computing", samples: "../samples/day22.toml" }

/// The search has a state for each pair of nodes.
const MOST_NODES_TO_SEARCH: usize = 2500;

struct Node {
    at: Point,
    size: u32,
    used: u32,
}

fn parse(text: &str) -> Result<Vec<Node>> {
    let mut table = text.trim_ascii_start();
    for heading in ["root@", "Filesystem"] {
        if table.starts_with(heading) {
            table = parse::split(table, "\n")?.1.trim_ascii_start();
        }
    }
    parse::lines(table, |line| {
        line.expect("/dev/grid/node-x")?;
        let [x, y] = line.integers::<u16, 2>("-y")?;
        let [size, used, available, _] = line.integers::<u32, 4>("T")?;
        ensure!(
            size.checked_sub(used) == Some(available),
            line.error("the used and available space do not add up")
        );
        line.expect("%").map(|()| Node { at: Point::new(x.into(), y.into()), size, used })
    })
}

fn part1(nodes: &[Node]) -> usize {
    let senders = || nodes.iter().filter(|node| node.used > 0);
    let least = senders().map(|node| node.used).min().unwrap_or(0);
    let mut spaces = Vec::from_iter(
        nodes.iter().map(|node| node.size - node.used).filter(|&space| space >= least),
    );
    spaces.sort_unstable();
    let receivers = |node: &Node| spaces.len() - spaces.partition_point(|&space| space < node.used);
    senders().map(|node| receivers(node) - usize::from(node.size - node.used >= node.used)).sum()
}

fn part2(nodes: &[Node]) -> Result<usize> {
    let (movable, hole) = sliding_puzzle(nodes)?;
    let data = Point::new(movable.size().x - 1, 0);
    let is_movable = |&at: &Point| movable.get(at) == Some(&true);
    let stuck = "the data cannot be brought to the top left";
    ensure!(data != hole && is_movable(&data), stuck);
    if data.x > 0
        && movable.height() > 1
        && movable.rows().take(2).flatten().all(|&movable| movable)
    {
        let moves =
            |at: &Point| at.neighbours().into_iter().filter(|to| is_movable(to) && *to != data);
        let search = Search::new()
            .dense(nodes.len(), |at: &Point| (at.y * movable.size().x + at.x) as usize);
        let route = search.bfs([hole], moves, |&at| at == data + Direction::Left).context(stuck)?;
        return Ok(route.cost + 1 + 5 * (data.x as usize - 1));
    }
    ensure!(
        nodes.len() <= MOST_NODES_TO_SEARCH,
        "with a full node in the top two rows, the limit is {MOST_NODES_TO_SEARCH} nodes"
    );
    let moves = |&(hole, data): &(Point, Point)| {
        hole.neighbours()
            .into_iter()
            .filter(is_movable)
            .map(move |to| (to, if to == data { hole } else { data }))
    };
    Ok(bfs([(hole, data)], moves, |&(_, data)| data == Point::ORIGIN).context(stuck)?.cost)
}

/// Which nodes take part, and where the hole is.
fn sliding_puzzle(nodes: &[Node]) -> Result<(Grid<bool>, Point)> {
    let [hole] = nodes.iter().filter(|node| node.used == 0).collect::<Vec<_>>()[..] else {
        bail!("expected exactly one empty node")
    };
    let [width, height] = nodes.iter().fold([0; 2], |[x, y], node| {
        [x.max(node.at.x as usize + 1), y.max(node.at.y as usize + 1)]
    });
    ensure!(width * height == nodes.len(), "the nodes do not fill a grid");
    let (mut grid, mut sizes, mut loads) =
        (Grid::filled(width, height, None), [u32::MAX, 0], [u32::MAX, 0]);
    for node in nodes {
        ensure!(
            grid[node.at].replace(node.used <= hole.size).is_none(),
            "node {} is listed twice",
            node.at
        );
        if node.used <= hole.size {
            sizes = [sizes[0].min(node.size), sizes[1].max(node.size)];
            loads = [
                if node.used > 0 { loads[0].min(node.used) } else { loads[0] },
                loads[1].max(node.used),
            ];
        }
    }
    let is_stuck = |node: &Node| node.used > sizes[1] && node.size - node.used < loads[0];
    let slides = loads[1] <= sizes[0]
        && loads[0] > sizes[1] / 2
        && nodes.iter().all(|node| node.used <= hole.size || is_stuck(node));
    ensure!(
        slides,
        "this is no sliding puzzle: some data fits only in some nodes, or beside other data"
    );
    Ok((grid.map(|&movable| movable == Some(true)), hole.at))
}
