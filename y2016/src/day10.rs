//! Follow the chips. A bot holds the first that it gets, and the second sends both on.

use aoc_core::prelude::*;

day! {
    day: 10,
    title: "Balance Bots",
    samples: "../samples/day10.toml",
    params: {
        /// The lower of the two chips of part 1.
        low: u32 = 17,
        /// The higher.
        high: u32 = 61,
    },
}

const MOST_MOVES: usize = 10_000_000;

#[derive(Clone, Copy)]
enum Place {
    Bot(u16),
    Output(u16),
}

#[derive(Default)]
struct Bot {
    targets: Option<[Place; 2]>,
    held: Option<u32>,
}

struct Factory {
    comparer: Option<u16>,
    /// The chips in each of the first three bins.
    bins: [Vec<u32>; 3],
}

fn parse(text: &str, params: &Params) -> Result<Factory> {
    let (mut bots, mut moving) = (FastMap::<u16, Bot>::default(), Vec::new());
    bots.reserve(text.len() / 40);
    parse::lines(text, |line| {
        let start = *line;
        if line.one_of(["value", "bot"])? == 0 {
            moving.push((line.integer()?, place(line, "goes to")?));
        } else {
            let bot = bots.entry(line.integer()?).or_default();
            let targets = [place(line, "gives low to")?, place(line, "and high to")?];
            ensure!(
                bot.targets.replace(targets).is_none(),
                start.error("this bot has its orders already")
            );
        }
        Ok(())
    })?;

    let (mut factory, wanted) =
        (Factory { comparer: None, bins: Default::default() }, [params.low, params.high]);
    for _ in 0..MOST_MOVES {
        match moving.pop() {
            None => return Ok(factory),
            Some((chip, Place::Output(bin))) => {
                factory.bins.get_mut(usize::from(bin)).into_iter().for_each(|bin| bin.push(chip))
            }
            Some((chip, Place::Bot(number))) => {
                let bot = bots.entry(number).or_default();
                let Some(other) = bot.held.take() else {
                    bot.held = Some(chip);
                    continue;
                };
                if [chip, other] == wanted || [other, chip] == wanted {
                    factory.comparer.get_or_insert(number);
                }
                let [low, high] = bot.targets.ok_or_else(|| {
                    ParseError::at(text, format!("bot {number} gets two chips and has no orders"))
                })?;
                moving.extend([(chip.min(other), low), (chip.max(other), high)]);
            }
        }
    }
    bail!(ParseError::at(
        text,
        format!("the chips are still moving at the limit of {MOST_MOVES} moves")
    ))
}

fn part1(factory: &Factory, params: &Params) -> Result<u16> {
    factory.comparer.with_context(|| format!("no bot compares {} with {}", params.low, params.high))
}

fn part2(factory: &Factory, _: &Params) -> Result<u128> {
    let only_chip = |(bin, chips): (usize, &Vec<u32>)| match chips[..] {
        [chip] => Ok(u128::from(chip)),
        _ => bail!("output {bin} has {} chips, and not one", chips.len()),
    };
    factory.bins.iter().enumerate().map(only_chip).product()
}

#[inline(always)]
fn place(line: &mut Scanner, before: &str) -> Result<Place> {
    line.expect(before)?;
    Ok(if line.one_of(["bot", "output"])? == 0 {
        Place::Bot(line.integer()?)
    } else {
        Place::Output(line.integer()?)
    })
}
