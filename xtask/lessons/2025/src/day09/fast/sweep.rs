//! Sweeps down over the loop, for the largest rectangle inside it.

use super::{Edge, Tile, area};

/// The tiles above the line, with one list for each field so that vectors can read them.
#[derive(Default)]
struct Corners {
    xs: Vec<u32>,
    ys: Vec<u32>,
    /// A rectangle from the corner down to the line may span these columns. If none, it is dead.
    lefts: Vec<u32>,
    rights: Vec<u32>,
}

/// Dead corners are dropped after so many rows.
const ROWS_BETWEEN_CLEARINGS: usize = 16;

/// It declines a loop that touches itself, where tiles and lines tell different stories.
#[inline(always)]
pub fn largest_inside(edges: &[Edge]) -> Option<i64> {
    // The columns of the upright edges that cross the line. Each two have the inside between them.
    let mut crossings = Vec::new();
    let mut corners = Corners::default();
    let mut largest = 0;
    let mut passed = 0;

    for (number, row) in edges.chunk_by(|one, other| one.y == other.y).enumerate() {
        for edge in row {
            largest = largest.max(corners.largest_to(edge));
        }

        for edge in row {
            let nearby = edges[..passed].iter().rev().take_while(|earlier| earlier.y + 1 >= edge.y);
            if nearby.into_iter().any(|earlier| edge.touches(earlier)) {
                return None;
            }
            passed += 1;

            if cross(&mut crossings, edge)? == Below::Outside {
                corners.narrow(edge);
            }
        }

        for edge in row {
            corners.add(edge, &crossings);
        }
        if number % ROWS_BETWEEN_CLEARINGS == 0 {
            corners.drop_the_dead();
        }
    }

    // The sweep sees no rectangle that is one row high, so the answer must be larger than any.
    let widest = edges.iter().map(|edge| edge.right.x).max()? + 1;
    (largest > widest.into()).then_some(largest)
}

#[derive(PartialEq)]
enum Below {
    Inside,
    Outside,
}

/// Moves the line past an edge. It declines if an upright edge other than its own is near it.
#[inline(always)]
fn cross(crossings: &mut Vec<u32>, edge: &Edge) -> Option<Below> {
    let first = crossings.partition_point(|&x| x + 1 < edge.left.x);
    let near = first..crossings.partition_point(|&x| x <= edge.right.x + 1);

    let ends = [edge.left, edge.right].into_iter();
    let own = ends.clone().filter(|end| end.rises).map(|end| end.x);
    if !own.eq(crossings[near.clone()].iter().copied()) {
        return None;
    }
    crossings.splice(near, ends.filter(|end| !end.rises).map(|end| end.x));

    let crossed_on_the_way = first + usize::from(!edge.left.rises);
    Some(if crossed_on_the_way % 2 == 1 { Below::Inside } else { Below::Outside })
}

impl Edge {
    /// For an edge in this row or the one above. Two steps of a staircase do not count.
    fn touches(&self, earlier: &Self) -> bool {
        let are_near = self.left.x <= earlier.right.x + 1 && earlier.left.x <= self.right.x + 1;
        let is_a_step = (self.left.rises && self.left.x == earlier.right.x)
            || (self.right.rises && self.right.x == earlier.left.x);
        are_near && !(is_a_step && earlier.y < self.y)
    }
}

impl Corners {
    #[inline(always)]
    fn largest_to(&self, edge: &Edge) -> i64 {
        let places = self.xs.iter().zip(&self.ys);
        let reaches = self.lefts.iter().zip(&self.rights);

        let mut largest = 0;
        for ((&x, &y), (&left, &right)) in places.zip(reaches) {
            let width = |to: u32| {
                if (left <= to) & (to <= right) { to.abs_diff(x).wrapping_add(1) } else { 0 }
            };
            let widest = width(edge.left.x).max(width(edge.right.x));
            largest = largest.max(i64::from(widest) * area(Tile { x, y }, Tile { x, y: edge.y }));
        }
        largest
    }

    /// Below the edge is the outside. An end's own column stays inside if its upright edge leads down.
    #[inline(always)]
    fn narrow(&mut self, edge: &Edge) {
        let first_outside = edge.left.x + u32::from(!edge.left.rises);
        let last_outside = edge.right.x - u32::from(!edge.right.rises);

        for ((&x, left), right) in self.xs.iter().zip(&mut self.lefts).zip(&mut self.rights) {
            let is_left_of_it = x < first_outside;
            let is_right_of_it = x > last_outside;

            let new_left = if is_right_of_it { edge.right.x } else { u32::MAX };
            *left = if is_left_of_it { *left } else { new_left.max(*left) };
            *right = if is_left_of_it { edge.left.x.min(*right) } else { *right };
        }
    }

    #[inline(always)]
    fn add(&mut self, edge: &Edge, crossings: &[u32]) {
        for x in [edge.left.x, edge.right.x] {
            let mut stretches = crossings.as_chunks().0.iter();
            if let Some(&[left, right]) = stretches.find(|&&[left, right]| left <= x && x <= right)
            {
                self.xs.push(x);
                self.ys.push(edge.y);
                self.lefts.push(left);
                self.rights.push(right);
            }
        }
    }

    fn drop_the_dead(&mut self) {
        let alive: Vec<usize> =
            (0..self.xs.len()).filter(|&index| self.lefts[index] <= self.rights[index]).collect();
        if alive.len() < self.xs.len() {
            for list in [&mut self.xs, &mut self.ys, &mut self.lefts, &mut self.rights] {
                *list = alive.iter().map(|&index| list[index]).collect();
            }
        }
    }
}
