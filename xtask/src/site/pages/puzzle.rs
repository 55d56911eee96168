use scraper::ElementRef;

use super::article::Article;
use super::html::{Page, Visitor, select, words};

pub struct PuzzlePage {
    /// Whether the page was served to a user. A saved one has no header to tell by.
    pub logged_in: bool,
    pub title: Option<String>,
    /// One for each open part.
    pub articles: Vec<Article>,
    /// The accepted answers, in order of part.
    pub answers: Vec<String>,
    pub has_both_stars: bool,
    /// The articles' markup alone, which `read` reads back.
    pub html: String,
}

impl PuzzlePage {
    /// `None` if the page has no puzzle.
    pub fn read(page: &Page) -> Option<Self> {
        let articles = page.select("article.day-desc");
        let heading = select(*articles.first()?, "h2").first().copied().map(words);
        let title = heading.and_then(|heading| {
            Some(heading.split_once(": ")?.1.trim_end_matches("---").trim().to_owned())
        });
        let success = page.select("p.day-success").into_iter().map(words).collect::<String>();
        Some(Self {
            logged_in: matches!(page.visitor(), Some(Visitor::User(_))),
            title,
            answers: articles.iter().map_while(|&article| answer_after(article)).collect(),
            has_both_stars: success.contains("Both parts of this puzzle are complete"),
            html: articles.iter().map(|article| article.html() + "\n").collect(),
            articles: articles.into_iter().take(2).map(Article::parse).collect(),
        })
    }
}

/// The answer stands outside its article, so the puzzle's own words cannot be mistaken for it.
fn answer_after(article: ElementRef) -> Option<String> {
    let following = article.next_siblings().filter_map(ElementRef::wrap);
    let mut between = following.take_while(|element| element.value().name() != "article");
    let line = between.find(|&element| words(element).starts_with("Your puzzle answer was"))?;
    select(line, "code").first().copied().map(words).filter(|answer| !answer.is_empty())
}
