//! Decimal numbers of any length, to hold an answer against a bound.

use std::cmp::Ordering;

/// A decimal number, as it is written.
pub struct Number<'a> {
    negative: bool,
    /// The count of digits before the point, those digits, and the digits after it.
    size: (usize, &'a str, &'a str),
}

impl<'a> Number<'a> {
    /// Reads digits, with a sign and a point or without.
    pub fn parse(text: &'a str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let mut digits = whole.bytes().chain(fraction.bytes());
        if whole.is_empty() || !digits.all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let (whole, fraction) = (whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
        let negative = text.starts_with('-') && (whole, fraction) != ("", "");
        Some(Self { negative, size: (whole.len(), whole, fraction) })
    }

    /// The order by value.
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self.negative, other.negative) {
            (false, false) => self.size.cmp(&other.size),
            (true, true) => other.size.cmp(&self.size),
            (mine, theirs) => theirs.cmp(&mine),
        }
    }
}

/// The digits of a whole number that is written as a float, such as `1234.0` or `1.234e3`.
pub fn whole_of_float(text: &str) -> Option<String> {
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(exponent)),
        None => (text, None),
    };
    let number = Number::parse(mantissa)?;
    let (_, whole, fraction) = number.size;

    // A hash such as `18e47` is no float. No language writes one with two digits and no point.
    let has_float_exponent =
        exponent.is_some_and(|exponent| exponent.starts_with(['+', '-']) || mantissa.len() == 1);
    if !mantissa.contains('.') && !has_float_exponent {
        return None;
    }

    let exponent = exponent.map_or(Ok(0), str::parse::<i8>).ok()?;
    let all_digits = format!("{whole}{fraction}");
    let digits = all_digits.trim_end_matches('0');
    if digits.is_empty() {
        return Some("0".into());
    }
    let before_the_point = whole.len().checked_add_signed(exponent.into())?;
    let zeros = "0".repeat(before_the_point.checked_sub(digits.len())?);
    let sign = if number.negative { "-" } else { "" };
    Some(format!("{sign}{}{zeros}", digits.trim_start_matches('0')))
}

/// The digits of a number whose thousands are set apart by `separator`, such as `1,234,567`.
pub fn without_thousands(text: &str, separator: char) -> Option<String> {
    let (first, rest) = text.strip_prefix('-').unwrap_or(text).split_once(separator)?;
    let are_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());

    let starts_well = (1..=3).contains(&first.len()) && are_digits(first);
    let goes_on_well = rest.split(separator).all(|group| group.len() == 3 && are_digits(group));
    (starts_well && goes_on_well).then(|| text.replace(separator, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_number_that_is_written_as_a_float_has_a_mended_form() {
        for float in ["1234.0", "1234.", "1.234e3", "1.234E+03", "0.1234e4", "12340e-1"] {
            assert_eq!(whole_of_float(float).as_deref(), Some("1234"), "{float}");
        }
        for (float, whole) in [("-0.0", "0"), ("-1200.00", "-1200"), ("6e3", "6000")] {
            assert_eq!(whole_of_float(float).as_deref(), Some(whole));
        }
        for other in ["1234", "12.5", "1.2345e3", "18e47", "1e345678", "1.2.3", "e", "1,2"] {
            assert_eq!(whole_of_float(other), None, "{other}");
        }
    }

    #[test]
    fn the_order_is_that_of_floats_where_those_are_exact() {
        let texts = ["-10", "-9.5", "-9", "-0", "0", "0.05", "0.5", "+09", "9.0", "10", "10.25"];
        for (a, b) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
            let floats = a.parse::<f64>().unwrap().partial_cmp(&b.parse().unwrap());
            assert_eq!(Some(Number::parse(a).unwrap().compare(&Number::parse(b).unwrap())), floats);
        }
        assert!(["", "-", ".5", "1,2", "1e3", "1.2.3"].iter().all(|a| Number::parse(a).is_none()));
    }
}
