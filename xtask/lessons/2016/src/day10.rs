//! # [Balance Bots](https://adventofcode.com/2016/day/10)
//!
//! Some lines hand a numbered chip to a bot. The others give a bot its orders: once it holds two
//! chips, it gives the lower to one place and the higher to another. A place is a bot or an output
//! bin. Part 1 asks which bot compares chips 17 and 61, and part 2 multiplies the chips that end in
//! bins 0, 1 and 2.
//!
//! The lines are in no order, so we cannot carry them out from the top. We read all the orders
//! first, and then keep a list of the chips that are on their way somewhere. Such a list of jobs
//! that are still to do is called a worklist:
//!
//! ```text
//! bot 7 gives low to output 0 and high to bot 3
//! value 5 goes to bot 7
//! value 2 goes to bot 7
//!
//! on their way                    what happens to the last of them
//! 5 to bot 7, 2 to bot 7          bot 7 holds chip 2
//! 5 to bot 7                      bot 7 compares 2 with 5, and sends both on
//! 2 to output 0, 5 to bot 3       and so on, until the list is empty
//! ```

mod fast;
mod generate;
mod mistakes;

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
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// Bots can pass chips round in a circle for ever.
const MOST_DELIVERIES: usize = 10_000_000;

#[derive(Clone, Copy)]
enum Place {
    Bot(u16),
    Output(u16),
}

#[derive(Clone, Copy)]
struct Delivery {
    chip: u32,
    to: Place,
}

struct Orders {
    low_to: Place,
    high_to: Place,
}

#[derive(Default)]
struct Factory {
    first_deliveries: Vec<Delivery>,
    orders: FastMap<u16, Orders>,
}

struct Comparison {
    bot: u16,
    low: u32,
    high: u32,
}

/// What has happened once all the chips are at rest.
#[derive(Default)]
struct Outcome {
    comparisons: Vec<Comparison>,
    bins: FastMap<u16, Vec<u32>>,
}

fn parse(text: &str) -> Result<Factory> {
    let mut factory = Factory::default();
    parse::lines(text, |line| {
        let start = *line;
        if line.eat("value") {
            let chip = line.integer()?;
            line.expect("goes to")?;
            factory.first_deliveries.push(Delivery { chip, to: place(line)? });
            return Ok(());
        }

        ensure!(line.eat("bot"), line.error("expected `value` or `bot`"));
        let bot = line.integer()?;
        line.expect("gives low to")?;
        let low_to = place(line)?;
        line.expect("and high to")?;
        let high_to = place(line)?;

        let earlier = factory.orders.insert(bot, Orders { low_to, high_to });
        ensure!(earlier.is_none(), start.error("this bot has its orders already"));
        Ok(())
    })?;
    Ok(factory)
}

fn place(line: &mut Scanner) -> Result<Place> {
    if line.eat("bot") {
        return Ok(Place::Bot(line.integer()?));
    }
    ensure!(line.eat("output"), line.error("expected `bot` or `output`"));
    Ok(Place::Output(line.integer()?))
}

fn part1(factory: &Factory, params: &Params) -> Result<u16> {
    let low = params.low.min(params.high);
    let high = params.low.max(params.high);
    let comparisons = run(factory)?.comparisons;
    let wanted = comparisons.iter().find(|it| it.low == low && it.high == high);
    wanted.map(|it| it.bot).with_context(|| format!("no bot compares {low} with {high}"))
}

fn part2(factory: &Factory) -> Result<u128> {
    let mut bins = run(factory)?.bins;
    let mut product = 1;
    for bin in 0..3 {
        let chips = bins.remove(&bin).unwrap_or_default();
        ensure!(chips.len() == 1, "output {bin} has {} chips, and not one", chips.len());
        product *= u128::from(chips[0]);
    }
    Ok(product)
}

fn run(factory: &Factory) -> Result<Outcome> {
    let mut on_their_way = factory.first_deliveries.clone();
    let mut held = FastMap::default();
    let mut outcome = Outcome::default();

    for _ in 0..MOST_DELIVERIES {
        let Some(Delivery { chip, to }) = on_their_way.pop() else { return Ok(outcome) };
        let bot = match to {
            Place::Bot(bot) => bot,
            Place::Output(bin) => {
                debugln!("output {bin} gets chip {chip}");
                outcome.bins.entry(bin).or_default().push(chip);
                continue;
            }
        };
        let Some(other) = held.remove(&bot) else {
            held.insert(bot, chip);
            continue;
        };

        let low = chip.min(other);
        let high = chip.max(other);
        debugln!("bot {bot} compares {low} with {high}");
        outcome.comparisons.push(Comparison { bot, low, high });

        let orders = factory.orders.get(&bot);
        let orders =
            orders.with_context(|| format!("bot {bot} gets two chips and has no orders"))?;
        on_their_way.push(Delivery { chip: low, to: orders.low_to });
        on_their_way.push(Delivery { chip: high, to: orders.high_to });
    }
    bail!("the chips are still moving at the limit of {MOST_DELIVERIES} moves")
}
