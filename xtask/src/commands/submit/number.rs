//! Decimal numbers of any length, to hold an answer against a bound.

use std::cmp::Ordering;

pub struct Number<'a> {
    negative: bool,
    /// The count of digits before the point, those digits, and the digits after it.
    size: (usize, &'a str, &'a str),
}

impl<'a> Number<'a> {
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

    pub fn compare(&self, other: &Self) -> Ordering {
        match (self.negative, other.negative) {
            (false, false) => self.size.cmp(&other.size),
            (true, true) => other.size.cmp(&self.size),
            (mine, theirs) => theirs.cmp(&mine),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
