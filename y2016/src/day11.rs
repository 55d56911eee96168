//! The elements' names do not matter, so a state only counts the pairs that have their generator
//! on one floor and their chip on another. Counting the items on each floor would not be enough.
//!
//! A round trip between two floors moves only one item up on balance, so `n` items below need at
//! least `2n − 3` rides. Usually some way takes no more than that, and a short depth-first search
//! finds it. Otherwise A* finds the best way, with the same bound as its estimate.

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! { day: 11, title: "Radioisotope Thermoelectric Generators", samples: "../samples/day11.toml" }

const FLOORS: [&str; 4] = ["first", "second", "third", "fourth"];
/// With part 2's, a count still fits in four bits.
const MOST_ELEMENTS: usize = 13;
/// The counts of the pairs whose generator, or whose chip, is on the first floor.
const GENERATORS: u64 = 0xffff;
const CHIPS: u64 = 0x000f_000f_000f_000f;

/// Four bits for each floor of a generator and floor of its chip.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pairs(u64);

/// With the floor of the elevator.
type State = (Pairs, usize);

fn parse(text: &str) -> Result<Pairs> {
    let (mut elements, mut floors) = (Names::default(), [[None; 2]; MOST_ELEMENTS]);
    parse::lines(text, |line| {
        let ((), floor, ()) =
            (line.expect("The")?, line.one_of(FLOORS)?, line.expect("floor contains")?);
        line.eat("nothing relevant");
        while !line.eat(".") {
            let (_, _, _, name) =
                (line.eat(","), line.eat("and "), line.one_of(["a ", "an "])?, line.word()?);
            let kind = line.one_of(["generator", "-compatible microchip"])?;
            let item = floors.get_mut(elements.number(name)).map(|pair| &mut pair[kind]);
            let item = item.ok_or_else(|| {
                ParseError::at(name, format!("there are at most {MOST_ELEMENTS} elements"))
            })?;
            ensure!(
                item.replace(floor).is_none(),
                ParseError::at(name, "this item is listed twice")
            );
        }
        Ok(())
    })?;
    let pair = |(name, floors): (&&str, [Option<usize>; 2])| match floors {
        [Some(generator), Some(chip)] => Ok(one(generator, chip)),
        _ => Err(ParseError::at(name, "this element lacks its generator or its chip")),
    };
    Ok(Pairs(elements.all().iter().zip(floors).map(pair).sum::<Result<_, _>>()?))
}

fn part1(pairs: &Pairs) -> Result<u32> {
    fewest_rides(*pairs)
}

fn part2(pairs: &Pairs) -> Result<u32> {
    fewest_rides(Pairs(pairs.0 + 2 * one(0, 0)))
}

fn fewest_rides(start: Pairs) -> Result<u32> {
    if meets_the_bound((start, 0), &mut FastSet::with_capacity_and_hasher(200, Default::default()))
    {
        return Ok(bound((start, 0)));
    }
    let rides = |&state: &State| rides(state).map(|next| (next, 1));
    let route = astar([(start, 0)], rides, |&state| bound(state), |&state| bound(state) == 0);
    Ok(route.context("there is no safe way to bring everything up")?.cost)
}

fn meets_the_bound(state: State, tried: &mut FastSet<State>) -> bool {
    let left = bound(state);
    left == 0
        || (tried.insert(state)
            && rides(state).any(|next| bound(next) + 1 == left && meets_the_bound(next, tried)))
}

fn rides((pairs, floor): State) -> impl Iterator<Item = State> {
    let stops = [floor + 1, floor.wrapping_sub(1)].into_iter().filter(|&to| to < FLOORS.len());
    stops.flat_map(move |to| {
        let ones = (0..8).filter_map(move |item| Some((item, pairs.carry(item, floor, to)?)));
        let twos = ones.clone().flat_map(move |(first, pairs)| {
            (first..8).filter_map(move |item| pairs.carry(item, floor, to))
        });
        ones.map(|(_, pairs)| pairs)
            .chain(twos)
            .filter(|pairs| pairs.is_safe())
            .map(move |pairs| (pairs, to))
    })
}

/// The rides that are needed at the least.
fn bound((pairs, floor): State) -> u32 {
    let mut below = 0;
    let crossings = (0..3).map(|ceiling| {
        below += pairs.count(GENERATORS << (16 * ceiling)) + pairs.count(CHIPS << (4 * ceiling));
        if floor > ceiling { 2 * below } else { (2 * below).saturating_sub(3).max(below.min(1)) }
    });
    crossings.sum()
}

fn one(generator: usize, chip: usize) -> u64 {
    1 << (16 * generator + 4 * chip)
}

impl Pairs {
    /// Items 0 to 3 are the generators whose chips are on those floors, and 4 to 7 the reverse.
    fn carry(self, item: usize, from: usize, to: usize) -> Option<Self> {
        let [old, new] =
            [from, to].map(|floor| if item < 4 { one(floor, item) } else { one(item - 4, floor) });
        (self.0 & (15 * old) != 0).then(|| Self(self.0 - old + new))
    }

    fn is_safe(self) -> bool {
        (0..4).all(|floor| {
            let (generators, chips) = (GENERATORS << (16 * floor), CHIPS << (4 * floor));
            self.0 & generators == 0 || self.0 & chips & !generators == 0
        })
    }

    /// The product adds all the counts up in its top four bits.
    fn count(self, kinds: u64) -> u32 {
        ((self.0 & kinds).wrapping_mul(u64::MAX / 15) >> 60) as u32
    }
}
