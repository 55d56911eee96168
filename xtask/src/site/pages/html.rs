//! A page as a tree, within limits that keep parsing quick.

use anyhow::{Result, ensure};
use aoc_common::terminal::printable;
use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Selector};

const MOST_BYTES: usize = 2 << 20;
const DEEPEST: usize = 200;
const MOST_NODES: usize = 100_000;

pub struct Page(Html);

/// Who a page's header says that we are.
#[derive(Debug, PartialEq, Eq)]
pub enum Visitor {
    User(String),
    Anonymous,
}

impl Page {
    /// The parser's time grows with the square of the depth, so it is fed in pieces and watched.
    pub fn parse(text: &str) -> Result<Self> {
        let refusal = "so it cannot be the site's; look at it in a browser";
        ensure!(text.len() <= MOST_BYTES, "the page is larger than the limit of 2 MiB, {refusal}");
        let sink = HtmlTreeSink::new(Html::new_document());
        let mut parser = html5ever::parse_document(sink, html5ever::ParseOpts::default());
        for piece in text.split_inclusive('>') {
            parser.process(piece.into());
            let html = parser.tokenizer.sink.sink.0.borrow();
            let mut nodes = html.tree.nodes();
            ensure!(
                nodes.len() <= MOST_NODES,
                "the page has more than the limit of {MOST_NODES} tags and texts, {refusal}"
            );
            ensure!(
                nodes.next_back().is_none_or(|newest| newest.ancestors().count() <= DEEPEST),
                "the page nests tags deeper than the limit of {DEEPEST}, {refusal}"
            );
        }
        Ok(Self(parser.finish()))
    }

    pub(super) fn select(&self, selector: &str) -> Vec<ElementRef<'_>> {
        select(self.0.root_element(), selector)
    }

    /// `None` if the page has no header of the site's.
    pub fn visitor(&self) -> Option<Visitor> {
        if let Some(user) = self.select("div.user").first() {
            // The badge and the star count are elements, and the name is the text beside them.
            let texts = user.children().filter_map(|child| Some(&**child.value().as_text()?));
            return Some(Visitor::User(one_line(&texts.collect::<String>())));
        }
        let links = self.select("a");
        links.into_iter().any(|link| words(link) == "[Log In]").then_some(Visitor::Anonymous)
    }
}

/// The elements below `root` that a CSS selector of our own matches.
pub(super) fn select<'a>(root: ElementRef<'a>, selector: &str) -> Vec<ElementRef<'a>> {
    root.select(&Selector::parse(selector).expect("a valid selector")).collect()
}

/// Printable text on one line, with single spaces.
pub(super) fn one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn words(element: ElementRef) -> String {
    one_line(&element.text().collect::<String>())
}
