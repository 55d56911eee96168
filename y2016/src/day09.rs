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
    let fault = |at: usize, message| {
        let place = text.match_indices(|c: char| !c.is_ascii_whitespace()).nth(at);
        Error::from(ParseError::at(&text[place.map_or(0, |(offset, _)| offset)..], message))
    };
    // Each span's end, and how often a character in it counts.
    let (mut spans, mut at, mut total) = (vec![(data.len(), 1_u64)], 0, 0_u64);
    while let Some(&(end, weight)) = spans.last() {
        let plain = data.as_bytes()[at..end].iter().take_while(|&&byte| byte != b'(').count();
        (total, at) = (total.saturating_add(weight.saturating_mul(plain as u64)), at + plain);
        if at == end {
            spans.pop();
            continue;
        }
        let mut marker = Scanner::new(&data[at + 1..end]);
        let numbers = marker.integers::<u32, 2>("x").ok().filter(|_| marker.eat(")"));
        let [span, times] = numbers.ok_or_else(|| fault(at, "expected a marker such as (3x2)"))?;
        let (start, span) = (end - marker.rest().len(), span as usize);
        ensure!(
            span <= end - start,
            fault(at, "this marker reaches past the end of the data that it is in")
        );
        if recursive {
            spans.push((start + span, weight.saturating_mul(times.into())));
            at = start;
        } else {
            (total, at) = (total + span as u64 * u64::from(times), start + span);
        }
    }
    ensure!(total < u64::MAX, "the length does not fit in 64 bits");
    Ok(total)
}
