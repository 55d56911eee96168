//! The lesson's time goes on hash maps, and on running the factory once for each part.
//!
//! Real bots and bins are numbered from 0, so they fit in one array. Every bot gets exactly two
//! chips, so the order of deliveries makes no difference: the lower chip is followed at once, and
//! only the higher one waits.

use aoc_core::fast::{Bitmap, Cursor};

use super::Params;

pub struct Outcome {
    comparer: Option<usize>,
    product: Option<u128>,
}

/// A bot at index `2n`, or a bin at `2n + 1`.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The indices of the places that get the lower and the higher chip.
    orders: Option<[u32; 2]>,
    received: u8,
    chip: u32,
}

pub fn parse(text: &str, params: &Params) -> Option<Outcome> {
    let lines = Bitmap::of(text.as_bytes(), |byte| byte == b'\n').gaps();
    let mut places = vec![Place::default(); 2 * lines.len().min(1 << 16)];
    let mut waiting = Vec::with_capacity(lines.len());

    for line in lines {
        let mut cursor = Cursor::at(text, line.start);
        if cursor.eat(b"value ") {
            let chip = cursor.short_number()? as u32;
            cursor.expect(b" goes to ")?;
            waiting.push((chip, place(&mut cursor)?));
        } else {
            cursor.expect(b"bot ")?;
            let bot = places.get_mut(2 * cursor.short_number()? as usize)?;
            cursor.expect(b" gives low to ")?;
            let low_to = place(&mut cursor)?;
            cursor.expect(b" and high to ")?;
            if bot.orders.replace([low_to, place(&mut cursor)?]).is_some() {
                return None;
            }
        }
        cursor.end_line()?;
    }
    run(&mut places, waiting, params)
}

pub fn part1(outcome: &Outcome) -> Option<usize> {
    outcome.comparer
}

pub fn part2(outcome: &Outcome) -> Option<u128> {
    outcome.product
}

#[inline(always)]
fn place(cursor: &mut Cursor) -> Option<u32> {
    let is_bin = !cursor.eat(b"bot ");
    if is_bin {
        cursor.expect(b"output ")?;
    }
    let number = u16::try_from(cursor.short_number()?).ok()?;
    Some(2 * u32::from(number) + u32::from(is_bin))
}

fn run(places: &mut [Place], mut waiting: Vec<(u32, u32)>, params: &Params) -> Option<Outcome> {
    let mut comparer = None;
    while let Some((mut chip, mut to)) = waiting.pop() {
        loop {
            let place = places.get_mut(to as usize)?;
            place.received += 1;
            match place.received {
                1 => break place.chip = chip,
                2 => {}
                _ => return None,
            }

            let low = chip.min(place.chip);
            let high = chip.max(place.chip);
            // If two bots compare the same chips, only the lesson's order says which is first.
            if (low, high) == (params.low, params.high) && comparer.replace(to / 2).is_some() {
                return None;
            }
            let [low_to, high_to] = place.orders?;
            waiting.push((high, high_to));
            (chip, to) = (low, low_to);
        }
    }

    let chip_in = |bin: usize| places.get(2 * bin + 1).filter(|place| place.received == 1);
    let product = (0..3).map(|bin| Some(u128::from(chip_in(bin)?.chip))).product();
    Some(Outcome { comparer: comparer.map(|bot| bot as usize), product })
}
