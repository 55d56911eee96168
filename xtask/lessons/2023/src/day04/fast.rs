//! The lesson's time goes on reading 7,000 numbers and hashing them.
//!
//! Real cards are laid out in columns, three bytes to a number. So no number is worked out: the
//! low halves of its two bytes make an index into a table of which card last had it as a winner.
//! Part 2 keeps a running count of copies, and notes where each card's gift runs out.

use aoc_core::fast::{Cursor, Rectangle};

const MOST_HELD: usize = 31;

/// Each card's matches.
pub fn parse(text: &str) -> Option<Vec<u8>> {
    let cards = Rectangle::of(text, |byte| byte != b'\n')?;
    let colon = text.find(':')?;
    let bar = text.find(" |")?;
    if bar < colon || bar + 2 > cards.width || cards.width - bar > 3 * MOST_HELD {
        return None;
    }

    let mut last_won_on = [usize::MAX; 256];
    let mut all = Vec::with_capacity(cards.height);
    for (card, line) in cards.rows().enumerate() {
        must_be_a_heading(Cursor::at(text, card * cards.stride()), colon)?;
        let winning = columns(&line[colon + 1..bar])?;
        let held = columns(line[bar..].strip_prefix(b" |")?)?;

        let mut faults = 0;
        for number in winning {
            last_won_on[index(number, &mut faults)] = card;
        }
        let mut matches = 0_u8;
        for number in held {
            matches += u8::from(last_won_on[index(number, &mut faults)] == card);
        }
        if faults != 0 {
            return None;
        }
        all.push(matches);
    }
    Some(all)
}

pub fn part1(cards: &[u8]) -> Option<u64> {
    Some(cards.iter().map(|&matches| (1 << matches) / 2).sum())
}

pub fn part2(cards: &[u8]) -> Option<u64> {
    let mut running_out = vec![0_u64; cards.len() + MOST_HELD + 1];
    let mut won = 0_u64;
    let mut total = 0_u64;
    for (card, &matches) in cards.iter().enumerate() {
        won -= running_out[card];
        let copies = won + 1;
        total = total.checked_add(copies).filter(|&total| total < 1 << 62)?;
        won += copies;
        running_out[card + 1 + usize::from(matches)] += copies;
    }
    Some(total)
}

fn must_be_a_heading(mut cursor: Cursor, length: usize) -> Option<()> {
    let end = cursor.position() + length;
    cursor.expect(b"Card")?;
    while cursor.eat(b" ") {}
    cursor.short_number()?;
    (cursor.position() == end && cursor.peek() == b':').then_some(())
}

fn columns(bytes: &[u8]) -> Option<&[[u8; 3]]> {
    let (numbers, rest) = bytes.as_chunks();
    rest.is_empty().then_some(numbers)
}

/// Set for a byte that has no business in its column.
const FAULT: u16 = 1 << 8;
static TENS: [u16; 256] = digit_table(4, true);
static ONES: [u16; 256] = digit_table(0, false);

const fn digit_table(shift: u32, may_be_a_space: bool) -> [u16; 256] {
    let mut table = [FAULT; 256];
    let mut digit = 0;
    while digit < 10 {
        table[b'0' as usize + digit] = (digit as u16) << shift;
        digit += 1;
    }
    if may_be_a_space {
        table[b' ' as usize] = 0;
    }
    table
}

#[inline(always)]
fn index(&[gap, tens, ones]: &[u8; 3], faults: &mut u16) -> usize {
    let both = TENS[usize::from(tens)] | ONES[usize::from(ones)];
    *faults |= (both & FAULT) | u16::from(gap ^ b' ');
    usize::from(both as u8)
}
