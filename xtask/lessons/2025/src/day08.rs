//! # [Playground](https://adventofcode.com/2025/day/8)
//!
//! Junction boxes hang in space, and we connect pairs of them, the closest first. Connected boxes
//! form a circuit. Part 1 multiplies the sizes of the three largest circuits after 1,000 pairs,
//! counting those that were in one circuit already. Part 2 goes on until all are in one, and
//! multiplies the `x` of the last pair.
//!
//! We list all the pairs and sort them. The square of a distance sorts just as the distance does,
//! and is a whole number, so no root is needed.
//!
//! To know which boxes share a circuit, each points at another of its circuit, and following the
//! pointers leads to one leader. Joining two circuits makes one leader point at the other:
//!
//! ```text
//! a → b    c → d     connect a and c:    a → b → d ← c     and d now leads 4 boxes
//! ```
//!
//! This is called union-find, and joining the closest pairs in turn is Kruskal's algorithm. Next
//! time, `UnionFind` in the prelude does it for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 8,
    title: "Playground",
    samples: "../samples/day08.toml",
    params: {
        /// How many pairs part 1 connects.
        connections: usize = 1000,
    },
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
    test_cost: 2,
}

/// All the pairs are listed. A real input has 1,000 boxes.
const MOST_BOXES: usize = 4000;
const FARTHEST: i64 = 100_000_000;

/// Two boxes, by their lines. The derived order compares the distance first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pair {
    distance_squared: i64,
    one: usize,
    other: usize,
}

struct Circuits {
    /// A leader points at itself.
    points_at: Vec<usize>,
    /// For each leader, the boxes in its circuit. Any other box has 0.
    sizes: Vec<usize>,
}

fn parse(text: &str) -> Result<Vec<Point3>> {
    let boxes = parse::lines(text, |line| {
        let x = line.integer_in(0..=FARTHEST)?;
        line.expect(",")?;
        let y = line.integer_in(0..=FARTHEST)?;
        line.expect(",")?;
        let z = line.integer_in(0..=FARTHEST)?;
        Ok(Point3::new(x, y, z))
    })?;
    parse::at_most(MOST_BOXES, "boxes", boxes.len(), text)?;
    Ok(boxes)
}

fn part1(boxes: &[Point3], params: &Params) -> Result<usize> {
    let mut circuits = Circuits::apart(boxes.len());
    for pair in closest_first(boxes).into_iter().take(params.connections) {
        circuits.connect(pair);
    }

    let sizes = circuits.largest_first();
    debugln!("the circuits have {sizes:?} boxes");
    ensure!(sizes.len() >= 3, "fewer than three circuits are left");
    Ok(sizes[..3].iter().product())
}

fn part2(boxes: &[Point3]) -> Result<i64> {
    let mut circuits = Circuits::apart(boxes.len());
    for pair in closest_first(boxes) {
        if circuits.connect(pair) == boxes.len() {
            debugln!("the last pair is {} and {}", boxes[pair.one], boxes[pair.other]);
            return Ok(boxes[pair.one].x * boxes[pair.other].x);
        }
    }
    bail!("there is only one box")
}

fn closest_first(boxes: &[Point3]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for one in 0..boxes.len() {
        for other in one + 1..boxes.len() {
            pairs.push(Pair {
                distance_squared: boxes[one].distance_squared(boxes[other]),
                one,
                other,
            });
        }
    }
    pairs.sort_unstable();
    pairs
}

impl Circuits {
    fn apart(boxes: usize) -> Self {
        Self { points_at: (0..boxes).collect(), sizes: vec![1; boxes] }
    }

    fn leader(&self, mut of: usize) -> usize {
        while self.points_at[of] != of {
            of = self.points_at[of];
        }
        of
    }

    /// Gives the size of the circuit that the pair is in afterwards.
    fn connect(&mut self, pair: Pair) -> usize {
        let mut leaders = [self.leader(pair.one), self.leader(pair.other)];

        // The smaller circuit joins the larger, which keeps the chains of pointers short.
        leaders.sort_by_key(|&leader| self.sizes[leader]);
        let [smaller, larger] = leaders;
        if smaller != larger {
            self.points_at[smaller] = larger;
            self.sizes[larger] += self.sizes[smaller];
            self.sizes[smaller] = 0;
        }
        self.sizes[larger]
    }

    fn largest_first(&self) -> Vec<usize> {
        let mut sizes: Vec<usize> = self.sizes.iter().copied().filter(|&size| size > 0).collect();
        sizes.sort_unstable();
        sizes.reverse();
        sizes
    }
}
