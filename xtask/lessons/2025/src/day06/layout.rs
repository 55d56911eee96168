//! Checks that a piece of the sheet is a problem.

use aoc_core::prelude::*;

/// Real problems have up to four numbers of four digits. With five, no sum passes 128 bits.
const LONGEST_SIDE: usize = 5;

/// The operator in the row `below` the `digits`, which start in column `x` of the text.
pub fn operator(text: &str, x: i64, digits: &Grid<char>, below: &str) -> Result<char> {
    let is_a_number = |row: &[char]| {
        let written = String::from_iter(row);
        !written.trim().is_empty() && written.trim_matches(' ').chars().all(|c| c.is_ascii_digit())
    };
    let is_sound = (1..=LONGEST_SIDE).contains(&digits.height())
        && digits.width() <= LONGEST_SIDE
        && digits.rows().all(is_a_number)
        && digits.columns().all(|mut column| column.any(char::is_ascii_digit));

    match below.trim_matches(' ') {
        "+" if is_sound => Ok('+'),
        "*" if is_sound => Ok('*'),
        _ => bail!(ParseError::at(
            text.get(x as usize..).unwrap_or(text),
            format!(
                "expected up to {LONGEST_SIDE} numbers of up to {LONGEST_SIDE} digits here, above one + or *"
            )
        )),
    }
}
