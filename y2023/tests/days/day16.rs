use aoc_core::grid::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use fastrand::Rng;

use crate::look_alike::{self, noise};
use crate::support::answers;

fn energised(grid: &Grid<char>, entry: (Point, Direction)) -> usize {
    let beams = distances([entry], |&(at, way)| {
        let ways = match (grid[at], way) {
            ('|', Left | Right) => vec![Up, Down],
            ('-', Up | Down) => vec![Left, Right],
            ('/', Up | Down) | ('\\', Left | Right) => vec![way.turn_right()],
            ('/' | '\\', _) => vec![way.turn_left()],
            _ => vec![way],
        };
        ways.into_iter().map(move |way| (at + way, way)).filter(|&(to, _)| grid.contains(to))
    });
    beams.into_keys().map(|(at, _)| at).collect::<FastSet<_>>().len()
}

#[test]
fn the_hub_agrees_with_following_every_beam() {
    let mut rng = Rng::with_seed(16);
    let mut texts = vec![look_alike::contraption(&mut rng, 4000)];
    for cells in [r"/\|-........", r"/\|-", r"/\.", "|..", "."].repeat(30) {
        let (width, height) = (rng.usize(1..22), rng.usize(1..22));
        texts.push(noise(&mut rng, width, height, cells));
    }
    for text in texts {
        let grid = Grid::chars(&text).unwrap();
        let entries = grid.points().flat_map(|at| Direction::ALL.map(|way| (at, way)));
        let best = entries
            .filter(|&(at, way)| !grid.contains(at - way))
            .map(|entry| energised(&grid, entry))
            .max();
        assert_eq!(
            answers(16, &text),
            [Some(energised(&grid, (Point::ORIGIN, Right))), best],
            "{text}"
        );
    }
}
