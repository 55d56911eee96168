//! The shoelace formula gives the area inside the trench's middle line from its corners alone.
//!
//! The trench itself adds half a metre outside each metre of that line, and its outer corners add
//! one more cube in all. That needs a loop which does not cross itself, as the puzzle promises. It
//! is checked that the trench ends where it began, having turned once round.

use aoc_core::grid::Direction::{Down, Left, Right, Up};

use aoc_core::prelude::*;

day! { day: 18, title: "Lavaduct Lagoon", samples: "../samples/day18.toml" }

type Dig = (Direction, u32);

/// Each line as part 1 reads it, and as part 2 does.
fn parse(text: &str) -> Result<Vec<[Dig; 2]>> {
    parse::lines(text, |line| {
        let plain = (
            line.symbol("one of UDLR", |letter| Direction::from_char(letter.into()))?,
            line.integer()?,
        );
        line.expect("(#")?;
        let mut metres = 0;
        for _ in 0..5 {
            metres =
                16 * metres + line.symbol("a hex digit", |digit| char::from(digit).to_digit(16))?;
        }
        let way = line.symbol("a digit from 0 to 3", |digit| {
            [Right, Down, Left, Up].get(usize::from(digit ^ b'0')).copied()
        })?;
        line.expect(")").map(|()| [plain, (way, metres)])
    })
}

fn part1(plan: &[[Dig; 2]]) -> Result<i128> {
    lagoon(plan.iter().map(|readings| readings[0]))
}

fn part2(plan: &[[Dig; 2]]) -> Result<i128> {
    lagoon(plan.iter().map(|readings| readings[1]))
}

fn lagoon(digs: impl DoubleEndedIterator<Item = Dig> + Clone) -> Result<i128> {
    let (mut facing, _) = digs.clone().next_back().context("the plan is empty")?;
    let (mut at, mut area, mut length, mut right_turns) = (Point::ORIGIN, 0, 0, 0);
    for (direction, metres) in digs {
        ensure!(direction != facing.reverse(), "the trench doubles back on itself at {at}");
        let step = direction * metres.into();
        right_turns += i64::from(direction == facing.turn_right())
            - i64::from(direction == facing.turn_left());
        area += i128::from(at.x) * i128::from(step.y);
        (at, facing, length) = (at + step, direction, length + i128::from(metres));
    }
    ensure!(at == Point::ORIGIN, "the trench ends at {at}, and not where it began");
    ensure!(right_turns.abs() == 4, "the trench crosses itself");
    Ok(area.abs() + length / 2 + 1)
}
