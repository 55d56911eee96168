//! The lesson's time goes on running the program some 200 times. This reads it instead.
//!
//! Every real program adds a product of two numbers to `a`, and then sends the bits of the sum,
//! from the lowest, again and again. So the sum must be one of 10, 1010, 101010 and so on in
//! binary, and the answer is the way from the product to the next of those. Any program that
//! differs in more than the two numbers is declined.

use aoc_core::fast::Cursor;

use super::generate::REST;

/// Real products are far smaller.
const LARGEST_PRODUCT: u64 = 100_000;

/// The product.
pub fn parse(text: &str) -> Option<u64> {
    let mut cursor = Cursor::new(text);
    cursor.expect(b"cpy a d\ncpy ")?;
    let first = cursor.short_number()?;
    cursor.expect(b" c\ncpy ")?;
    let second = cursor.short_number()?;
    cursor.expect(b" b\n")?;

    let product = first * second;
    let is_usual = text.get(cursor.position()..) == Some(REST);
    (is_usual && (1..=LARGEST_PRODUCT).contains(&product)).then_some(product)
}

pub fn part1(&product: &u64) -> Option<u64> {
    let mut sum = 0b10;
    while sum <= product {
        sum = sum << 2 | 0b10;
    }
    Some(sum - product)
}
