//! # [Radioisotope Thermoelectric Generators](https://adventofcode.com/2016/day/11)
//!
//! Each element has a generator and a microchip, somewhere on four floors. An elevator starts on
//! the first floor, and each ride takes one or two items one floor up or down. A chip is fried if
//! it is on a floor with another generator and without its own. We want the fewest rides that bring
//! everything to the top. Part 2 adds two more elements on the first floor.
//!
//! A breadth-first search finds the fewest rides. It lists every building that one ride leads to,
//! then every new one that two rides lead to, and so on, until one is done. It is written out here,
//! and next time `bfs` does it for you.
//!
//! The difficulty is that with 14 named items there are some ten million safe buildings. The
//! insight is that the names do not matter. These two need the same rides, since one is the other
//! with the names swapped:
//!
//! ```text
//! second floor    tin chip                     zinc chip
//! first floor     tin generator, zinc pair     zinc generator, tin pair
//! ```
//!
//! So a state forgets the names. It only counts the elements that have their generator (G) on one
//! floor and their microchip (M) on another. Both buildings above become this one table:
//!
//! ```text
//!       M1  M2  M3  M4
//! G1     1   1   0   0      one element is G1+M1, and one is G1+M2
//! G2     0   0   0   0      a chip that moves takes a count sideways,
//! …                         and a generator takes it up or down
//! ```
//!
//! That leaves some 25,000 safe states. Treating states as one when they differ only by a renaming
//! is called symmetry reduction.

mod fast;
mod generate;
mod mistakes;

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! {
    day: 11,
    title: "Radioisotope Thermoelectric Generators",
    samples: "../samples/day11.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 4,
}

const FLOORS: usize = 4;
const TOP: usize = FLOORS - 1;
const MOST_ELEMENTS: usize = 13;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Building {
    elevator: usize,
    /// `elements[g][c]` counts those with their generator on floor `g` and their chip on floor `c`.
    elements: [[u8; FLOORS]; FLOORS],
}

/// An item on the elevator's floor. It has no name, so it is known by where its partner is.
#[derive(Clone, Copy)]
enum Item {
    Generator { chip_floor: usize },
    Chip { generator_floor: usize },
}

/// The floors of an element's two items, as far as the input has told them.
#[derive(Clone, Copy, Default)]
struct Element {
    generator: Option<usize>,
    chip: Option<usize>,
}

fn parse(text: &str) -> Result<Building> {
    let mut names = Names::default();
    let mut elements = [Element::default(); MOST_ELEMENTS];
    parse::lines(text, |line| {
        line.expect("The")?;
        let floor = line.choice([("first", 0), ("second", 1), ("third", 2), ("fourth", 3)])?;
        line.expect("floor contains")?;
        line.eat("nothing relevant");

        while !line.eat(".") {
            line.eat(",");
            line.eat("and ");
            line.one_of(["a ", "an "])?;
            let name = line.word()?;
            let number = names.number(name);
            parse::at_most(MOST_ELEMENTS, "elements", number + 1, name)?;

            let Element { generator, chip } = &mut elements[number];
            let item = line.choice([("generator", generator), ("-compatible microchip", chip)])?;
            ensure!(item.is_none(), ParseError::at(name, "this item is listed twice"));
            *item = Some(floor);
        }
        Ok(())
    })?;

    let mut building = Building::default();
    for (name, element) in names.all().iter().zip(elements) {
        let (Some(generator), Some(chip)) = (element.generator, element.chip) else {
            bail!(ParseError::at(name, "this element lacks its generator or its chip"));
        };
        building.elements[generator][chip] += 1;
    }
    Ok(building)
}

fn part1(building: &Building) -> Result<usize> {
    fewest_rides(*building)
}

fn part2(building: &Building) -> Result<usize> {
    let mut fuller = *building;
    fuller.elements[0][0] += 2;
    fewest_rides(fuller)
}

fn fewest_rides(start: Building) -> Result<usize> {
    let mut seen = FastSet::from_iter([start]);
    let mut level = vec![start];
    let mut rides = 0;

    while !level.iter().any(Building::is_done) {
        let mut next_level = Vec::new();
        for building in level.iter().flat_map(Building::after_each_ride) {
            if seen.insert(building) {
                next_level.push(building);
            }
        }

        level = next_level;
        rides += 1;
        let example = level.last().context("there is no safe way to bring everything up")?;
        debugln!(
            "{rides} rides lead to {} new buildings, such as: {}",
            level.len(),
            example.in_words()
        );
    }
    Ok(rides)
}

impl Building {
    fn is_done(&self) -> bool {
        let all: u8 = self.elements.iter().flatten().sum();
        self.elements[TOP][TOP] == all
    }

    /// Every safe building that one ride can lead to.
    fn after_each_ride(&self) -> Vec<Building> {
        let mut buildings = self.after_any_ride();
        buildings.retain(Building::is_safe);
        buildings
    }

    /// A ride moves one item and perhaps a second, and then the elevator itself.
    fn after_any_ride(&self) -> Vec<Building> {
        let mut buildings = Vec::new();
        for to in (0..FLOORS).filter(|floor| floor.abs_diff(self.elevator) == 1) {
            for with_one in self.after_moving_an_item(to) {
                buildings.push(Building { elevator: to, ..with_one });

                for with_two in with_one.after_moving_an_item(to) {
                    buildings.push(Building { elevator: to, ..with_two });
                }
            }
        }
        buildings
    }

    /// Each way to put one item from the elevator's floor on floor `to`. The elevator stays.
    fn after_moving_an_item(self, to: usize) -> impl Iterator<Item = Building> {
        let generators = (0..FLOORS).map(|chip_floor| Item::Generator { chip_floor });
        let chips = (0..FLOORS).map(|generator_floor| Item::Chip { generator_floor });
        generators.chain(chips).filter_map(move |item| self.after_moving(item, to))
    }

    /// It is `None` if there is no such item.
    fn after_moving(mut self, item: Item, to: usize) -> Option<Building> {
        let here = self.elevator;
        let elements = &mut self.elements;
        match item {
            Item::Generator { chip_floor } => {
                elements[here][chip_floor] = elements[here][chip_floor].checked_sub(1)?;
                elements[to][chip_floor] += 1;
            }
            Item::Chip { generator_floor } => {
                elements[generator_floor][here] = elements[generator_floor][here].checked_sub(1)?;
                elements[generator_floor][to] += 1;
            }
        }
        Some(self)
    }

    fn is_safe(&self) -> bool {
        (0..FLOORS).all(|floor| !self.has_generator(floor) || !self.has_lone_chip(floor))
    }

    fn has_generator(&self, floor: usize) -> bool {
        self.elements[floor].iter().any(|&count| count > 0)
    }

    /// Whether the floor has a chip whose generator is elsewhere.
    fn has_lone_chip(&self, floor: usize) -> bool {
        (0..FLOORS).any(|elsewhere| elsewhere != floor && self.elements[elsewhere][floor] > 0)
    }

    /// `G1+M2` is an element with its generator on the first floor, and its microchip on the second.
    fn in_words(&self) -> String {
        let mut words = format!("elevator on {}", self.elevator + 1);
        for (generator, counts) in (1..).zip(self.elements) {
            for (chip, count) in (1..).zip(counts) {
                words += &format!(", G{generator}+M{chip}").repeat(count.into());
            }
        }
        words
    }
}

#[cfg(test)]
mod tests;
