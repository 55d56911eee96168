//! Only the length is asked for, so nothing is decompressed.
//!
//! A character counts as often as the product of the markers whose spans it is in. A stack of the
//! open spans gives that product in one pass. Part 1 simply steps over each span.

use std::borrow::Cow;

use aoc_core::prelude::*;

day! { day: 9, title: "Explosives in Cyberspace", samples: "../samples/day09.toml" }

struct File<'a> {
    text: &'a str,
    /// The text without its white space, which the format ignores.
    data: Cow<'a, str>,
}

fn parse(text: &str) -> Result<File<'_>> {
    let is_data = |byte: u8| byte.is_ascii_alphanumeric() | (byte == b'(') | (byte == b')');
    if text.bytes().fold(true, |all, byte| all & is_data(byte)) {
        return Ok(File { text, data: text.into() });
    }
    match text.bytes().position(|byte| !is_data(byte) && !byte.is_ascii_whitespace()) {
        Some(at) => bail!(ParseError::at(&text[at..], "expected a letter or a marker")),
        None => Ok(File { text, data: text.split_ascii_whitespace().collect() }),
    }
}

fn part1(file: &File) -> Result<u64> {
    length(file, false)
}

fn part2(file: &File) -> Result<u64> {
    length(file, true)
}

fn length(File { text, data }: &File, recursive: bool) -> Result<u64> {
    let fault = |marker: &[u8], message| {
        let at = marker.as_ptr().addr() - data.as_ptr().addr() - 1;
        let place = text.match_indices(|c: char| !c.is_ascii_whitespace()).nth(at);
        Error::from(ParseError::at(&text[place.map_or(0, |(offset, _)| offset)..], message))
    };
    // What is left of the innermost span, and how often a character in it counts.
    let (mut rest, mut weight, mut outer, mut total) = (data.as_bytes(), 1_u64, Vec::new(), 0_u64);
    loop {
        let plain = rest.iter().position(|&byte| byte == b'(').unwrap_or(rest.len());
        total = total.saturating_add(weight.saturating_mul(plain as u64));
        let [_, marker @ ..] = &rest[plain..] else {
            let Some(span) = outer.pop() else { break };
            (rest, weight) = span;
            continue;
        };
        let numbers = number_before(b'x', marker)
            .and_then(|(span, rest)| Some((span, number_before(b')', rest)?)));
        let (span, (times, after)) =
            numbers.ok_or_else(|| fault(marker, "expected a marker such as (3x2)"))?;
        let halves = after.split_at_checked(span as usize);
        let (inside, after) = halves
            .ok_or_else(|| fault(marker, "this marker reaches past the data that it is in"))?;
        if recursive {
            outer.push((after, weight));
            (rest, weight) = (inside, weight.saturating_mul(times.into()));
        } else {
            (rest, total) = (after, total + u64::from(span) * u64::from(times));
        }
    }
    ensure!(total < u64::MAX, "the length does not fit in 64 bits");
    Ok(total)
}

/// The number at the start of `bytes`, and what comes after the `end` that must follow it.
fn number_before(end: u8, mut bytes: &[u8]) -> Option<(u32, &[u8])> {
    let mut number = char::from(*bytes.first()?).to_digit(10)?;
    loop {
        bytes = &bytes[1..];
        match *bytes.first()? {
            digit @ b'0'..=b'9' => {
                number = number.checked_mul(10)?.checked_add((digit - b'0').into())?
            }
            other => return (other == end).then_some((number, &bytes[1..])),
        }
    }
}
