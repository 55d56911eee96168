//! Checks that the nodes are of the three kinds, which the puzzle does not promise.

use aoc_core::prelude::*;

use super::Node;

/// Gives the width and the height of the grid.
pub fn must_fill_a_grid(nodes: &[Node]) -> Result<(usize, usize)> {
    let width = nodes.iter().map(|node| node.at.x as usize + 1).max().unwrap_or(0);
    let height = nodes.iter().map(|node| node.at.y as usize + 1).max().unwrap_or(0);
    ensure!(width * height == nodes.len(), "the nodes do not fill a grid");

    let mut listed = FastSet::default();
    for node in nodes {
        ensure!(listed.insert(node.at), "node {} is listed twice", node.at);
    }
    Ok((width, height))
}

pub fn has_three_kinds(nodes: &[Node], hole: &Node) -> bool {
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
