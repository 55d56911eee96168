//! # [Print Queue](https://adventofcode.com/2024/day/5)
//!
//! A rule such as `47|53` says that page 47 must come before page 53, if an update has both. Part 1
//! adds up the middle pages of the updates that are in the right order. Part 2 sorts the others,
//! and adds up their middle pages.
//!
//! It is tempting to put all the pages in one order, and look places up in that. But real rules go
//! round in a ring, like rock, paper and scissors, so there is no such order. Only the rules
//! between an update's own pages apply.
//!
//! Those do order it, and real inputs have a rule for every pair. So a page's right place is simply
//! the number of the update's pages that must come before it:
//!
//! ```text
//! 1|2  2|3  1|3        page 3 has two before it, page 1 has none, and page 2 has one,
//! 3,1,2                so the right order is 1,2,3
//! ```
//!
//! This is a topological sort in its simplest case. We check that no two pages claim one place.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 5,
    title: "Print Queue",
    samples: "../samples/day05.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

const MOST_PAGES: usize = 200;

type Page = u16;

struct Queue<'a> {
    /// Each has the page that comes first, and then the other.
    rules: FastSet<(Page, Page)>,
    updates: Vec<Update<'a>>,
}

struct Update<'a> {
    /// Where it stands in the input, for an error to point at.
    source: &'a str,
    pages: Vec<Page>,
}

fn parse(text: &str) -> Result<Queue<'_>> {
    let mut scanner = Scanner::new(text);
    let mut rules = FastSet::default();
    let starts_with_a_rule =
        |text: &str| text.lines().next().is_some_and(|line| line.contains('|'));

    // A blank line may have strayed among the rules.
    while scanner.has_more() && (rules.is_empty() || starts_with_a_rule(scanner.rest())) {
        rules.extend(scanner.block(rule)?);
    }
    ensure!(scanner.has_more(), scanner.error("expected a blank line, and then the updates"));

    let updates = parse::lines(scanner.rest(), |line| {
        let source = line.rest();
        let pages = line.separated(",", Scanner::integer)?;
        parse::at_most(MOST_PAGES, "pages in an update", pages.len(), source)?;
        ensure!(pages.len() % 2 == 1, ParseError::at(source, "this update has no middle page"));
        Ok(Update { source, pages })
    })?;
    Ok(Queue { rules, updates })
}

fn rule(line: &mut Scanner) -> Result<(Page, Page)> {
    let [before, after] = line.integers("|")?;
    Ok((before, after))
}

fn part1(queue: &Queue) -> u64 {
    let ordered = queue.updates.iter().filter(|update| queue.is_in_order(&update.pages));
    ordered.map(|update| middle(&update.pages)).sum()
}

fn part2(queue: &Queue) -> Result<u64> {
    let mut total = 0;
    for update in &queue.updates {
        if !queue.is_in_order(&update.pages) {
            total += middle(&queue.sorted(update)?);
        }
    }
    Ok(total)
}

fn middle(pages: &[Page]) -> u64 {
    pages[pages.len() / 2].into()
}

impl Queue<'_> {
    fn is_in_order(&self, pages: &[Page]) -> bool {
        for (place, &earlier) in pages.iter().enumerate() {
            for &later in &pages[place + 1..] {
                if self.rules.contains(&(later, earlier)) {
                    debugln!("{pages:?} breaks the rule {later}|{earlier}");
                    return false;
                }
            }
        }
        debugln!("{pages:?} is in order");
        true
    }

    fn sorted(&self, update: &Update) -> Result<Vec<Page>> {
        let mut places = vec![None; update.pages.len()];
        for &page in &update.pages {
            let before = update
                .pages
                .iter()
                .filter(|&&other| other != page && self.rules.contains(&(other, page)));
            places[before.count()] = Some(page);
        }

        // If two pages claimed one place, another is left empty.
        let sorted: Option<Vec<Page>> = places.into_iter().collect();
        let sorted = sorted.ok_or_else(|| {
            ParseError::at(update.source, "the rules do not order every two of these pages")
        })?;
        debugln!("  its right order is {sorted:?}");
        Ok(sorted)
    }
}
