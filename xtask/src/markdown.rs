//! A puzzle's text as CommonMark.

use reqwest::Url;

use crate::calendar::Puzzle;
use crate::site::pages::article::{Article, Kind, Span};

pub fn of(articles: &[Article], puzzle: Puzzle) -> String {
    let page = format!("{}/{}/day/{}", crate::site::HOME, puzzle.year, puzzle.day);
    let page = Url::parse(&page).expect("a valid address");
    let blocks = articles.iter().flat_map(|article| &article.blocks).map(|block| {
        let text = emphasised(&block.spans, &page);
        match block.kind {
            Kind::Heading => format!("## {}\n", text.replace('\n', " ").trim_matches(['-', ' '])),
            Kind::Paragraph => format!("{}\n", lines(&text)),
            Kind::Item(depth) => format!("{}- {}\n", "  ".repeat(depth - 1), lines(&text)),
            Kind::Code => {
                let code = block.text();
                format!("{0}text\n{code}\n{0}\n", fence(&code, 3))
            }
        }
    });
    blocks.collect::<Vec<_>>().join("\n")
}

/// Keeps the line breaks, and keeps a line that starts like a list or a rule from becoming one.
fn lines(text: &str) -> String {
    let line = |line: &str| {
        let (digits, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
        let marks: &[char] = if digits.is_empty() { &['-', '+', '='] } else { &['.', ')'] };
        format!("{digits}{}{rest}", if rest.starts_with(marks) { "\\" } else { "" })
    };
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(line).collect::<Vec<_>>().join("  \n")
}

/// Each run of emphasis gets one pair of marks, whatever code and links it holds.
fn emphasised(spans: &[Span], page: &Url) -> String {
    let runs: Vec<(bool, String)> = spans
        .chunk_by(|a, b| a.emphasis == b.emphasis)
        .map(|run| {
            (run[0].emphasis, run.iter().fold(String::new(), |to, span| add(to, span, page)))
        })
        .collect();
    let mut text = String::new();
    for (index, (emphasis, run)) in runs.iter().enumerate() {
        let (before, core, after) = around_spaces(run);
        if !emphasis || core.is_empty() {
            text = join(text, run);
            continue;
        }
        text += before;
        let next =
            after.chars().chain(runs.get(index + 1).and_then(|run| run.1.chars().next())).next();
        // Asterisks between punctuation and a letter are not marks, and HTML has no such rule.
        let works = |inner: Option<char>, outer: Option<char>| {
            inner.is_some_and(char::is_alphanumeric)
                || outer.is_none_or(|c| c.is_whitespace() || c.is_ascii_punctuation())
        };
        let plain = works(core.chars().next(), text.chars().next_back())
            && works(core.chars().next_back(), next);
        let [open, close] = if plain { ["**"; 2] } else { ["<strong>", "</strong>"] };
        text.extend([open, core, close, after]);
    }
    text
}

fn add(text: String, span: &Span, page: &Url) -> String {
    let (before, core, after) = around_spaces(&span.text);
    let mut marked: String = if span.code && !core.is_empty() {
        let padding = if core.contains('`') { " " } else { "" };
        format!("{0}{padding}{1}{padding}{0}", fence(core, 1), core.replace('\n', " "))
    } else {
        escaped(core)
    };
    let link = span.link.as_ref().and_then(|link| page.join(link).ok());
    if let Some(link) = link.filter(|link| matches!(link.scheme(), "https" | "http"))
        && !core.is_empty()
    {
        marked = format!("[{marked}](<{link}>)");
    }
    join(text, &format!("{before}{marked}{after}"))
}

/// Text that Markdown shows as it is, in a table too.
pub fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|c| "\\`*_[]<>#&|~".contains(c).then_some('\\').into_iter().chain([c]))
        .collect()
}

/// An exclamation mark would make a picture of the link after it.
fn join(mut text: String, more: &str) -> String {
    if text.ends_with('!') && more.starts_with('[') {
        text.insert(text.len() - 1, '\\');
    }
    text + more
}

/// Marks must touch the text, so its spaces stay outside them.
fn around_spaces(text: &str) -> (&str, &str, &str) {
    let (before, rest) = text.split_at(text.len() - text.trim_start().len());
    let (core, after) = rest.split_at(rest.trim_end().len());
    (before, core, after)
}

/// More backticks than `code` has in a row.
fn fence(code: &str, least: usize) -> String {
    "`".repeat(code.split(|c| c != '`').map(|run| run.len() + 1).fold(least, usize::max))
}
