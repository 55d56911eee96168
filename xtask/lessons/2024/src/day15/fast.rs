//! The lesson's time goes on a new hash set for every move, though most moves push nothing.
//!
//! Here the map is a flat list of bytes, which does not hold the robot. A step and a bump into a
//! wall share one path with no branch. A straight push changes only the two ends of its row of
//! boxes, and only a wide push up or down needs a search.

use std::hint::select_unpredictable;

use aoc_core::fast::{Bitmap, Rectangle};

use super::MOST_WORK;
use crate::map::has_walls_above_and_below;

const FREE: u8 = b'.';
const WALL: u8 = b'#';
const LEFT_HALF: u8 = b'[';
const RIGHT_HALF: u8 = b']';

pub struct Warehouse<'a> {
    map: Rectangle<'a>,
    robot: usize,
    /// With the line ends, which are moves by nothing.
    moves: &'a [u8],
}

pub fn parse(text: &str) -> Option<Warehouse<'_>> {
    let (drawing, moves) = text.split_once("\n\n")?;
    let map = Rectangle::of(drawing, |tile| {
        (tile == WALL) | (tile == FREE) | (tile == b'O') | (tile == b'@')
    })?;
    let [robot] = Bitmap::of(map.bytes, |tile| tile == b'@').places()[..] else { return None };

    let has_walls = has_walls_above_and_below(&map)
        && map.rows().all(|row| [row[0], row[map.width - 1]] == [WALL; 2]);

    let moves = moves.as_bytes();
    let is_stray =
        |byte| (byte != b'<') & (byte != b'>') & (byte != b'^') & (byte != b'v') & (byte != b'\n');
    let are_moves = moves.first().is_some_and(|&byte| byte != b'\n')
        && Bitmap::of(moves, is_stray).count() == 0;
    let work = Bitmap::of(map.bytes, |tile| tile == b'O').count() * moves.len();

    (has_walls && are_moves && work <= MOST_WORK).then_some(Warehouse {
        map,
        robot: robot as usize,
        moves,
    })
}

pub fn part1(warehouse: &Warehouse) -> Option<usize> {
    let mut tiles = warehouse.map.bytes.to_vec();
    let stride = warehouse.map.stride();

    drive(&mut tiles, stride, warehouse.robot, warehouse.moves, |tiles, first, step| {
        let end = past_the_boxes(tiles, first, step);
        let has_room = tiles[end] == FREE;
        tiles.swap(first, select_unpredictable(has_room, end, first));
        has_room
    });
    Some(coordinates(&tiles, stride, b'O'))
}

pub fn part2(warehouse: &Warehouse) -> Option<usize> {
    let widened = |&tile: &u8| match tile {
        b'O' => [LEFT_HALF, RIGHT_HALF],
        WALL => [WALL; 2],
        _ => [FREE; 2],
    };
    let mut tiles = Vec::from_iter(warehouse.map.bytes.iter().map(widened)).into_flattened();
    let stride = 2 * warehouse.map.stride();

    let mut boxes = Vec::new();
    drive(&mut tiles, stride, 2 * warehouse.robot, warehouse.moves, |tiles, first, step| {
        if step.abs() == 1 {
            push_sideways(tiles, first, step)
        } else {
            push_upright(tiles, first, step, &mut boxes)
        }
    });
    Some(coordinates(&tiles, stride, LEFT_HALF))
}

/// `push` gets the place of the box that is in the way, and the step. It says whether the box moved.
#[inline(always)]
fn drive(
    tiles: &mut [u8],
    stride: usize,
    mut robot: usize,
    moves: &[u8],
    mut push: impl FnMut(&mut [u8], usize, isize) -> bool,
) {
    let mut steps = [0; 256];
    for (arrow, step) in
        [(b'<', -1), (b'>', 1), (b'^', -(stride as isize)), (b'v', stride as isize)]
    {
        steps[usize::from(arrow)] = step;
    }

    tiles[robot] = FREE;
    for &arrow in moves {
        let step = steps[usize::from(arrow)];
        let ahead = robot.wrapping_add_signed(step);
        let tile = tiles[ahead];

        let can_go = if is_box(tile) { push(tiles, ahead, step) } else { tile == FREE };
        robot = select_unpredictable(can_go, ahead, robot);
    }
}

fn is_box(tile: u8) -> bool {
    tile > FREE
}

#[inline(always)]
fn past_the_boxes(tiles: &[u8], mut at: usize, step: isize) -> usize {
    while is_box(tiles[at]) {
        at = at.wrapping_add_signed(step);
    }
    at
}

#[inline(always)]
fn push_sideways(tiles: &mut [u8], first: usize, step: isize) -> bool {
    let mut at = past_the_boxes(tiles, first, 2 * step);
    if tiles[at] == WALL {
        return false;
    }

    while at != first {
        let behind = at.wrapping_add_signed(-step);
        tiles[at] = tiles[behind];
        at = behind;
    }
    tiles[first] = FREE;
    true
}

/// `boxes` is room for the left halves of those that are pushed, row by row and from the left.
#[inline(always)]
fn push_upright(tiles: &mut [u8], first: usize, step: isize, boxes: &mut Vec<usize>) -> bool {
    boxes.clear();
    boxes.push(first - usize::from(tiles[first] == RIGHT_HALF));

    let mut looked_at = 0;
    while let Some(&left) = boxes.get(looked_at) {
        looked_at += 1;
        let ahead = left.wrapping_add_signed(step);
        let [left_tile, right_tile] = [tiles[ahead], tiles[ahead + 1]];
        if (left_tile == WALL) | (right_tile == WALL) {
            return false;
        }

        // The box to the left of this one may have pushed the same box already.
        let leftmost = ahead - usize::from(left_tile == RIGHT_HALF);
        if is_box(left_tile) && boxes.last() != Some(&leftmost) {
            boxes.push(leftmost);
        }
        if right_tile == LEFT_HALF {
            boxes.push(ahead + 1);
        }
    }

    for &left in boxes.iter().rev() {
        tiles[left..][..2].fill(FREE);
        tiles[left.wrapping_add_signed(step)..][..2].copy_from_slice(&[LEFT_HALF, RIGHT_HALF]);
    }
    true
}

fn coordinates(tiles: &[u8], stride: usize, mark: u8) -> usize {
    let places = Bitmap::of(tiles, |tile| tile == mark).places();
    places
        .into_iter()
        .map(|place| place as usize)
        .map(|place| 100 * (place / stride) + place % stride)
        .sum()
}
