//! One part's text, as blocks of styled spans.

use aoc_common::terminal::printable;
use scraper::{ElementRef, Node};

pub struct Article {
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub kind: Kind,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Heading,
    Paragraph,
    /// In a list, at a depth from 1.
    Item(usize),
    Code,
}

pub struct Span {
    pub text: String,
    pub emphasis: bool,
    pub code: bool,
    pub link: Option<String>,
}

impl Article {
    pub(super) fn parse(article: ElementRef) -> Self {
        let (mut blocks, mut current) = (Vec::<Block>::new(), None);
        for node in article.descendants() {
            let around: Vec<_> = node
                .ancestors()
                .take_while(|outer| *outer != *article)
                .filter_map(ElementRef::wrap)
                .collect();
            let inside = |name: &str| around.iter().find(|outer| outer.value().name() == name);
            let text = match node.value() {
                _ if inside("script").or(inside("style")).is_some() => continue,
                Node::Text(text) if inside("pre").is_some() => printable(text),
                Node::Text(text) => single_spaced(&printable(text)),
                Node::Element(element) if element.name() == "br" => "\n".into(),
                _ => continue,
            };
            let depth = around.iter().filter(|outer| outer.value().name() == "li").count();
            let (holder, kind) = match (inside("pre"), inside("h2"), inside("li")) {
                (Some(pre), _, _) => (Some(pre), Kind::Code),
                (_, Some(heading), _) => (Some(heading), Kind::Heading),
                (_, _, Some(item)) => (Some(item), Kind::Item(depth)),
                _ => (inside("p"), Kind::Paragraph),
            };
            let holder = Some(holder.map(|holder| holder.id()));
            if std::mem::replace(&mut current, holder) != holder {
                blocks.push(Block { kind, spans: Vec::new() });
            }
            let link = inside("a").and_then(|link| link.attr("href")).map(printable);
            let span = Span {
                text,
                emphasis: inside("em").is_some(),
                code: inside("code").is_some(),
                link,
            };
            blocks.last_mut().expect("a block was pushed").spans.push(span);
        }
        blocks.retain(|block| !block.text().trim().is_empty());
        blocks.iter_mut().for_each(Block::trim);
        Self { blocks }
    }

    pub fn code_blocks(&self) -> impl Iterator<Item = String> {
        self.blocks.iter().filter(|block| block.kind == Kind::Code).map(Block::text)
    }

    /// Emphasised code in the render, the last first, since an example's answer tends to end it.
    pub fn likely_answers(&self) -> Vec<&str> {
        let spans = self
            .blocks
            .iter()
            .filter(|block| block.kind != Kind::Code)
            .flat_map(|block| &block.spans);
        let mut answers = Vec::new();
        for answer in
            spans.rev().filter(|span| span.code && span.emphasis).map(|span| span.text.trim())
        {
            if !answer.is_empty() && !answers.contains(&answer) {
                answers.push(answer);
            }
        }
        answers
    }
}

impl Block {
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| &*span.text).collect()
    }

    /// Drops the white space that only the markup needed. In code that is the final newline alone.
    fn trim(&mut self) {
        let loose: &[char] = if self.kind == Kind::Code { &['\n'] } else { &[' ', '\n'] };
        if let Some(last) = self.spans.last_mut() {
            last.text.truncate(last.text.trim_end_matches(loose).len());
        }
        if let Some(first) = self.spans.first_mut().filter(|_| self.kind != Kind::Code) {
            first.text = first.text.trim_start().to_owned();
        }
    }
}

fn single_spaced(text: &str) -> String {
    let mut chars: Vec<char> =
        text.chars().map(|c| if c.is_ascii_whitespace() { ' ' } else { c }).collect();
    chars.dedup_by(|a, b| (*a, *b) == (' ', ' '));
    chars.into_iter().collect()
}
