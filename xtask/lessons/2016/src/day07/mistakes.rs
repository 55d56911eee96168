//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "joins the stretches into one text, so that a pattern can reach across a bracket",
        |text, part| {
            count(text, |address| {
                let outside = address.outside.concat();
                let inside = address.inside.concat();
                passes(&Address { outside: vec![&outside], inside: vec![&inside] }, part)
            })
        },
    )
    .by_lines(),
    Mistake::both("looks only into the first pair of brackets", |text, part| {
        count(text, |mut address| {
            address.inside.truncate(1);
            passes(&address, part)
        })
    })
    .by_lines(),
    Mistake::both("takes all from the first [ to the last ] to be inside", |text, part| {
        count(text, |mut address| {
            address.inside.extend(address.outside.drain(1..address.outside.len() - 1));
            passes(&address, part)
        })
    })
    .by_lines(),
    Mistake::both("never gets to the letters after the last bracket", |text, part| {
        count(text, |mut address| {
            address.outside.pop();
            passes(&address, part)
        })
    })
    .by_lines(),
    Mistake::both("stops one letter before the end of each stretch", |text, part| {
        count(text, |mut address| {
            for stretch in address.outside.iter_mut().chain(&mut address.inside) {
                stretch.split_off_last();
            }
            passes(&address, part)
        })
    })
    .by_lines(),
    Mistake::part1("takes four equal letters for an ABBA", |text| {
        let has_one = |all: &[&[u8]]| windows(all, 4).any(|it| it[0] == it[3] && it[1] == it[2]);
        count(text, |address| has_one(&address.outside) && !has_one(&address.inside))
    })
    .by_lines(),
    Mistake::part1(
        "accepts an address at its first ABBA outside, before it has seen the later brackets",
        |text| {
            count(text, |address| {
                let first = address.outside.iter().position(|stretch| has_abba(&[stretch]));
                first.is_some_and(|first| !has_abba(&address.inside[..first]))
            })
        },
    )
    .by_lines(),
    Mistake::part2("lets the two letters of an ABA be the same", |text| {
        count(text, |address| {
            windows(&address.outside, 3).any(|it| it[0] == it[2] && has_bab(&address, it))
        })
    })
    .by_lines(),
    Mistake::part2("tries only the first ABA of each stretch", |text| {
        count(text, |address| {
            let mut firsts =
                address.outside.iter().filter_map(|it| it.windows(3).find(|it| is_aba(it)));
            firsts.any(|aba| has_bab(&address, aba))
        })
    })
    .by_lines(),
    Mistake::part2("tries only the first ABA of an address", |text| {
        count(text, |address| {
            windows(&address.outside, 3)
                .find(|it| is_aba(it))
                .is_some_and(|it| has_bab(&address, it))
        })
    })
    .by_lines(),
    Mistake::part2("counts an address again for each ABA that has its BAB", |text| {
        let matches = |address: &Address| {
            windows(&address.outside, 3).filter(|it| is_aba(it) && has_bab(address, it)).count()
        };
        parse(text)?.iter().map(matches).sum::<usize>().into_text()
    })
    .by_lines(),
];

fn count(text: &str, is_counted: impl Fn(Address) -> bool) -> Result<String> {
    parse(text)?.into_iter().map(is_counted).filter(|&is_counted| is_counted).count().into_text()
}

fn passes(address: &Address, part: Part) -> bool {
    part.pick(address.supports_tls(), address.supports_ssl())
}

fn windows<'a>(stretches: &'a [&[u8]], length: usize) -> impl Iterator<Item = &'a [u8]> {
    stretches.iter().flat_map(move |stretch| stretch.windows(length))
}

fn is_aba(three: &[u8]) -> bool {
    three[0] == three[2] && three[0] != three[1]
}

fn has_bab(address: &Address, aba: &[u8]) -> bool {
    windows(&address.inside, 3).any(|three| three == [aba[1], aba[0], aba[1]])
}
