//! `--show`: the route as arrows over the city.

use std::fmt::Write;

use aoc_core::prelude::*;
use aoc_core::runner::{Ink, Part};

use super::{City, Options, reference};

/// Colours of the 256 that terminals share: a ramp of greys for 0 to 9, and yellow for the route.
const GREYS: [u8; 10] = [232, 234, 235, 237, 238, 240, 241, 243, 245, 247];
const ROUTE: u8 = 220;

pub(super) fn draw(city: &City, options: &Options, part: Part, ink: Ink) -> Result<String> {
    let runs = options.runs(part);
    let mut settled = 0_u64;
    let route = reference::search(city, runs, city.factory(), |_, _| settled += 1)?;
    let route = route.context("no legal route")?;

    let mut arrows = city.blocks().map(|_| None);
    for (at, direction) in route.steps() {
        arrows[at] = Some(direction.arrow());
    }
    let mut drawing = String::new();
    for (digits, arrows) in city.blocks().rows().zip(arrows.rows()) {
        for (&digit, arrow) in digits.iter().zip(arrows) {
            let (text, paper) = (if digit < 8 { 252 } else { 16 }, GREYS[usize::from(digit)]);
            match (ink, arrow) {
                (Ink::Plain, Some(arrow)) => write!(drawing, "{arrow}"),
                (Ink::Plain, None) => write!(drawing, "{digit}"),
                (Ink::Colour, Some(arrow)) => write!(drawing, "\x1b[38;5;16;48;5;{ROUTE}m{arrow}"),
                (Ink::Colour, None) => write!(drawing, "\x1b[38;5;{text};48;5;{paper}m{digit}"),
            }?;
        }
        drawing += if ink == Ink::Colour { "\x1b[0m\n" } else { "\n" };
    }
    let (blocks, states) = (city.blocks().cells().len(), reference::possible_states(city, runs));
    writeln!(
        drawing,
        "Heat loss {} in {} moves, with runs of {runs}.",
        route.heat_loss,
        route.moves.len()
    )?;
    writeln!(
        drawing,
        "{blocks} blocks make {states} possible states, and Dijkstra settled {settled}."
    )?;
    Ok(drawing)
}
