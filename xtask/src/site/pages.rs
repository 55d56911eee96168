//! Parsers of what the site sends. All text leaves them with no terminal commands in it.

pub mod article;
pub mod calendar;
pub mod leaderboard;
pub mod puzzle;
pub mod verdict;

use aoc_common::terminal::printable;
use scraper::{ElementRef, Html, Selector};

/// The elements below `root` that a CSS selector of our own matches.
fn select<'a>(root: ElementRef<'a>, selector: &str) -> Vec<ElementRef<'a>> {
    root.select(&Selector::parse(selector).expect("a valid selector")).collect()
}

/// Printable text on one line, with single spaces.
fn one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn words(element: ElementRef) -> String {
    one_line(&element.text().collect::<String>())
}

/// The name in a page's header: `Some(None)` when logged out, and `None` if it is not the site's page.
pub fn visitor(page: &str) -> Option<Option<String>> {
    visitor_of(Html::parse_document(page).root_element())
}

fn visitor_of(root: ElementRef) -> Option<Option<String>> {
    if let Some(user) = select(root, "div.user").first() {
        // The badge and the star count are elements, and the name is the text beside them.
        let name: String = user
            .children()
            .filter_map(|child| child.value().as_text().map(|text| &**text))
            .collect();
        return Some(Some(one_line(&name)));
    }
    select(root, "a").into_iter().any(|link| words(link) == "[Log In]").then_some(None)
}
