//! The lesson's time goes on listing every clique, in trees of names.
//!
//! Here a name is a number below 676, and the links are a table of bits. Part 1 looks only round
//! the computers that start with t. Part 2 tries the sizes from the largest down. A clique's first
//! member needs all the others among its later neighbours, and at that size few computers have so
//! many.

use aoc_core::fast::tuned;

const NAMES: usize = 26 * 26;
const MOST_LINKS: usize = 15;
const WITH_T: std::ops::Range<usize> = 19 * 26..20 * 26;

pub struct Network {
    linked: Vec<[u64; NAMES.div_ceil(64)]>,
    neighbours: Vec<Neighbours>,
}

#[derive(Clone, Copy, Default)]
struct Neighbours {
    count: u16,
    names: [u16; MOST_LINKS],
}

pub fn parse(text: &str) -> Option<Network> {
    let mut network = Network {
        linked: vec![Default::default(); NAMES],
        neighbours: vec![Neighbours::default(); NAMES],
    };

    let (lines, &[a, b, dash, c, d]) = text.as_bytes().as_chunks::<6>() else { return None };
    for line in lines.iter().chain([&[a, b, dash, c, d, b'\n']]) {
        let &[a, b, b'-', c, d, b'\n'] = line else { return None };
        let [one, other] = [number(a, b)?, number(c, d)?];
        network.add(one, other)?;
        network.add(other, one)?;
    }
    Some(network)
}

/// A triangle is counted at its first computer that starts with t.
pub fn part1(network: &Network) -> Option<usize> {
    let mut count = 0;
    for computer in WITH_T {
        let others =
            network.neighbours_that(computer, |other| !(WITH_T.start..computer).contains(&other));
        count += network
            .links_among(others.all())
            .iter()
            .map(|links| links.count_ones() as usize)
            .sum::<usize>();
    }
    Some(count)
}

pub fn part2(network: &Network) -> Option<Vec<String>> {
    let later: Vec<Neighbours> =
        (0..NAMES).map(|first| network.neighbours_that(first, |other| other > first)).collect();
    let most = later.iter().map(|others| others.count).max()?;

    for wanted in (1..=most).rev() {
        let mut cliques = Vec::new();
        for (first, others) in (0..).zip(&later).filter(|(_, others)| others.count >= wanted) {
            let links = network.links_among(others.all());
            let mut found = Vec::new();
            find_cliques(&links, 0, (1 << others.count) - 1, wanted.into(), &mut found);
            cliques.extend(found.into_iter().map(|members| others.chosen(members, first)));
        }

        if let Some(clique) = cliques.pop() {
            return cliques.is_empty().then(|| clique.into_iter().map(name).collect());
        }
    }
    None
}

#[inline(always)]
fn number(first: u8, second: u8) -> Option<usize> {
    let [first, second] = [first, second].map(|letter| usize::from(letter.wrapping_sub(b'a')));
    (first < 26 && second < 26).then_some(26 * first + second)
}

fn name(number: u16) -> String {
    [number / 26, number % 26].iter().map(|&letter| char::from(b'a' + letter as u8)).collect()
}

/// The sets are masks over one computer's neighbours. Two cliques are enough to show a tie.
fn find_cliques(
    links: &[u16; MOST_LINKS],
    members: u16,
    mut candidates: u16,
    missing: u32,
    found: &mut Vec<u16>,
) {
    if missing == 0 {
        found.push(members);
        return;
    }
    while candidates.count_ones() >= missing && found.len() < 2 {
        let newcomer = candidates.ilog2();
        candidates ^= 1 << newcomer;
        find_cliques(
            links,
            members | 1 << newcomer,
            candidates & links[newcomer as usize],
            missing - 1,
            found,
        );
    }
}

impl Network {
    /// It declines a link that is there already, which a link to itself is the second time.
    #[inline(always)]
    fn add(&mut self, from: usize, to: usize) -> Option<()> {
        if self.are_linked(from, to) {
            return None;
        }
        self.linked[from][to / 64] |= 1 << (to % 64);

        let neighbours = &mut self.neighbours[from];
        *neighbours.names.get_mut(usize::from(neighbours.count))? = to as u16;
        neighbours.count += 1;
        Some(())
    }

    #[inline(always)]
    fn are_linked(&self, one: usize, other: usize) -> bool {
        self.linked[one][other / 64] >> (other % 64) & 1 == 1
    }

    #[inline(always)]
    fn neighbours_that(&self, computer: usize, is_wanted: impl Fn(usize) -> bool) -> Neighbours {
        let mut wanted = Neighbours::default();
        for &other in self.neighbours[computer].all() {
            wanted.names[usize::from(wanted.count)] = other;
            wanted.count += u16::from(is_wanted(other.into()));
        }
        wanted
    }

    /// For each of the computers, a mask of the earlier ones in the list that it is linked to.
    fn links_among(&self, computers: &[u16]) -> [u16; MOST_LINKS] {
        let mut links = [0; MOST_LINKS];
        tuned!(for (index, &one) in computers.iter().enumerate() {
            let earlier = computers[..index].iter().rev();
            links[index] = earlier.fold(0, |mask, &other| {
                mask << 1 | u16::from(self.are_linked(one.into(), other.into()))
            });
        });
        links
    }
}

impl Neighbours {
    fn all(&self) -> &[u16] {
        &self.names[..self.count.into()]
    }

    /// Those in the mask and `first`, in order.
    fn chosen(&self, mask: u16, first: u16) -> Vec<u16> {
        let members = (0..).zip(self.all()).filter(|(index, _)| mask >> index & 1 == 1);
        let mut names: Vec<u16> = members.map(|(_, &name)| name).chain([first]).collect();
        names.sort_unstable();
        names
    }
}
