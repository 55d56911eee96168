//! The lesson's time goes on looking up every pair of pages in a hash set.
//!
//! Real pages have two digits, so a set of them is one 128-bit number. Each page has the set of
//! those that must come before it. One AND with an update's pages, and a count of the bits, then
//! give a page's right place with no sorting.

use aoc_core::fast::{Cursor, tuned};

type Pages = u128;

const PAGES: usize = 128;

#[derive(Default)]
pub struct Totals {
    in_order: u64,
    reordered: u64,
}

pub fn parse(text: &str) -> Option<Totals> {
    tuned!(totals(Cursor::new(text)))
}

pub fn part1(totals: &Totals) -> Option<u64> {
    Some(totals.in_order)
}

pub fn part2(totals: &Totals) -> Option<u64> {
    Some(totals.reordered)
}

#[inline(always)]
fn totals(mut cursor: Cursor) -> Option<Totals> {
    let only: [Pages; PAGES] = std::array::from_fn(|page| 1 << page);
    let mut before = [0; PAGES];
    loop {
        let earlier = page(&mut cursor)?;
        cursor.expect(b"|")?;
        before[page(&mut cursor)?] |= only[earlier];
        cursor.expect(b"\n")?;
        if cursor.peek() == b'\n' {
            break;
        }
    }
    cursor.skip(1);

    let mut totals = Totals::default();
    let mut update = Vec::new();
    while !cursor.is_done() {
        update.clear();
        update.push(page(&mut cursor)?);
        while cursor.peek() == b',' {
            cursor.skip(1);
            update.push(page(&mut cursor)?);
        }
        cursor.end_line()?;
        totals.add(&update, &before, &only)?;
    }
    (!update.is_empty()).then_some(totals)
}

#[inline(always)]
fn page(cursor: &mut Cursor) -> Option<usize> {
    let [tens, ones] = cursor.bytes()?.map(|digit| usize::from(digit ^ b'0'));
    (tens < 10 && ones < 10).then_some(10 * tens + ones)
}

impl Totals {
    /// It declines unless the rules give each page a place of its own.
    #[inline(always)]
    fn add(
        &mut self,
        update: &[usize],
        before: &[Pages; PAGES],
        only: &[Pages; PAGES],
    ) -> Option<()> {
        if update.len().is_multiple_of(2) || update.len() >= 64 {
            return None;
        }

        let mut later = 0;
        let mut broken_rules = 0;
        for &page in update.iter().rev() {
            broken_rules |= later & before[page];
            later |= only[page];
        }
        if broken_rules == 0 {
            self.in_order += update[update.len() / 2] as u64;
            return Some(());
        }

        let mut sorted = [0_u8; 64];
        let mut taken = 0_u64;
        for &page in update {
            let place = (later & before[page] & !only[page]).count_ones() as usize % 64;
            sorted[place] = page as u8;
            taken |= 1 << place;
        }
        self.reordered += u64::from(sorted[update.len() / 2]);
        (taken == (1 << update.len()) - 1).then_some(())
    }
}
