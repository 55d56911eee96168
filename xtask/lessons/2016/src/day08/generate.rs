//! The instructions are found backwards, by taking a picture of letters apart: bring some lit
//! pixels to the top left, put them out, and go on until the screen is dark. So, as in real inputs,
//! no rectangle covers a pixel that is already lit.

use aoc_core::generate::{Rng, Scale};

use super::{Screen, rotate_column};

const WIDTH: usize = 50;
const HEIGHT: usize = 6;

/// The letters C, E, F, H, J, L, P and U, five columns to each.
const LETTERS: [&str; HEIGHT] = [
    ".##..####.####.#..#...##.#....###..#..#.",
    "#..#.#....#....#..#....#.#....#..#.#..#.",
    "#....###..###..####....#.#....#..#.#..#.",
    "#....#....#....#..#....#.#....###..#..#.",
    "#..#.#....#....#..#.#..#.#....#....#..#.",
    ".##..####.#....#..#..##..####.#.....##..",
];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut screen = picture(rng, scale.up_to(1, 10));
    let mut instructions = Vec::new();

    // Many more instructions come from rotations that only stir the picture.
    for _ in 0..scale.count(1, 20) {
        let y = rng.range(0..HEIGHT);
        undo_row(&mut screen, y, rng.range(1..WIDTH), &mut instructions);
    }
    while let Some(left) = (0..WIDTH).find(|&x| first_lit(&screen, x).is_some()) {
        for x in left..WIDTH {
            let Some(y) = first_lit(&screen, x) else { break };
            undo_column(&mut screen, x, y, &mut instructions);
        }
        undo_row(&mut screen, 0, left, &mut instructions);
        undo_rect(&mut screen, &mut instructions);
    }

    instructions.reverse();
    instructions.concat()
}

fn picture(rng: &mut Rng, letters: usize) -> Screen {
    let mut screen = vec![vec![false; WIDTH]; HEIGHT];
    for place in 0..letters {
        let letter = rng.range(0..LETTERS[0].len() / 5);
        for (row, shapes) in screen.iter_mut().zip(LETTERS) {
            for x in 0..5 {
                row[5 * place + x] = shapes.as_bytes()[5 * letter + x] == b'#';
            }
        }
    }
    screen
}

fn first_lit(screen: &Screen, x: usize) -> Option<usize> {
    screen.iter().position(|row| row[x])
}

fn undo_row(screen: &mut Screen, y: usize, by: usize, instructions: &mut Vec<String>) {
    if by > 0 {
        screen[y].rotate_left(by);
        instructions.push(format!("rotate row y={y} by {by}\n"));
    }
}

fn undo_column(screen: &mut Screen, x: usize, by: usize, instructions: &mut Vec<String>) {
    if by > 0 {
        rotate_column(screen, x, HEIGHT - by);
        instructions.push(format!("rotate column x={x} by {by}\n"));
    }
}

fn undo_rect(screen: &mut Screen, instructions: &mut Vec<String>) {
    let width = screen[0].iter().take_while(|&&is_lit| is_lit).count();
    let height = screen.iter().take_while(|row| !row[..width].contains(&false)).count();
    for row in &mut screen[..height] {
        row[..width].fill(false);
    }
    instructions.push(format!("rect {width}x{height}\n"));
}
