//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("makes only 1,999 new secrets", |text| sum_after(text, NEW_SECRETS - 1)),
    Mistake::part1("makes 2,001 new secrets", |text| sum_after(text, NEW_SECRETS + 1)),
    Mistake::part2("leaves out a buyer's last run of four changes", |text| {
        bananas(text, |offers| _ = offers.pop(), |first, _| first)
    }),
    Mistake::part2(
        "leaves out the first run of four changes, which starts from the first secret's own price",
        |text| bananas(text, |offers| _ = offers.remove(0), |first, _| first),
    ),
    Mistake::part2("takes a buyer's best price for a run, and not the first", |text| {
        bananas(text, |_| {}, u32::max)
    }),
    Mistake::part2("takes a buyer's last price for a run, and not the first", |text| {
        bananas(text, |_| {}, |_, later| later)
    }),
    Mistake::part2("sells to a buyer again each time that a run comes", |text| {
        bananas(text, |_| {}, |so_far, later| so_far + later)
    }),
];

fn sum_after(text: &str, steps: usize) -> Result<String> {
    parse(text)?
        .iter()
        .map(|&first| (0..steps).fold(first, |secret, _| next_secret(secret)))
        .sum::<u64>()
        .into_text()
}

/// `again` gives what a buyer pays for a run that comes again, from what they paid so far and the new price.
fn bananas(text: &str, lose: fn(&mut Vec<Offer>), again: fn(u32, u32) -> u32) -> Result<String> {
    let mut totals = vec![0; RUNS];
    let mut last_sales = vec![(usize::MAX, 0); RUNS];

    for (buyer, first) in parse(text)?.into_iter().enumerate() {
        let mut offers = offers(first);
        lose(&mut offers);
        for Offer { run, price } in offers {
            let (last_buyer, paid) = last_sales[run];
            let (old, new) =
                if last_buyer == buyer { (paid, again(paid, price)) } else { (0, price) };
            totals[run] = totals[run] + new - old;
            last_sales[run] = (buyer, new);
        }
    }
    totals.into_iter().max().into_text()
}
