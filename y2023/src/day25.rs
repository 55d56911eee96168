//! Two components are on opposite sides of a three-wire cut if only three routes that share no
//! wire join them.
//!
//! Grow a group from one component, taking the others in turn, the farthest first. Search for a
//! route from the newcomer to the group four times. Each may cancel a wire that an earlier one
//! used the other way. If all four are found, the newcomer is on the group's side and joins it.
//! If the fourth search fails, what it reached is the other side. Nothing is left to chance.

use aoc_core::parse::Names;

use aoc_core::prelude::*;

day! { day: 25, title: "Snowverload", samples: "../samples/day25.toml", parts: 1 }

const CUT: usize = 3;
const MOST_WORK: usize = 500_000_000;

/// Each wire is two arcs, `2n` and `2n + 1`, one each way.
struct Diagram {
    /// Where each arc leads.
    heads: Vec<u32>,
    /// The arcs out of component `c` are `arcs[starts[c]..starts[c + 1]]`.
    starts: Vec<usize>,
    arcs: Vec<u32>,
}

fn parse(text: &str) -> Result<Diagram> {
    let (mut names, mut heads) =
        (Names::with_capacity(text.len() / 12), Vec::with_capacity(text.len() / 2));
    parse::lines(text, |line| {
        let from = names.number(line.word()?) as u32;
        line.expect(":")?;
        while !line.at_line_end() {
            heads.extend([names.number(line.word()?) as u32, from]);
        }
        Ok(())
    })?;
    let (mut starts, mut arcs) = (vec![0; names.all().len() + 1], vec![0; heads.len()]);
    heads.iter().for_each(|&head| starts[head as usize] += 1);
    (1..starts.len()).for_each(|component| starts[component] += starts[component - 1]);
    for (arc, &head) in (0..).zip(&heads) {
        starts[head as usize] -= 1;
        arcs[starts[head as usize]] = arc ^ 1;
    }
    Ok(Diagram { heads, starts, arcs })
}

fn part1(diagram: &Diagram) -> Result<usize> {
    let count = diagram.starts.len() - 1;
    let (flows, grouped) = (vec![0; diagram.heads.len()], vec![false; count]);
    let mut search =
        Flow { diagram, flows, grouped, stamps: vec![0; count], searches: 0, reached: Vec::new() };
    search.add_route(0);
    ensure!(search.reached.len() == count, "the components are not all connected");
    let nearest_first: Vec<usize> =
        search.reached.iter().map(|visit| visit.component as usize).collect();
    search.grouped[0] = true;

    let mut work = 0;
    for &newcomer in nearest_first[1..].iter().rev() {
        for routes in 0..=CUT {
            if !search.add_route(newcomer) {
                ensure!(
                    routes == CUT,
                    "cutting only {routes} of the wires is enough to divide the components"
                );
                return Ok(search.reached.len() * (count - search.reached.len()));
            }
            work += search.reached.len();
            ensure!(work <= MOST_WORK, "the limit of {MOST_WORK} visits to components is reached");
        }
        search.grouped[newcomer] = true;
    }
    bail!("no three wires divide the components")
}

struct Flow<'a> {
    diagram: &'a Diagram,
    /// 1 on an arc that a route uses, and -1 on its opposite. Routes within the group can stay.
    flows: Vec<i8>,
    grouped: Vec<bool>,
    /// The last search that reached each component.
    stamps: Vec<u32>,
    searches: u32,
    reached: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    component: u32,
    arc: u32,
    /// The visit that the arc came from.
    parent: u32,
}

impl Flow<'_> {
    /// Searches breadth-first from `start` to the group, and says whether there was a route.
    fn add_route(&mut self, start: usize) -> bool {
        let Self {
            diagram: Diagram { heads, starts, arcs },
            flows,
            grouped,
            stamps,
            searches,
            reached,
        } = self;
        *searches += 1;
        stamps[start] = *searches;
        reached.splice(.., [Visit { component: start as u32, arc: 0, parent: 0 }]);
        for next in 0.. {
            let Some(&Visit { component, .. }) = reached.get(next) else { break };
            if grouped[component as usize] {
                let visits = std::iter::successors(Some(next), |&visit| {
                    Some(reached[visit].parent as usize)
                });
                for arc in
                    visits.take_while(|&visit| visit > 0).map(|visit| reached[visit].arc as usize)
                {
                    (flows[arc], flows[arc ^ 1]) = (flows[arc] + 1, flows[arc ^ 1] - 1);
                }
                return true;
            }
            for &arc in &arcs[starts[component as usize]..starts[component as usize + 1]] {
                let component = heads[arc as usize];
                if stamps[component as usize] != *searches && flows[arc as usize] < 1 {
                    stamps[component as usize] = *searches;
                    reached.push(Visit { component, arc, parent: next as u32 });
                }
            }
        }
        false
    }
}
