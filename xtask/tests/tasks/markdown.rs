//! The saved Markdown, as a CommonMark parser reads it.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::support::{Player, Reply, pages};

/// Each character but spaces, with whether it is emphasised, code and a link.
type Styled = Vec<(char, [bool; 3])>;

const TAGS: [(&str, &str); 3] =
    [("<em>", "</em>"), ("<code>", "</code>"), ("<a href='/x'>", "</a>")];
const WORDS: [&str; 17] = [
    "What", "s", " is ", " ", "?", "!", "*", "_", "`", "1.", "-", "+", "\"", "—", "\\", "[x]", "<",
];

fn invent(rng: &mut fastrand::Rng, style: [bool; 3], html: &mut String, styled: &mut Styled) {
    for _ in 0..rng.usize(1..4) {
        let tag = rng.usize(..6);
        if style.get(tag) == Some(&false) {
            *html += TAGS[tag].0;
            invent(rng, std::array::from_fn(|index| style[index] || index == tag), html, styled);
            *html += TAGS[tag].1;
        } else {
            let word = rng.choice(WORDS).unwrap();
            *html += &word.replace('<', "&lt;");
            styled.extend(word.chars().filter(|&c| c != ' ').map(|c| (c, style)));
        }
    }
}

fn paragraphs(markdown: &str) -> Vec<Styled> {
    let (mut all, mut strong, mut link) = (Vec::<Styled>::new(), false, false);
    for event in Parser::new(markdown) {
        match &event {
            Event::Start(Tag::Paragraph) => all.push(Vec::new()),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => strong = !strong,
            Event::InlineHtml(tag) if tag.contains("strong>") => strong = !strong,
            Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) => link = !link,
            Event::Text(text) | Event::Code(text) => {
                let style = [strong, matches!(event, Event::Code(_)), link];
                all.last_mut()
                    .unwrap()
                    .extend(text.chars().filter(|&c| c != ' ').map(|c| (c, style)));
            }
            Event::End(TagEnd::Paragraph) => {}
            other => panic!("unexpected {other:?} in paragraph {}", all.len()),
        }
    }
    all
}

#[test]
fn any_nesting_of_emphasis_code_and_links_reads_back() {
    let mut rng = fastrand::Rng::with_seed(10);
    let mut cases = Vec::new();
    while cases.len() < 1000 {
        let (mut html, mut styled) = (String::new(), Styled::new());
        invent(&mut rng, [false; 3], &mut html, &mut styled);
        if !styled.is_empty() {
            cases.push((format!("<p>{html}</p>"), styled));
        }
    }
    let body: String = cases.iter().map(|(html, _)| &**html).collect();
    let question = "<p><em>What is <code>x</code>?</em></p>";
    let player = Player::new();
    let article = format!("<article class='day-desc'>{body}{question}</article>");
    player.site.script([Reply::html(pages::page(true, &article))]);
    player.run("read 2023 3").shows(0, &[]);

    let markdown = player.read("inputs/2023/day03.md").unwrap();
    assert!(markdown.ends_with("**What is `x`?**\n"));
    let (read, written) = (paragraphs(&markdown), markdown.split("\n\n"));
    assert_eq!(read.len(), cases.len() + 1);
    for (((html, expected), read), written) in cases.iter().zip(&read).zip(written) {
        assert_eq!(read, expected, "{html} became {written}");
    }
}
