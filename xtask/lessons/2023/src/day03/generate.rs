//! As in real inputs, no symbol is on the border, no number touches another or two symbols, and a
//! symbol has one number beside it, or two if it is a `*`. Numbers do reach the border, and do repeat.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

const OTHER_SYMBOLS: [char; 9] = ['#', '$', '%', '&', '+', '-', '/', '=', '@'];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(5, 140);
    loop {
        let mut schematic = Grid::filled(side, side, '.');
        for _ in 0..side * side {
            add_cluster(rng, &mut schematic);
        }
        if schematic.cells().iter().any(|&cell| is_symbol(cell)) {
            return schematic.to_string();
        }
    }
}

fn is_symbol(cell: char) -> bool {
    cell != '.' && !cell.is_ascii_digit()
}

/// Tries to add a lone number, or a symbol with its numbers, clear of all that is there.
fn add_cluster(rng: &mut Rng, schematic: &mut Grid<char>) {
    let inner = 1..schematic.size().x - 1;
    let centre = Point::new(rng.range(inner.clone()), rng.range(inner));
    let (symbol, numbers) = match rng.range(0..30) {
        0 => ('.', 1),
        1 => ('*', 1),
        2 | 3 => (rng.pick(&OTHER_SYMBOLS), 1),
        _ => ('*', 2),
    };

    let mut cells = vec![(centre, symbol)];
    let mut digits = number(rng);
    for _ in 0..numbers {
        let start = centre + (rng.range(-(digits.len() as i64)..=1), rng.range(-1..=1));
        let places: Vec<Point> = (0..digits.len() as i64).map(|x| start + (x, 0)).collect();
        let runs_into = |&(other, cell): &(Point, char)| {
            let gap = i64::from(cell.is_ascii_digit());
            places.iter().any(|at| (at.y - other.y).abs().max((at.x - other.x).abs()) <= gap)
        };
        if cells.iter().any(runs_into) {
            return;
        }
        cells.extend(places.into_iter().zip(digits.chars()));
        if !rng.one_in(5) {
            digits = number(rng);
        }
    }

    if cells.iter().all(|&(at, _)| has_room(schematic, at)) {
        for (at, cell) in cells {
            schematic[at] = cell;
        }
    }
}

fn number(rng: &mut Rng) -> String {
    let most = rng.pick(&[9, 99, 999, 999, 999, 999, 999, 999]);
    rng.range(1..=most).to_string()
}

fn has_room(schematic: &Grid<char>, at: Point) -> bool {
    schematic.get(at) == Some(&'.')
        && schematic.neighbours8(at).all(|other| schematic[other] == '.')
}
