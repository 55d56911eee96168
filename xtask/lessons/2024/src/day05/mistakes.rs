//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "chains the rules into one order for all the pages, though they go round in a ring",
        |text, part| {
            let mut queue = parse(text)?;
            let mut order = Vec::new();
            let first = text.split('|').next().unwrap_or_default().parse()?;
            visit(&queue, first, &mut FastSet::default(), &mut order);

            let later =
                |(at, &page): (usize, &Page)| order[..at].iter().map(move |&after| (page, after));
            queue.rules = order.iter().enumerate().flat_map(later).collect();
            answer(&queue, part)
        },
    ),
    Mistake::both("keeps only the last rule for each page", |text, part| {
        let mut queue = parse(text)?;
        let rules = text.lines().filter_map(|line| line.split_once('|'));
        let last: FastMap<Page, Page> = rules
            .filter_map(|(before, after)| before.parse().ok().zip(after.parse().ok()))
            .collect();
        queue.rules = last.into_iter().collect();
        part.pick(part1(&queue), mended(&queue, one_pass)).into_text()
    }),
    Mistake::part1("takes the page after the middle one", |text| {
        let queue = parse(text)?;
        let ordered = queue.updates.iter().filter(|update| queue.is_in_order(&update.pages));
        ordered.map(|update| middle(&update.pages[1..])).sum::<u64>().into_text()
    }),
    Mistake::part2("adds the updates that were in order already", |text| {
        let queue = parse(text)?;
        (part1(&queue) + part2(&queue)?).into_text()
    }),
    Mistake::part2("takes the middle page before it has sorted the update", |text| {
        mended(&parse(text)?, |_, _| {}).into_text()
    }),
    Mistake::part2(
        "goes through an update just once, swapping neighbours that are out of order",
        |text| mended(&parse(text)?, one_pass).into_text(),
    ),
];

/// A depth-first search, which lists the last page first.
fn visit(queue: &Queue, page: Page, seen: &mut FastSet<Page>, order: &mut Vec<Page>) {
    if seen.insert(page) {
        for later in (0..100).filter(|&later| queue.rules.contains(&(page, later))) {
            visit(queue, later, seen, order);
        }
        order.push(page);
    }
}

fn answer(queue: &Queue, part: Part) -> Result<String> {
    part.pick(Ok(part1(queue)), part2(queue)).into_text()
}

fn one_pass(queue: &Queue, pages: &mut [Page]) {
    for at in 1..pages.len() {
        if queue.rules.contains(&(pages[at], pages[at - 1])) {
            pages.swap(at, at - 1);
        }
    }
}

fn mended(queue: &Queue, mend: fn(&Queue, &mut [Page])) -> u64 {
    let mut total = 0;
    for update in queue.updates.iter().filter(|update| !queue.is_in_order(&update.pages)) {
        let mut pages = update.pages.clone();
        mend(queue, &mut pages);
        total += middle(&pages);
    }
    total
}
