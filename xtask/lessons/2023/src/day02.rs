//! # [Cube Conundrum](https://adventofcode.com/2023/day/2)
//!
//! In each game an elf shows handfuls of red, green and blue cubes from a bag, and puts each
//! handful back. Part 1 adds up the IDs of the games that a bag of 12 red, 13 green and 14 blue
//! cubes allows. Part 2 finds the smallest bag for each game. Its power is the product of its three
//! counts, and we add up the powers.
//!
//! Both parts need only the most cubes of each colour that a game ever shows. So it does not
//! matter where one handful ends and the next begins, and we just keep a maximum for each colour:
//!
//! ```text
//! Game 7: 3 blue, 4 red; 1 red, 2 green, 6 blue
//!         the smallest bag has 4 red, 2 green and 6 blue, and its power is 4 × 2 × 6 = 48
//! ```

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 2,
    title: "Cube Conundrum",
    samples: "../samples/day02.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

struct Game {
    id: u32,
    /// The cubes of all its handfuls.
    shown: Vec<Cubes>,
}

struct Cubes {
    count: u16,
    colour: Colour,
}

#[derive(Clone, Copy, PartialEq)]
enum Colour {
    Red,
    Green,
    Blue,
}

const COLOURS: [Colour; 3] = [Colour::Red, Colour::Green, Colour::Blue];

fn parse(text: &str) -> Result<Vec<Game>> {
    parse::lines(text, |line| {
        line.expect("Game")?;
        let id = line.integer()?;
        line.expect(":")?;

        let mut shown = Vec::new();
        for handful in line.separated(";", |line| line.separated(",", cubes))? {
            shown.extend(handful);
        }
        Ok(Game { id, shown })
    })
}

fn cubes(line: &mut Scanner) -> Result<Cubes> {
    let count = line.integer()?;
    let colour =
        line.choice([("red", Colour::Red), ("green", Colour::Green), ("blue", Colour::Blue)])?;
    Ok(Cubes { count, colour })
}

fn part1(games: &[Game]) -> u64 {
    let possible = games.iter().filter(|game| game.is_possible());
    possible.map(|game| u64::from(game.id)).sum()
}

fn part2(games: &[Game]) -> u128 {
    games.iter().map(Game::power).sum()
}

impl Game {
    fn is_possible(&self) -> bool {
        let [red, green, blue] = self.smallest_bag();
        red <= 12 && green <= 13 && blue <= 14
    }

    fn power(&self) -> u128 {
        self.smallest_bag().iter().product()
    }

    fn smallest_bag(&self) -> [u128; 3] {
        let [red, green, blue] = COLOURS.map(|colour| self.most(colour));
        debugln!("game {} needs {red} red, {green} green and {blue} blue", self.id);
        [red, green, blue]
    }

    /// The most cubes of one colour that the game shows at once.
    fn most(&self, colour: Colour) -> u128 {
        let of_that_colour = self.shown.iter().filter(|cubes| cubes.colour == colour);
        let largest = of_that_colour.map(|cubes| cubes.count).max();
        u128::from(largest.unwrap_or(0))
    }
}
