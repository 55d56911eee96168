//! Count each letter in each column. Part 1 takes the most common, and part 2 the least common of
//! those that occur. A tie leaves the message unknown, and is an error.

use aoc_core::prelude::*;

day! { day: 6, title: "Signals and Noise", samples: "../samples/day06.toml" }

/// How often each letter stands in a column.
type Column = [i32; 26];

fn parse(text: &str) -> Result<Vec<Column>> {
    let (mut columns, mut rows) = (Vec::new(), 0);
    parse::lines(text, |line| {
        let message = line.symbols("a small letter", u8::is_ascii_lowercase)?;
        if rows == 0 {
            columns.resize(message.len(), [0; 26]);
        }
        ensure!(
            message.len() == columns.len(),
            ParseError::at(message, "this message is not as long as the first")
        );
        columns
            .iter_mut()
            .zip(message.bytes())
            .for_each(|(column, letter)| column[usize::from(letter - b'a')] += 1);
        rows += 1;
        Ok(())
    })?;
    Ok(columns)
}

fn part1(columns: &[Column]) -> Result<String> {
    message(columns, |count| count)
}

fn part2(columns: &[Column]) -> Result<String> {
    message(columns, |count| -count)
}

fn message(columns: &[Column], score: fn(i32) -> i32) -> Result<String> {
    let letter = |(number, column): (usize, &Column)| {
        let best = column.iter().filter(|&&count| count > 0).max_by_key(|&&count| score(count));
        let mut letters = ('a'..='z').zip(column).filter(|&(_, count)| Some(count) == best);
        match (letters.next(), letters.next()) {
            (Some((letter, _)), None) => Ok(letter),
            _ => bail!("letters tie in column {number}"),
        }
    };
    (1..).zip(columns).map(letter).collect()
}
