//! Both parts ask only for the most cubes of each colour that a game shows at once.
//!
//! So it does not matter where one handful ends and the next begins, and a game is three numbers.

use aoc_core::prelude::*;

day! { day: 2, title: "Cube Conundrum", samples: "../samples/day02.toml" }

const COLOURS: [&str; 3] = ["red", "green", "blue"];
const IN_THE_BAG: [u16; 3] = [12, 13, 14];

struct Game {
    id: u32,
    most: [u16; 3],
}

fn parse(text: &str) -> Result<Vec<Game>> {
    parse::lines(text, |line| {
        line.expect("Game")?;
        let mut game = Game { id: line.integer()?, most: [0; 3] };
        line.expect(":")?;
        loop {
            let (cubes, colour) = (line.integer()?, line.one_of(COLOURS)?);
            game.most[colour] = game.most[colour].max(cubes);
            if !(line.eat(",") || line.eat(";")) {
                return Ok(game);
            }
        }
    })
}

fn part1(games: &[Game]) -> u64 {
    let is_possible =
        |game: &&Game| game.most.iter().zip(IN_THE_BAG).all(|(&shown, held)| shown <= held);
    games.iter().filter(is_possible).map(|game| u64::from(game.id)).sum()
}

fn part2(games: &[Game]) -> u128 {
    games.iter().map(|game| game.most.map(u128::from).iter().product::<u128>()).sum()
}
