//! How a right number goes wrong in a type that is too small for it.

use aoc_common::number;

/// With fewer digits than this, an answer could agree with the right one by chance.
const FEWEST_KEPT_DIGITS: u32 = 6;
/// Each step of a sum may round, so the result can be off by several of a float's last bits.
const LOST_BITS: u32 = 4;

/// `54,418` and `54418.0` as `54418`, if the puzzle's answer is a number.
pub fn plainly(given: &str, right: &str) -> String {
    let is_a_number = right.parse::<i128>().is_ok_and(|number| number.to_string() == right);
    let grouped = [',', '_', ' '].iter().find_map(|&mark| number::without_thousands(given, mark));
    let plain = grouped.or_else(|| number::whole_of_float(given));
    plain.filter(|_| is_a_number).unwrap_or(given.into())
}

/// What the program does, if its type of number explains the difference.
pub fn overflow(given: i128, right: i128) -> Option<&'static str> {
    if is_wrapped(given, right, 32) {
        return Some("keeps the answer in a 32-bit integer, which is too small for it");
    }
    if is_wrapped(given, right, 64) {
        return Some("keeps the answer in a 64-bit integer, which is too small for it");
    }

    // In a short number, a lost bit or digit is far more likely to be a plain slip.
    let is_a_short_float = right.unsigned_abs() >> (f32::MANTISSA_DIGITS + LOST_BITS) > 0
        && is_a_float_near(given, right, f32::MANTISSA_DIGITS);
    let is_cut = given.abs_diff(right) > 1 && (is_a_short_float || is_rounded(given, right));
    (is_cut || is_a_float_near(given, right, f64::MANTISSA_DIGITS)).then_some(
        "keeps or prints the answer as a floating-point number, which loses its last digits",
    )
}

fn is_wrapped(given: i128, right: i128, bits: u32) -> bool {
    let largest_signed = (1 << (bits - 1)) - 1;
    let largest_unsigned = (1 << bits) - 1;

    let fits = (-largest_signed - 1..=largest_unsigned).contains(&given);
    let has_stuck = right > given && [largest_signed, largest_unsigned].contains(&given);
    has_stuck || (fits && right.abs_diff(given).is_multiple_of(1 << bits))
}

/// Whether a float with so many `bits` of precision can be `given`, and is about as near as it can get.
fn is_a_float_near(given: i128, right: i128, bits: u32) -> bool {
    let length = u128::BITS - right.unsigned_abs().leading_zeros();
    let Some(dropped) = length.checked_sub(bits).filter(|&dropped| dropped > 0) else {
        return false;
    };
    given.trailing_zeros() >= dropped && given.abs_diff(right) <= 1 << (dropped + LOST_BITS)
}

/// Whether `given` is `right` with its last digits rounded off, as a spreadsheet shows it.
fn is_rounded(given: i128, right: i128) -> bool {
    let digits = right.unsigned_abs().checked_ilog10().map_or(0, |power| power + 1);
    let mut units = (2..=digits.saturating_sub(FEWEST_KEPT_DIGITS)).map(|lost| 10_i128.pow(lost));
    units.any(|unit| given % unit == 0 && given.abs_diff(right) <= unit.unsigned_abs() / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_that_is_too_small_is_known_by_what_it_makes() {
        let right = 702_770_569_197;
        for (given, word) in [
            (right % (1 << 32), "32-bit"),
            (right % (1 << 32) - (1 << 32), "32-bit"),
            (i32::MAX.into(), "32-bit"),
            (702_770_577_408, "floating"),
            (702_771_000_000, "floating"),
        ] {
            assert!(overflow(given, right).is_some_and(|deed| deed.contains(word)), "{given}");
        }
        for given in [0, right + 1, right - 1000, 700_000_000_000, i128::MIN, i128::MAX] {
            assert_eq!(overflow(given, right), None, "{given}");
        }
        for (given, right) in [(54_420, 54_418), (1_234_560, 1_234_563), (20_000_030, 20_000_001)] {
            assert_eq!(overflow(given, right), None, "{given}");
        }
    }
}
