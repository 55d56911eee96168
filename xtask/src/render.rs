//! A puzzle's text, for the terminal.

use anstyle::{AnsiColor, Style};
use aoc_common::terminal::BOLD;

use crate::site::pages::article::{Article, Kind, Span};

const WIDEST: usize = 100;

/// Wrapped to the terminal. Code blocks are left as they are, so that they can be copied.
pub fn styled(articles: &[Article]) -> String {
    let width = textwrap::termwidth().min(WIDEST);
    let blocks = articles.iter().flat_map(|article| &article.blocks).map(|block| {
        let text: String = block.spans.iter().map(|span| paint(span, block.kind)).collect();
        let options = textwrap::Options::new(width)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        match block.kind {
            Kind::Code => text,
            Kind::Item(depth) => {
                let indent = "  ".repeat(depth);
                textwrap::fill(
                    &text,
                    options
                        .initial_indent(&format!("{indent}- "))
                        .subsequent_indent(&format!("{indent}  ")),
                )
            }
            Kind::Heading | Kind::Paragraph => textwrap::fill(&text, options),
        }
    });
    blocks.collect::<Vec<_>>().join("\n\n")
}

fn paint(span: &Span, kind: Kind) -> String {
    let colour = if span.code { AnsiColor::Cyan.on_default() } else { Style::new() };
    let style =
        if span.emphasis || kind == Kind::Heading { colour | BOLD.get_effects() } else { colour };
    format!("{style}{}{style:#}", span.text)
}
