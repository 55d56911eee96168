//! Only the distances between the numbered places matter, and a breadth-first search from each
//! gives those. What is left is a small travelling salesman's problem.
//!
//! Two partial tours that have seen the same places and stand on the same one have the same future,
//! so only the shorter is kept. Dead ends are walled up first, since no shortest way enters one.

use aoc_core::prelude::*;

day! { day: 24, title: "Air Duct Spelunking", samples: "../samples/day24.toml" }

const WALL: u8 = b'#';

struct Tours {
    /// From place 0 to each place.
    home: Vec<usize>,
    /// The shortest way through all the places that ends at each.
    ending_at: Vec<usize>,
}

fn parse(text: &str) -> Result<Tours> {
    let mut map = ByteGrid::parse(text, b"#.0123456789")?.with_border(WALL);
    let mut places: Vec<usize> = map.find_all(|cell| cell.is_ascii_digit()).collect();
    places.sort_by_key(|&at| map[at]);
    ensure!(
        places.first().is_some_and(|&at| map[at] == b'0'),
        ParseError::at(text, "there is no 0")
    );
    if let Some(twins) = places.windows(2).find(|pair| map[pair[0]] == map[pair[1]]) {
        return Err(map.error(text, twins[1], "this number is there twice"));
    }
    wall_up_dead_ends(&mut map);

    let mut between = vec![vec![0; places.len()]; places.len()];
    for from in 0..places.len() - 1 {
        let found = steps_to(&map, places[from], &places[from + 1..]);
        for (to, steps) in (from + 1..).zip(found) {
            let steps =
                steps.ok_or_else(|| map.error(text, places[to], "this place cannot be reached"))?;
            (between[from][to], between[to][from]) = (steps, steps);
        }
    }

    // A set has one bit for each place but 0, where every tour starts.
    let (others, mut shortest) = (places.len() - 1, Vec::<[usize; 10]>::new());
    for set in 0..1_usize << others {
        let members = |set: usize| (1..=others).filter(move |place| set >> (place - 1) & 1 == 1);
        let mut ending_at = [0; 10];
        for last in members(set) {
            let before = set ^ 1 << (last - 1);
            let ways = members(before)
                .map(|previous| shortest[before][previous] + between[previous][last]);
            ending_at[last] = ways.min().unwrap_or(between[0][last]);
        }
        shortest.push(ending_at);
    }
    Ok(Tours {
        home: between[0][1..].to_vec(),
        ending_at: shortest[shortest.len() - 1][1..=others].to_vec(),
    })
}

fn part1(tours: &Tours) -> usize {
    tours.ending_at.iter().copied().min().unwrap_or(0)
}

fn part2(tours: &Tours) -> usize {
    tours.ending_at.iter().zip(&tours.home).map(|(out, back)| out + back).min().unwrap_or(0)
}

fn wall_up_dead_ends(map: &mut ByteGrid) {
    for mut at in Vec::from_iter(map.find_all(|cell| cell == b'.')) {
        while map[at] == b'.'
            && map.neighbours(at).into_iter().filter(|&to| map[to] == WALL).count() == 3
        {
            map[at] = WALL;
            at = map.neighbours(at).into_iter().find(|&to| map[to] != WALL).unwrap_or(at);
        }
    }
}

fn steps_to(map: &ByteGrid, start: usize, goals: &[usize]) -> Vec<Option<usize>> {
    let (mut map, mut found) = (map.clone(), vec![None; goals.len()]);
    let (mut ring, mut next, mut steps) = (vec![start], Vec::new(), 0);
    map[start] = WALL;
    while !ring.is_empty() && found.contains(&None) {
        steps += 1;
        for at in ring.drain(..) {
            for to in map.neighbours(at) {
                if map[to] != WALL {
                    if map[to] != b'.'
                        && let Some(goal) = goals.iter().position(|&goal| goal == to)
                    {
                        found[goal] = Some(steps);
                    }
                    map[to] = WALL;
                    next.push(to);
                }
            }
        }
        std::mem::swap(&mut ring, &mut next);
    }
    found
}
