//! Carry out the instructions on a grid of pixels, and read the letters that they leave.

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
}

fn parse(text: &str, params: &Params) -> Result<Grid<bool>> {
    let (width, height) = (usize::from(params.width), usize::from(params.height));
    ensure!(width > 0 && height > 0, "the screen needs at least one pixel");
    let (mut screen, mut column) = (Grid::filled(width, height, false), Vec::new());
    parse::lines(text, |line| {
        let pixels = screen.cells_mut();
        match line.one_of(["rect", "rotate row y=", "rotate column x="])? {
            0 => {
                let (wide, (), tall) =
                    (line.integer_in(0..=width)?, line.expect("x")?, line.integer_in(0..=height)?);
                pixels.chunks_mut(width).take(tall).for_each(|row| row[..wide].fill(true));
            }
            1 => {
                let (y, (), by) = (
                    line.integer_in(0..=height - 1)?,
                    line.expect("by")?,
                    line.integer::<usize>()?,
                );
                pixels[y * width..][..width].rotate_right(by % width);
            }
            _ => {
                let (x, (), by) =
                    (line.integer_in(0..=width - 1)?, line.expect("by")?, line.integer::<usize>()?);
                column.clear();
                column.extend(pixels[x..].iter().step_by(width));
                column.rotate_right(by % height);
                pixels[x..]
                    .iter_mut()
                    .step_by(width)
                    .zip(&column)
                    .for_each(|(pixel, &lit)| *pixel = lit);
            }
        }
        Ok(())
    })?;
    Ok(screen)
}

fn part1(screen: &Grid<bool>, _: &Params) -> usize {
    screen.cells().iter().filter(|&&lit| lit).count()
}

fn part2(screen: &Grid<bool>, _: &Params) -> Result<String> {
    letters::read(&screen.draw())
}

fn draw(screen: &Grid<bool>, _: &Params, _: Part, ink: Ink) -> Result<String> {
    Ok(match ink {
        Ink::Plain => screen.draw(),
        Ink::Colour => screen.map(|&lit| if lit { '█' } else { ' ' }).to_string(),
    })
}
