//! A puzzle's text, for the terminal and as Markdown.

use anstyle::{AnsiColor, Style};
use aoc_common::terminal::BOLD;

use crate::calendar::Puzzle;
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

pub fn markdown(articles: &[Article], puzzle: Puzzle) -> String {
    let blocks = articles.iter().flat_map(|article| &article.blocks).map(|block| {
        let text: String = block.spans.iter().map(|span| inline(span, puzzle)).collect();
        match block.kind {
            Kind::Heading => format!("## {}\n", text.trim_matches(['-', ' '])),
            Kind::Paragraph => format!("{text}\n"),
            Kind::Item(depth) => format!("{}- {text}\n", "  ".repeat(depth - 1)),
            Kind::Code => {
                let code = block.text();
                format!("{0}text\n{code}\n{0}\n", fence(&code, 3))
            }
        }
    });
    blocks.collect::<Vec<_>>().join("\n")
}

/// More backticks than `code` has in a row.
fn fence(code: &str, least: usize) -> String {
    "`".repeat(code.split(|c| c != '`').map(|run| run.len() + 1).fold(least, usize::max))
}

fn inline(span: &Span, puzzle: Puzzle) -> String {
    // Markdown's marks must touch the text, so spaces stay outside them.
    let core = span.text.trim();
    let Some((before, after)) = span.text.split_once(core).filter(|_| !core.is_empty()) else {
        return span.text.replace('\n', "  \n");
    };
    let mut text = if span.code {
        let padding = if core.contains('`') { " " } else { "" };
        format!("{0}{padding}{core}{padding}{0}", fence(core, 1))
    } else {
        core.chars()
            .flat_map(|c| "\\`*_[]<>#&|~".contains(c).then_some('\\').into_iter().chain([c]))
            .collect()
    };
    if span.emphasis {
        text = format!("**{text}**");
    }
    let page =
        reqwest::Url::parse(&format!("{}/{}/day/{}", crate::site::HOME, puzzle.year, puzzle.day));
    let link = span.link.as_ref().and_then(|link| page.ok()?.join(link).ok());
    if let Some(link) = link.filter(|link| matches!(link.scheme(), "https" | "http")) {
        text = format!("[{text}](<{link}>)");
    }
    format!("{before}{text}{after}").replace('\n', "  \n")
}
