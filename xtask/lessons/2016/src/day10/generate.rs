//! As in real inputs, the bots sort the chips: each gets exactly two, each bin gets one, and just
//! one bot compares 17 with 61. The bins get low chips, but for the highest of all. The lines are
//! in no order, and some chips have a single digit.

use aoc_core::generate::{Rng, Scale};

/// A chip, and who is about to hand it on.
#[derive(Clone, Copy)]
struct Handover {
    chip: usize,
    giver: Giver,
}

#[derive(Clone, Copy)]
enum Giver {
    Input,
    /// A bot, with 0 for its lower chip and 1 for its higher.
    Bot(usize, usize),
}

struct Factory {
    lines: Vec<String>,
    /// Where each bot gives its lower and its higher chip.
    orders: Vec<[String; 2]>,
}

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // With three chips, part 2 is the product of them all, however the bots sort them.
    let count = scale.side(4, 21);
    loop {
        if let Some(mut lines) = attempt(rng, count) {
            rng.shuffle(&mut lines);
            return lines.concat();
        }
    }
}

fn attempt(rng: &mut Rng, count: usize) -> Option<Vec<String>> {
    let mut chips: Vec<usize> = (2..3 * count + 11).filter(|c| ![17, 61].contains(c)).collect();
    rng.shuffle(&mut chips);
    chips.truncate(count - 2);
    chips.extend([17, 61]);
    rng.shuffle(&mut chips);

    let mut bots: Vec<usize> = (0..count * (count - 1) / 2).collect();
    rng.shuffle(&mut bots);
    let mut factory = Factory { lines: Vec::new(), orders: vec![Default::default(); bots.len()] };
    let mut row = Vec::from_iter(chips.iter().map(|&chip| Handover { chip, giver: Giver::Input }));

    // This is a bubble sort, with one bot for each comparison. Each pass carries the lowest chip
    // to the end of the row.
    let mut comparers = 0;
    for left in (1..count).rev().flat_map(|unsorted| 0..unsorted) {
        let bot = bots.pop()?;
        let mut pair = [row[left], row[left + 1]];
        pair.sort_by_key(|handover| handover.chip);
        comparers += usize::from(pair.map(|handover| handover.chip) == [17, 61]);

        for (which, handover) in pair.into_iter().enumerate() {
            factory.send(handover, format!("bot {bot}"));
            row[left + 1 - which] = Handover { chip: handover.chip, giver: Giver::Bot(bot, which) };
        }
    }

    // The highest chip is now the first, and goes to none of the three bins that part 2 asks about.
    rng.shuffle(&mut row[1..]);
    row.swap(0, rng.range(3..count));
    for (bin, handover) in row.into_iter().enumerate() {
        factory.send(handover, format!("output {bin}"));
    }
    for (bot, [low, high]) in factory.orders.iter().enumerate() {
        factory.lines.push(format!("bot {bot} gives low to {low} and high to {high}\n"));
    }
    (comparers == 1).then_some(factory.lines)
}

impl Factory {
    fn send(&mut self, Handover { chip, giver }: Handover, to: String) {
        match giver {
            Giver::Input => self.lines.push(format!("value {chip} goes to {to}\n")),
            Giver::Bot(bot, which) => self.orders[bot][which] = to,
        }
    }
}
