use aoc_core::prelude::*;

use crate::support::answers;

#[test]
fn the_short_cut_agrees_with_sliding_wherever_the_full_nodes_are() {
    let (mut rng, mut solved) = (fastrand::Rng::with_seed(22), 0);
    for round in 0..500 {
        let (width, height, clear_rows) = (rng.usize(2..9), rng.usize(1..8), 2 * (round % 2));
        let mut nodes =
            Grid::from_fn(width, height, |at| match at.y >= clear_rows && rng.u8(..5) == 0 {
                true => (rng.u32(501..511), rng.u32(490..500)),
                false => (rng.u32(85..95), rng.u32(64..74)),
            });
        let (hole, data) = (
            Point::new(rng.i64(0..width as i64 - 1), rng.i64(0..height as i64)),
            Point::new(width as i64 - 1, 0),
        );
        (nodes[hole], nodes[data]) = ((90, 0), (90, 70));
        let line = |(at, (size, used)): (Point, &(u32, u32))| {
            format!("/dev/grid/node-x{}-y{} {size}T {used}T {}T 1%\n", at.x, at.y, size - used)
        };
        let text: String = nodes.iter().map(line).collect();

        let is_viable = |a, b| a != b && nodes[a].1 > 0 && nodes[a].1 <= nodes[b].0 - nodes[b].1;
        let pairs =
            nodes.points().map(|a| nodes.points().filter(|&b| is_viable(a, b)).count()).sum();
        let slides = |&(hole, data): &(Point, Point)| {
            nodes
                .neighbours(hole)
                .filter(|&to| nodes[to].1 < 100)
                .map(move |to| (to, if to == data { hole } else { data }))
        };
        let moves =
            bfs([(hole, data)], slides, |&(_, data)| data == Point::ORIGIN).map(|route| route.cost);
        assert_eq!(answers(22, &text), [Some(pairs), moves], "{text}");
        solved += usize::from(moves.is_some() && clear_rows == 0);
    }
    assert!(solved > 50);
}

#[test]
fn data_that_could_share_a_node_is_no_sliding_puzzle() {
    let text = "/dev/grid/node-x0-y0 10T 0T 10T 0%\n/dev/grid/node-x1-y0 10T 5T 5T 50%";
    assert_eq!(answers(22, text), [Some(1), None]);
}
