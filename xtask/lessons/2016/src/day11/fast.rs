//! The lesson's time goes on visiting every state, most of which lie on no good way.
//!
//! A round trip between two floors takes two items up and brings one down. So `n` items below need
//! at least `2n − 3` rides, and a way takes exactly the sum of those if it never wastes a ride. A
//! wasteful ride takes one item up, two down, or any down to where all is done, and costs two more.
//!
//! Some waste can be foreseen. A generator cannot come to a floor with more than two lone chips,
//! since a ride brings at most two generators. So chips that have gone too far ahead must come down
//! again, and each costs two wasteful rides: one item up, and two down.
//!
//! Even two are too many for the top floor, if there is a third element. Once their generators have
//! joined them, the only thrifty ride down takes one of those chips. No generator can get past that
//! chip, and no other chip can go up with it, so a ride is wasted either way.
//!
//! We search in rounds, by the waste so far plus the waste foreseen, which is A*. The order within a
//! round decides only the time. Trying the tidiest state first, with its chips low and near their
//! generators, runs almost straight to the top. A start whose waste cannot be foreseen costs more,
//! since every earlier round must be searched to its end.
//!
//! The counts are the sixteen nibbles of one word, so moving an item is one addition.

use std::cmp::Reverse;

use aoc_core::FastMap;

use super::{Building, FLOORS, TOP};

/// The counts of the elements whose generator, or whose chip, is on the first floor.
const GENERATORS: u64 = 0xffff;
const CHIPS: u64 = 0x000f_000f_000f_000f;
/// Every count but that of the elements which are wholly on the top floor.
const UNFINISHED: u64 = u64::MAX >> 4;
const LOWEST_BITS: u64 = u64::MAX / 15;

/// The count of the finished elements follows from the others, so its nibble holds the elevator.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State(u64);

#[derive(Clone, Copy, PartialEq)]
enum Ride {
    Thrifty,
    Wasteful,
}

/// How many items a ride may take.
#[derive(Clone, Copy)]
struct Loads {
    one: bool,
    two: bool,
}

struct Search {
    elements: u64,
    /// The fewest wasteful rides with which each state has been reached.
    least_waste: FastMap<State, usize>,
    rounds: Vec<Vec<Waiting>>,
    /// The one that is being searched.
    round: usize,
}

/// A state whose rides of one kind are still to be taken.
#[derive(Clone, Copy)]
struct Waiting {
    state: State,
    ride: Ride,
    waste: usize,
    untidiness: u32,
}

pub fn parse(text: &str) -> Option<Building> {
    super::parse(text).ok()
}

pub fn part1(building: &Building) -> Option<u64> {
    fewest_rides(packed(building))
}

pub fn part2(building: &Building) -> Option<u64> {
    // The lowest nibble counts the elements that are wholly on the first floor.
    fewest_rides(packed(building) + 2)
}

fn packed(building: &Building) -> u64 {
    let counts = building.elements.as_flattened().iter().rev();
    counts.fold(0, |word, &count| word << 4 | u64::from(count))
}

fn fewest_rides(counts: u64) -> Option<u64> {
    let thrifty_rides: u64 = (0..TOP).map(|floor| least_rides(items_up_to(counts, floor))).sum();
    if thrifty_rides == 0 {
        return Some(0);
    }

    let least_waste = FastMap::with_capacity_and_hasher(400, Default::default());
    let mut search = Search { elements: total(counts), least_waste, rounds: Vec::new(), round: 0 };
    let state = State::new(counts, 0);
    search.wait(0, Waiting { state, ride: Ride::Thrifty, waste: 0, untidiness: 0 });

    loop {
        match search.rounds.get_mut(search.round)?.pop() {
            Some(Waiting { state, waste, .. }) if state == State::new(0, TOP) => {
                return Some(thrifty_rides + 2 * waste as u64);
            }
            Some(waiting) => search.take_rides(waiting),
            None => search.round += 1,
        }
    }
}

/// The rides over one ceiling that bring up so many items, if the elevator starts below it.
fn least_rides(items: u64) -> u64 {
    if items < 2 { items } else { 2 * items - 3 }
}

impl Search {
    /// What belongs in a round that is over goes into this one.
    #[inline(always)]
    fn wait(&mut self, round: usize, waiting: Waiting) {
        let round = round.max(self.round);
        while self.rounds.len() <= round {
            self.rounds.push(Vec::with_capacity(128));
        }
        self.rounds[round].push(waiting);
    }

    #[inline(always)]
    fn take_rides(&mut self, waiting: Waiting) {
        let floor = (waiting.state.0 >> 60) as usize;
        let unfinished = waiting.state.0 & UNFINISHED;
        let counts = unfinished | (self.elements - total(unfinished)) << 60;

        // Most ways need no wasteful ride from here, so those are put off for as long as they can be.
        let is_thrifty = waiting.ride == Ride::Thrifty;
        if is_thrifty {
            self.wait(waiting.waste + 1, Waiting { ride: Ride::Wasteful, ..waiting });
        }

        let older = self.rounds[self.round].len();
        let waste = waiting.waste + usize::from(!is_thrifty);
        if floor > 0 {
            // Going down, it is thrifty only to take one item, to fetch what is left there.
            let is_needed = items_up_to(counts, floor - 1) > 0;
            let loads = Loads { one: is_needed == is_thrifty, two: !is_thrifty };
            self.carry(counts, floor, floor - 1, loads, waste);
        }
        if floor < TOP {
            // Going up, it is thrifty to take two items, or the very last one.
            let is_last = items_up_to(counts, floor) == 1;
            let loads = Loads { one: is_last == is_thrifty, two: is_thrifty };
            self.carry(counts, floor, floor + 1, loads, waste);
        }

        // The last of a round is tried first.
        self.rounds[self.round][older..]
            .sort_unstable_by_key(|waiting| Reverse(waiting.untidiness));
    }

    #[inline(always)]
    fn carry(&mut self, counts: u64, from: usize, to: usize, loads: Loads, waste: usize) {
        let generators = GENERATORS << (16 * from);
        let chips = CHIPS << (4 * from);

        // A floor up, a generator's element counts 16 bits further left, and a chip's 4.
        // Rotating nearly all the way round moves it to the right, for a floor down.
        let generator_turn = (16 * (FLOORS + to - from) % 64) as u32;
        let chip_turn = (4 * (16 + to - from) % 64) as u32;
        let moved = |counts: u64, one: u64, turn| counts - one + one.rotate_left(turn);

        // `one.wrapping_neg()` has the bits from `one` upwards, so each pair is taken only once.
        for one in each_bit(present(counts) & chips) {
            let counts = moved(counts, one, chip_turn);
            if loads.one {
                self.visit(counts, to, waste);
            }
            if loads.two {
                for other in each_bit(present(counts) & chips & one.wrapping_neg()) {
                    self.visit(moved(counts, other, chip_turn), to, waste);
                }
                for other in each_bit(present(counts) & generators) {
                    self.visit(moved(counts, other, generator_turn), to, waste);
                }
            }
        }
        for one in each_bit(present(counts) & generators) {
            let counts = moved(counts, one, generator_turn);
            if loads.one {
                self.visit(counts, to, waste);
            }
            if loads.two {
                for other in each_bit(present(counts) & generators & one.wrapping_neg()) {
                    self.visit(moved(counts, other, generator_turn), to, waste);
                }
            }
        }
    }

    #[inline(always)]
    fn visit(&mut self, counts: u64, floor: usize, waste: usize) {
        if !is_safe(counts) {
            return;
        }

        let state = State::new(counts, floor);
        let least = self.least_waste.entry(state).or_insert(usize::MAX);
        if waste < *least {
            *least = waste;
            let waiting =
                Waiting { state, ride: Ride::Thrifty, waste, untidiness: untidiness(counts) };
            self.wait(waste + foreseen_waste(counts, floor), waiting);
        }
    }
}

/// No way from here has fewer wasteful rides.
#[inline(always)]
fn foreseen_waste(counts: u64, elevator: usize) -> usize {
    let for_the_last_two = isize::from(total(counts) > 2);
    let mut most = 0;
    let mut surplus = 0;

    // From the top down, as far as there are no generators.
    for floor in (1..FLOORS).rev().take_while(|floor| counts >> (16 * floor) == 0) {
        surplus += total(counts & CHIPS << (4 * floor)) as isize - 2;

        // An elevator that is up there takes two chips down for one wasteful ride, and not four.
        let spared = if elevator >= floor { 3 } else { 0 };
        most = most.max(2 * surplus + for_the_last_two - spared);
    }
    most as usize
}

impl State {
    fn new(counts: u64, floor: usize) -> Self {
        Self(counts & UNFINISHED | (floor as u64) << 60)
    }
}

#[inline(always)]
fn is_safe(counts: u64) -> bool {
    (0..FLOORS).fold(true, |is_safe, floor| {
        let generators = GENERATORS << (16 * floor);
        let lone_chips = CHIPS << (4 * floor) & !generators;
        is_safe & ((counts & generators == 0) | (counts & lone_chips == 0))
    })
}

/// A product with the weights in reverse order adds up the weighted counts in its top byte.
#[inline(always)]
fn untidiness(counts: u64) -> u32 {
    let [even, odd] = [counts, counts >> 4].map(|counts| counts & 0x0f0f_0f0f_0f0f_0f0f);
    let sum = even
        .wrapping_mul(const { weights(0) })
        .wrapping_add(odd.wrapping_mul(const { weights(1) }));
    (sum >> 56) as u32
}

/// How untidy an element is, for every second count from `first` on.
const fn weights(first: u64) -> u64 {
    let mut weights = 0;
    let mut count = first;
    while count < 16 {
        let (generator, chip) = (count / 4, count % 4);
        weights = weights << 8 | (chip * chip + 2 * chip.abs_diff(generator));
        count += 2;
    }
    weights
}

/// The lowest bit of each count that is not 0.
#[inline(always)]
fn present(counts: u64) -> u64 {
    let halves = counts | counts >> 2;
    (halves | halves >> 1) & LOWEST_BITS
}

#[inline(always)]
fn each_bit(mut bits: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The items on this floor and those below it.
#[inline(always)]
fn items_up_to(counts: u64, floor: usize) -> u64 {
    let generators = u64::MAX >> (16 * (TOP - floor));
    let chips = (0xffff >> (4 * (TOP - floor))) * (u64::MAX / 0xffff);
    total(counts & generators) + total(counts & chips)
}

/// The product adds all the counts up in its top four bits.
#[inline(always)]
fn total(counts: u64) -> u64 {
    counts.wrapping_mul(LOWEST_BITS) >> 60
}
