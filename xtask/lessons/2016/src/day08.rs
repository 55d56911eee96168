//! # [Two-Factor Authentication](https://adventofcode.com/2016/day/8)
//!
//! A screen starts dark. An instruction lights a rectangle at the top left, or rotates a row to the
//! right or a column downwards. Pixels that fall off one end come back at the other. Part 1 counts
//! the lit pixels at the end, and part 2 reads the letters that they spell.
//!
//! ```text
//! rect 2x2    rotate column x=1 by 1    rotate row y=1 by 3
//! ##..        #...                      #...
//! ##..        ##..                      #..#
//! ....        .#..                      .#..
//! ```
//!
//! There is no trick: this is a simulation, which carries out the instructions on a grid. The one
//! trap is to move a line's pixels one by one where they lie, which overwrites some before they
//! have moved. So copy the line first, and write the copy's pixel `i` to place `(i + by) % length`.
//! For a row, whose pixels lie side by side, `rotate_right` does that.
//!
//! For part 2 it is enough to print the screen and read it yourself. `letters::read` knows their
//! shapes.

mod generate;
mod mistakes;

use aoc_core::prelude::*;
use aoc_core::runner::{Ink, Part};

day! {
    day: 8,
    title: "Two-Factor Authentication",
    samples: "../samples/day08.toml",
    params: {
        /// The columns of the screen.
        width: u8 = 50,
        /// Its rows.
        height: u8 = 6,
    },
    show: draw,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

#[derive(Debug)]
enum Instruction {
    Rect { width: usize, height: usize },
    RotateRow { y: usize, by: usize },
    RotateColumn { x: usize, by: usize },
}

/// The rows, each with `true` for a lit pixel.
type Screen = Vec<Vec<bool>>;

fn parse(text: &str, params: &Params) -> Result<Vec<Instruction>> {
    let columns = usize::from(params.width);
    let rows = usize::from(params.height);
    ensure!(columns > 0 && rows > 0, "the screen needs at least one pixel");

    parse::lines(text, |line| {
        if line.eat("rect") {
            let width = line.integer_in(0..=columns)?;
            line.expect("x")?;
            let height = line.integer_in(0..=rows)?;
            Ok(Instruction::Rect { width, height })
        } else if line.eat("rotate row y=") {
            let y = line.integer_in(0..=rows - 1)?;
            line.expect("by")?;
            Ok(Instruction::RotateRow { y, by: line.integer::<usize>()? % columns })
        } else if line.eat("rotate column x=") {
            let x = line.integer_in(0..=columns - 1)?;
            line.expect("by")?;
            Ok(Instruction::RotateColumn { x, by: line.integer::<usize>()? % rows })
        } else {
            Err(line.error("expected `rect`, `rotate row y=` or `rotate column x=`"))
        }
    })
}

fn part1(instructions: &[Instruction], params: &Params) -> usize {
    let screen = screen_after(instructions, params);
    screen.iter().flatten().filter(|&&is_lit| is_lit).count()
}

fn part2(instructions: &[Instruction], params: &Params) -> Result<String> {
    let screen = screen_after(instructions, params);
    letters::read(&picture(&screen, '#', '.'))
}

/// The screen, for `--show`.
fn draw(instructions: &[Instruction], params: &Params, _: Part, ink: Ink) -> Result<String> {
    let screen = screen_after(instructions, params);
    Ok(match ink {
        Ink::Plain => picture(&screen, '#', '.'),
        Ink::Colour => picture(&screen, '█', ' '),
    })
}

fn screen_after(instructions: &[Instruction], params: &Params) -> Screen {
    let mut screen = vec![vec![false; params.width.into()]; params.height.into()];
    for instruction in instructions {
        match *instruction {
            Instruction::Rect { width, height } => {
                for row in &mut screen[..height] {
                    row[..width].fill(true);
                }
            }
            Instruction::RotateRow { y, by } => screen[y].rotate_right(by),
            Instruction::RotateColumn { x, by } => rotate_column(&mut screen, x, by),
        }
        debugln!("after {instruction:?}:\n{}", picture(&screen, '#', '.'));
    }
    screen
}

fn rotate_column(screen: &mut Screen, x: usize, by: usize) {
    let copy: Vec<bool> = screen.iter().map(|row| row[x]).collect();
    for (y, &is_lit) in copy.iter().enumerate() {
        screen[(y + by) % copy.len()][x] = is_lit;
    }
}

fn picture(screen: &Screen, lit: char, dark: char) -> String {
    let mut picture = String::new();
    for row in screen {
        picture.extend(row.iter().map(|&is_lit| if is_lit { lit } else { dark }));
        picture.push('\n');
    }
    picture
}
