//! One part's text, as blocks of styled spans.

use std::collections::HashSet;

use aoc_common::terminal::printable;
use scraper::{ElementRef, Node};

pub struct Article {
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub kind: Kind,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Heading,
    #[default]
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

/// What the elements around a text make of it.
#[derive(Clone, Copy, Default)]
struct Context<'a> {
    /// The element that makes the block.
    holder: Option<ElementRef<'a>>,
    kind: Kind,
    emphasis: bool,
    code: bool,
    link: Option<&'a str>,
}

#[derive(Default)]
struct Reader<'a> {
    blocks: Vec<Block>,
    last_holder: Option<ElementRef<'a>>,
}

impl<'a> Reader<'a> {
    /// A page's depth is limited, and so this recursion is too.
    fn visit(&mut self, element: ElementRef<'a>, mut around: Context<'a>) {
        let block = |kind| Context { holder: Some(element), kind, ..around };
        match (element.value().name(), around.kind) {
            ("script" | "style", _) => return,
            ("br", _) => self.add("\n".into(), around),
            ("em", _) => around.emphasis = true,
            ("code", _) => around.code = true,
            ("a", _) => around.link = element.attr("href"),
            ("pre", _) => around = block(Kind::Code),
            ("h2", Kind::Paragraph | Kind::Item(_)) => around = block(Kind::Heading),
            ("li", Kind::Item(depth)) => around = block(Kind::Item(depth + 1)),
            ("li", Kind::Paragraph) => around = block(Kind::Item(1)),
            ("p", Kind::Paragraph) => around = block(Kind::Paragraph),
            _ => {}
        }
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (_, Some(inner)) => self.visit(inner, around),
                (Node::Text(text), _) if around.kind == Kind::Code => {
                    self.add(printable(text), around);
                }
                (Node::Text(text), _) => self.add(single_spaced(&printable(text)), around),
                _ => {}
            }
        }
    }

    fn add(&mut self, text: String, around: Context<'a>) {
        let Context { holder, kind, emphasis, code, link } = around;
        if std::mem::replace(&mut self.last_holder, holder) != holder || self.blocks.is_empty() {
            self.blocks.push(Block { kind, spans: Vec::new() });
        }
        let spans = &mut self.blocks.last_mut().expect("a block was pushed").spans;
        let link = link.map(printable);
        match spans.last_mut() {
            Some(last) if (last.emphasis, last.code, &last.link) == (emphasis, code, &link) => {
                last.text += &text;
            }
            _ => spans.push(Span { text, emphasis, code, link }),
        }
    }
}

impl Article {
    pub(super) fn parse(article: ElementRef) -> Self {
        let mut reader = Reader::default();
        reader.visit(article, Context::default());
        let mut blocks = reader.blocks;
        blocks.retain(|block| !block.text().trim().is_empty());
        blocks.iter_mut().for_each(Block::trim);
        Self { blocks }
    }

    pub fn code_blocks(&self) -> impl Iterator<Item = String> {
        self.blocks.iter().filter(|block| block.kind == Kind::Code).map(Block::text)
    }

    /// Emphasised code in the prose, the last first, since an example's answer tends to end it.
    ///
    /// Code inside an emphasised phrase, as the closing question is, comes after all the rest.
    pub fn likely_answers(&self) -> Vec<&str> {
        let prose = self.blocks.iter().filter(|block| block.kind != Kind::Code);
        let runs = prose.flat_map(|block| block.spans.chunk_by(|a, b| a.emphasis == b.emphasis));
        let mut runs: Vec<&[Span]> = runs.filter(|run| run[0].emphasis).rev().collect();
        runs.sort_by_key(|run| {
            run.iter().any(|span| !span.code && span.text.contains(char::is_alphabetic))
        });
        let code = runs.into_iter().flat_map(|run| run.iter().rev().filter(|span| span.code));
        let mut seen = HashSet::from([""]);
        code.map(|span| span.text.trim()).filter(|answer| seen.insert(answer)).collect()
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
