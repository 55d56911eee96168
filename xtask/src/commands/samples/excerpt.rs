//! Part of a block, for examples that the page shows beside or above something else.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::args::usage_error;

/// Lines or columns, counted from 1.
pub type Span = RangeInclusive<usize>;

/// Reads `2-5`, `2-`, `-5` or `2`.
pub fn span(text: &str) -> Result<Span, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let first = if first.is_empty() { Ok(1) } else { first.parse() };
    let last = if last.is_empty() { Ok(usize::MAX) } else { last.parse() };

    match (first, last) {
        (Ok(first @ 1..), Ok(last)) if first <= last && !text.is_empty() => Ok(first..=last),
        _ => Err("expected a range that counts from 1, as in 2-5, 2-, -5 or 2"),
    }
}

pub fn cut(text: &str, lines: Option<&Span>, columns: Option<&Span>) -> Result<String> {
    let mut kept: Vec<String> = text.lines().map(String::from).collect();

    if let Some(span) = lines {
        must_fit(span, kept.len(), "lines")?;
        kept = within(span, kept.into_iter()).collect();
    }

    if let Some(span) = columns {
        let widest = kept.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        must_fit(span, widest, "columns")?;
        for line in &mut kept {
            *line = within(span, line.chars()).collect();
            // The spaces that kept it apart from its neighbour are not the example's.
            line.truncate(line.trim_end().len());
        }
    }
    Ok(kept.join("\n"))
}

fn within<T>(span: &Span, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    items.take(*span.end()).skip(span.start() - 1)
}

fn must_fit(span: &Span, count: usize, what: &str) -> Result<()> {
    let furthest = if *span.end() == usize::MAX { span.start() } else { span.end() };
    if *furthest > count {
        return Err(usage_error(format!(
            "--{what} goes to {furthest}, and there are only {count}"
        )));
    }
    Ok(())
}
