//! The lesson marks the loop on a second grid and scans that, and guesses wrongly at most pipes.
//!
//! Here a table gives each next step, and the loop's area is added up on the way by the shoelace
//! formula. Pick's theorem turns that into the tiles inside: area − length / 2 + 1. Each step waits
//! for two look-ups, so two walkers go round in opposite directions, in the time of one.

use aoc_core::fast::Rectangle;
use aoc_core::grid::{Direction, Point};

pub struct Loop {
    half_length: i64,
    area: i64,
}

/// The way on from a pipe. A dead end has an `offset` of 0.
#[derive(Clone, Copy, Default)]
struct Exit {
    offset: i32,
    /// Where the exits for the new heading start in the table.
    heading: u16,
    sideways: i16,
}

#[derive(Clone, Copy)]
struct Walker {
    at: i64,
    exit: Exit,
    /// Twice the area, times the stride.
    swept: i64,
}

pub fn parse(text: &str) -> Option<Loop> {
    let field = Rectangle::of(text, |tile| {
        b"|-LJ7F.S".iter().fold(false, |any, &one| any | (one == tile))
    })?;
    let start = text.find('S')?;
    if text[start + 1..].contains('S') {
        return None;
    }
    let stride = field.stride() as i64;
    let exits = exits(stride);

    let step = |walker: Walker| {
        let at = walker.at + i64::from(walker.exit.offset);
        let tile = *field.bytes.get(at as usize)?;
        let swept = walker.swept + (walker.at + at) * i64::from(walker.exit.sideways);
        let exit = exits[(usize::from(walker.exit.heading) + usize::from(tile)) % exits.len()];
        (exit.offset != 0).then_some(Walker { at, exit, swept })
    };

    let set_off = |way| step(Walker { at: start as i64, exit: exit(way, stride), swept: 0 });
    let walkers: Vec<Walker> = Direction::ALL.into_iter().filter_map(set_off).collect();
    let [mut one, mut other] = walkers[..] else { return None };
    let mut half_length = 1;
    while one.at != other.at {
        one = step(one)?;
        other = step(other)?;
        half_length += 1;
    }
    Some(Loop { half_length, area: (one.swept - other.swept).abs() / (2 * stride) })
}

pub fn part1(pipes: &Loop) -> Option<i64> {
    Some(pipes.half_length)
}

pub fn part2(pipes: &Loop) -> Option<i64> {
    Some(pipes.area - pipes.half_length + 1)
}

/// By heading and tile.
fn exits(stride: i64) -> [Exit; 4 * 256] {
    let mut exits = [Exit::default(); 4 * 256];
    for tile in *b"|-LJ7F" {
        let Some([one, other]) = super::sides_of(tile.into()) else { continue };
        exits[256 * one.reverse() as usize + usize::from(tile)] = exit(other, stride);
        exits[256 * other.reverse() as usize + usize::from(tile)] = exit(one, stride);
    }
    exits
}

fn exit(way: Direction, stride: i64) -> Exit {
    let step = Point::from(way);
    Exit {
        offset: (step.y * stride + step.x) as i32,
        heading: 256 * way as u16,
        sideways: step.x as i16,
    }
}
