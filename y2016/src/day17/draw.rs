//! `--show`: the rooms, and the shortest path a step at a time.

use std::fmt::Write;

use aoc_core::prelude::*;
use aoc_core::runner::{Ink, Part};
use md5::{Digest, Md5};

use super::reference::{hash_prefix, open_doors};
use super::{Floor, NO_ROUTE, Options, Passcode, shortest_path};

pub(super) fn draw(passcode: &Passcode, options: &Options, part: Part, ink: Ink) -> Result<String> {
    // The longest path has hundreds of steps, and only its length is known.
    if part == Part::Two {
        return Ok(String::new());
    }
    let floor = options.floor;
    let path = shortest_path(passcode, floor, options.solver)?.context(NO_ROUTE)?;

    let mut steps = String::from("Step  Room   Hash  Open doors  Move\n");
    let (mut room, mut hasher) = (Point::ORIGIN, Md5::new_with_prefix(passcode.as_str()));
    for (step, &door) in path.iter().enumerate() {
        let prefix = hash_prefix(hasher.clone());
        let hex: String = prefix.iter().map(|digit| format!("{digit:x}")).collect();
        let open: Vec<String> =
            open_doors(floor, room, prefix).iter().map(|door| door.letter().into()).collect();
        writeln!(
            steps,
            "{step:>4}  {:<5}  {hex}  {:<10}  {}",
            room.to_string(),
            open.join(" "),
            door.letter()
        )?;
        hasher.update([door.letter() as u8]);
        room += door;
    }
    writeln!(steps, "{:>4}  {:<5}  the vault", path.len(), room.to_string())?;
    Ok(format!("{}\n\n{steps}", plan(floor, &path, ink)))
}

/// The rooms, with an arrow in each door that the path takes, or `*` if it takes it both ways.
fn plan(floor: Floor, path: &[Direction], ink: Ink) -> String {
    let centre = |room: Point| Point::new(4 * room.x + 2, 2 * room.y + 1);
    let corner = centre(floor.vault()) + Point::new(2, 1);
    let mut plan = Grid::from_fn(corner.x as usize + 1, corner.y as usize + 1, |at| {
        match (at.x % 4, at.y % 2) {
            (0, 0) => '+',
            (0, _) => '|',
            (_, 0) => '-',
            _ => ' ',
        }
    });
    plan[centre(Point::ORIGIN)] = 'S';
    plan[centre(floor.vault())] = 'V';
    let mut room = Point::ORIGIN;
    for &door in path {
        let twice = centre(room) + centre(room + door);
        let mark = &mut plan[Point::new(twice.x / 2, twice.y / 2)];
        *mark = if ['|', '-', door.arrow()].contains(mark) { door.arrow() } else { '*' };
        room += door;
    }
    let paint = |&mark: &char| match (ink, mark) {
        (Ink::Plain, _) | (_, '+' | '|' | '-' | ' ') => mark.to_string(),
        (Ink::Colour, _) => format!("\x1b[1;33m{mark}\x1b[0m"),
    };
    plan.map(paint).to_string()
}
