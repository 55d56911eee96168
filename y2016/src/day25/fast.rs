//! The lesson's time goes on running the program some 200 times. This reads it instead.
//!
//! Every real program adds a product of two numbers to `a`, and then sends the bits of the sum,
//! from the lowest, again and again. So the sum must be one of 10, 1010, 101010 and so on in
//! binary, and the answer is the way from the product to the next of those. Any program that
//! differs in more than the two numbers is declined.

use aoc_core::fast::Cursor;

/// With a larger product, the lesson could run out of steps, and the two must agree.
const LARGEST_PRODUCT: u64 = 100_000;

/// All that follows the two numbers.
pub(super) const REST: &str = "\
    inc d\ndec b\njnz b -2\ndec c\njnz c -5\n\
    cpy d a\njnz 0 0\ncpy a b\ncpy 0 a\n\
    cpy 2 c\njnz b 2\njnz 1 6\ndec b\ndec c\njnz c -4\ninc a\njnz 1 -7\n\
    cpy 2 b\njnz c 2\njnz 1 4\ndec b\ndec c\njnz 1 -4\n\
    jnz 0 0\nout b\njnz a -19\njnz 1 -21";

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
