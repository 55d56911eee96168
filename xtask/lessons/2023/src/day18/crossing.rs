//! Checks that a trench never runs into itself, since the lesson's formula needs that.

use std::collections::BTreeMap;

use aoc_core::grid::Bounds;
use aoc_core::prelude::*;

use super::Dig;

/// The cubes that one dig adds. The cube that it starts from belongs to the dig before.
struct Stretch<'a> {
    source: &'a str,
    cubes: Bounds<Point>,
}

pub fn must_be_one_loop(digs: &[Dig]) -> Result<()> {
    let mut at = Point::ORIGIN;
    let mut stretches = Vec::new();
    for dig in digs.iter().filter(|dig| dig.metres > 0) {
        let end = at + dig.direction * i64::from(dig.metres);
        let cubes = Point::bounds([at + dig.direction, end]).expect("there are two points");
        stretches.push(Stretch { source: dig.source, cubes });
        at = end;
    }
    ensure!(at == Point::ORIGIN, "the trench ends at {at}, and not where it began");
    must_not_meet(&stretches)
}

/// Checks that no two stretches share a cube.
///
/// Rather than trying all pairs, sweep a column across the plan from left to right. Only stretches
/// that are in that column at the same time can meet.
fn must_not_meet(stretches: &[Stretch]) -> Result<()> {
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    enum Change {
        Enters,
        Leaves,
    }
    let mut changes = Vec::new();
    for (index, stretch) in stretches.iter().enumerate() {
        changes.push((stretch.cubes.min.x, Change::Enters, index));
        changes.push((stretch.cubes.max.x, Change::Leaves, index));
    }
    changes.sort();

    // For the top row of each stretch in the column, its bottom row.
    let mut in_column: BTreeMap<i64, i64> = BTreeMap::new();
    for (x, change, index) in changes {
        let top = stretches[index].cubes.min.y;
        let bottom = stretches[index].cubes.max.y;
        if change == Change::Leaves {
            in_column.remove(&top);
            continue;
        }

        // Those in the column do not overlap, so only the last that starts above our end can reach us.
        let nearest = in_column.range(..=bottom).next_back();
        if let Some((&other_top, &other_bottom)) = nearest
            && other_bottom >= top
        {
            let meeting = Point::new(x, top.max(other_top));
            let message =
                format!("here the trench crosses or touches itself, at {meeting} from its start");
            bail!(ParseError::at(stretches[index].source, message));
        }
        in_column.insert(top, bottom);
    }
    Ok(())
}
