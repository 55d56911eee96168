//! As in real inputs, names are encrypted words, sectors have three digits, and one real room is
//! the North Pole's. A decoy's checksum is often nearly right.

use aoc_core::generate::{LETTERS, Rng, Scale};

use super::{WANTED, most_common_letters, shifted};

const KINDS: [&str; 6] = ["frozen", "wobbly", "glittering", "spare", "home made", "extra large"];
const THINGS: [&str; 6] = ["jam", "ribbon", "carrot", "bonnet", "toffee apple", "sugar mouse"];
const PLACES: [&str; 6] = ["depot", "storage", "kitchen", "repairs", "inspection", "wrapping"];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut rooms = vec![room(rng, WANTED, true)];
    for _ in 0..scale.count(2, 960) {
        let name = [rng.pick(&KINDS), rng.pick(&THINGS), rng.pick(&PLACES)].join(" ");
        let is_real = !rng.one_in(3);
        rooms.push(room(rng, &name, is_real));
    }
    rng.shuffle(&mut rooms);
    rooms.concat()
}

/// The North Pole's room must still be there.
pub fn keeps_promises(text: &str) -> bool {
    super::parse(text).is_ok_and(|rooms| super::part2(&rooms).is_ok())
}

fn room(rng: &mut Rng, plain_name: &str, is_real: bool) -> String {
    let sector = rng.range(100..=999);
    let name = shifted(plain_name, 26 - sector % 26).replace(' ', "-");

    let mut checksum: Vec<char> = most_common_letters(&name).chars().collect();
    if !is_real {
        let place = rng.range(0..4);
        if rng.one_in(2) {
            checksum.swap(place, place + 1);
        } else {
            let others: Vec<char> = LETTERS.chars().filter(|c| !checksum.contains(c)).collect();
            checksum[place + 1] = rng.pick(&others);
        }
    }
    format!("{name}-{sector}[{}]\n", String::from_iter(checksum))
}
