//! Symbols are few, so look around each symbol for numbers, and not around each number for symbols.
//!
//! In each of the three rows at a symbol, a digit in the middle column means one number. Otherwise
//! there may be one on each side. A number is known by the place where it starts, so one beside
//! two symbols counts once, and two equal ones at a gear count as two.

use aoc_core::prelude::*;

day! { day: 3, title: "Gear Ratios", samples: "../samples/day03.toml" }

#[derive(Default)]
struct Sums {
    part_numbers: u64,
    gear_ratios: u128,
}

fn parse(text: &str) -> Result<Sums> {
    let schematic = ByteGrid::ascii(text)?.with_border(b'.');
    let is_digit = |at: usize| schematic[at].is_ascii_digit();
    let (mut sums, mut counted) = (Sums::default(), vec![false; schematic.cells().len()]);

    for symbol in schematic.find_all(|cell| (cell != b'.') & !cell.is_ascii_digit()) {
        let (mut neighbours, mut ratio) = (0, 1_u64);
        for middle in [symbol - schematic.stride(), symbol, symbol + schematic.stride()] {
            let mut at = middle - 1;
            while at <= middle + 1 {
                if is_digit(at) {
                    while is_digit(at - 1) {
                        at -= 1;
                    }
                    let (number, length) =
                        number_at(&schematic.cells()[at..]).ok_or_else(|| {
                            schematic.error(text, at, "this number does not fit in 32 bits")
                        })?;
                    if !std::mem::replace(&mut counted[at], true) {
                        sums.part_numbers += u64::from(number);
                    }
                    (neighbours, ratio) = (neighbours + 1, ratio.saturating_mul(number.into()));
                    at += length;
                }
                at += 1;
            }
        }
        if schematic[symbol] == b'*' && neighbours == 2 {
            sums.gear_ratios += u128::from(ratio);
        }
    }
    Ok(sums)
}

fn part1(sums: &Sums) -> u64 {
    sums.part_numbers
}

fn part2(sums: &Sums) -> u128 {
    sums.gear_ratios
}

/// The number at the start of `cells`, and how many digits it has.
fn number_at(cells: &[u8]) -> Option<(u32, usize)> {
    let mut digits = cells.iter().take_while(|cell| cell.is_ascii_digit());
    digits.try_fold((0_u32, 0), |(number, length), digit| {
        Some((number.checked_mul(10)?.checked_add((digit - b'0').into())?, length + 1))
    })
}
