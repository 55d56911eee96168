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
    let map = ByteGrid::parse(text, b"#.0123456789")?.with_border(WALL);
    let mut places: Vec<usize> = map.find_all(|cell| cell.is_ascii_digit()).collect();
    places.sort_by_key(|&at| map[at]);
    ensure!(
        places.first().is_some_and(|&at| map[at] == b'0'),
        ParseError::at(text, "there is no 0")
    );
    if let Some(twins) = places.windows(2).find(|pair| map[pair[0]] == map[pair[1]]) {
        return Err(map.error(text, twins[1], "this number is there twice"));
    }
    let open = worthwhile(&map);

    let mut between = vec![vec![0; places.len()]; places.len()];
    for from in 0..places.len() - 1 {
        let found = steps_to(open.clone(), map.stride(), places[from], &places[from + 1..]);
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

/// Whether each cell is worth a visit: it is open, and not in a dead end.
fn worthwhile(map: &ByteGrid) -> Vec<bool> {
    let (mut open, stride) =
        (Vec::from_iter(map.cells().iter().map(|&cell| cell != WALL)), map.stride());
    let around = |from: usize| open[from..].iter().map(|&open| u8::from(open));
    let sides = around(0).zip(around(stride - 1)).zip(around(stride + 1)).zip(around(2 * stride));
    let exits = Vec::from_iter(sides.map(|(((up, left), right), down)| up + left + right + down));
    let mut exits = [vec![0; stride], exits, vec![0; stride]].concat();
    for mut at in map.find_all(|cell| cell == b'.') {
        while exits[at] == 1 && map[at] == b'.' {
            (open[at], exits[at]) = (false, 0);
            at = map.neighbours(at).into_iter().map(|to| to * usize::from(open[to])).sum();
            exits[at] -= 1;
        }
    }
    open
}

fn steps_to(
    mut open: Vec<bool>,
    stride: usize,
    start: usize,
    goals: &[usize],
) -> Vec<Option<usize>> {
    let (mut queue, mut ring) = (vec![start; open.len() + 1], 0..1);
    let (mut found, mut steps) = (vec![None; goals.len()], 0);
    open[start] = false;
    while !ring.is_empty() && found.contains(&None) {
        // Every neighbour is written and only the open ones are kept, which needs no branch.
        let mut end = ring.end;
        for next in ring.clone() {
            let above = queue[next] - stride;
            let around = &mut open[above..=above + 2 * stride];
            for offset in [0, stride - 1, stride + 1, 2 * stride] {
                queue[end] = above + offset;
                end += usize::from(std::mem::take(&mut around[offset]));
            }
        }
        (ring, steps) = (ring.end..end, steps + 1);
        for (found, &goal) in found.iter_mut().zip(goals) {
            *found = found.or((!open[goal]).then_some(steps));
        }
    }
    found
}
