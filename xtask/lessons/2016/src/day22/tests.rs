use aoc_core::generate::Rng;

use super::*;

#[derive(Clone, Copy)]
struct Disk {
    size: u32,
    used: u32,
}

fn viable_pairs(disks: &Grid<Disk>) -> usize {
    let is_viable =
        |a, b| a != b && disks[a].used > 0 && disks[a].used <= disks[b].size - disks[b].used;
    disks.points().map(|a| disks.points().filter(|&b| is_viable(a, b)).count()).sum()
}

fn fewest_slides(disks: &Grid<Disk>, hole: Point, data: Point) -> Option<usize> {
    let slides = |&(hole, data): &(Point, Point)| {
        let open = disks.neighbours(hole).filter(|&to| disks[to].used < 100);
        open.map(move |to| (to, if to == data { hole } else { data }))
    };
    bfs([(hole, data)], slides, |&(_, data)| data == Point::ORIGIN).map(|route| route.cost)
}

/// In the layout and the order of a real table, so that the fast solver has its say.
fn table(disks: &Grid<Disk>) -> String {
    let mut text = String::from(generate::HEADING);
    for (turned, &Disk { size, used }) in disks.transpose().iter() {
        let name = format!("/dev/grid/node-x{}-y{}", turned.y, turned.x);
        text += &format!("{name:<23}{size:>4}T{used:>5}T{:>6}T    1%\n", size - used);
    }
    text
}

#[test]
fn the_short_cuts_agree_with_sliding_wherever_the_full_nodes_are() {
    let mut rng = Rng::new(22);
    let mut solved_with_no_clear_rows = 0;
    for clear_rows in [0, 2].repeat(250) {
        let width = rng.range(2..9);
        let height = rng.range(1..8);
        let mut disks = Grid::from_fn(width, height, |at| {
            if at.y >= clear_rows && rng.one_in(5) {
                Disk { size: rng.range(501..511), used: rng.range(490..500) }
            } else {
                Disk { size: rng.range(85..95), used: rng.range(64..74) }
            }
        });
        let hole = Point::new(rng.range(0..width as i64 - 1), rng.range(0..height as i64));
        let data = Point::new(width as i64 - 1, 0);
        disks[hole] = Disk { size: 90, used: 0 };
        disks[data] = Disk { size: 90, used: 70 };

        let text = table(&disks);
        let moves = fewest_slides(&disks, hole, data);
        assert_eq!(DAY.test_answers(&text), [Some(viable_pairs(&disks)), moves], "{text}");
        solved_with_no_clear_rows += usize::from(moves.is_some() && clear_rows == 0);
    }
    assert!(solved_with_no_clear_rows > 50);
}

#[test]
fn data_that_could_share_a_node_is_no_sliding_puzzle() {
    let text = "/dev/grid/node-x0-y0 10T 0T 10T 0%\n/dev/grid/node-x1-y0 10T 5T 5T 50%";
    assert_eq!(DAY.test_answers(text), [Some(1), None]);
}
