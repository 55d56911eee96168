//! One pass over an address finds both patterns, by keeping its last four letters at hand.
//!
//! Each `aba` outside the brackets is noted under `a` and `b`, and each `bab` inside under the same
//! two. The address supports SSL if the two tables share an entry.

use aoc_core::prelude::*;

day! { day: 7, title: "Internet Protocol Version 7", samples: "../samples/day07.toml" }

#[derive(Default)]
struct Address {
    /// Outside the brackets, and inside.
    has_abba: [bool; 2],
    /// On each side and for each `a`, one bit for each `b`.
    pairs: [[u32; 32]; 2],
    supports_ssl: bool,
}

/// Whether each address supports TLS, and SSL.
fn parse(text: &str) -> Result<Vec<[bool; 2]>> {
    parse::lines(text, |line| {
        let mut address = Address::default();
        while !line.at_line_end() {
            let inside = line.eat("[");
            let mut last = [0; 3];
            line.symbols("a small letter", |&letter| {
                if letter.is_ascii_lowercase() {
                    address.note(last, letter, inside);
                    last = [last[1], last[2], letter];
                }
                letter.is_ascii_lowercase()
            })?;
            ensure!(!inside || line.eat("]"), line.error("expected `]`"));
        }
        Ok([address.has_abba == [true, false], address.supports_ssl])
    })
}

fn part1(addresses: &[[bool; 2]]) -> usize {
    addresses.iter().filter(|[tls, _]| *tls).count()
}

fn part2(addresses: &[[bool; 2]]) -> usize {
    addresses.iter().filter(|[_, ssl]| *ssl).count()
}

impl Address {
    #[inline(always)]
    fn note(&mut self, [first, second, third]: [u8; 3], letter: u8, inside: bool) {
        let side = usize::from(inside);
        if (letter ^ first) | (second ^ third) == 0 && letter != third {
            self.has_abba[side] = true;
        }
        if letter == second && letter != third {
            let [a, b] = if inside { [third, letter] } else { [letter, third] }
                .map(|letter| usize::from(letter % 32));
            self.pairs[side][a] |= 1 << b;
            self.supports_ssl |= self.pairs[0][a] & self.pairs[1][a] != 0;
        }
    }
}
