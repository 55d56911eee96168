//! The lesson's time goes on a dozen searches, each with a new grid.
//!
//! Here each cell holds the time at which it is corrupted, and part 2 is a single flood with time
//! running backwards. It floods what is open at the end, and then lifts the bytes from the last to
//! the first. It goes on from any that it had run into, until it reaches the exit.

use aoc_core::fast::Cursor;

use super::{LONGEST_SIDE, Params};

/// The bytes are numbered from 1, so the border is corrupted before them all.
const BORDER: u16 = 0;
const NEVER: u16 = u16::MAX;

pub struct Memory {
    stride: usize,
    /// For each cell, the number of the first byte that falls on it.
    times: Vec<u16>,
    bytes: Vec<u32>,
    start: usize,
    exit: usize,
}

pub fn parse(text: &str, params: &Params) -> Option<Memory> {
    let side = usize::from(Some(params.size).filter(|size| (2..=LONGEST_SIDE).contains(size))?);
    let stride = side + 1;

    let mut bytes = Vec::with_capacity(text.len() / 4);
    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        let x = cursor.short_number()? as usize;
        cursor.expect(b",")?;
        let y = cursor.short_number()? as usize;
        cursor.end_line()?;
        bytes.push((x.max(y) < side).then_some(((y + 1) * stride + x) as u32)?);
    }
    let count = u16::try_from(bytes.len()).ok().filter(|&count| count < NEVER)?;

    let mut times = vec![BORDER; stride * (side + 2)];
    for row in times.chunks_mut(stride).skip(1).take(side) {
        row[..side].fill(NEVER);
    }
    for (time, &cell) in (1..count + 1).zip(&bytes).rev() {
        times[cell as usize] = time;
    }

    let [start, exit] = [stride, side * stride + side - 1];
    (times[start] == NEVER).then_some(Memory { stride, times, bytes, start, exit })
}

pub fn part1(memory: &Memory, params: &Params) -> Option<usize> {
    let fallen = memory.bytes.get(..params.bytes)?.len() as u16;
    let mut is_free: Vec<bool> = memory.times.iter().map(|&time| time > fallen).collect();
    is_free[memory.start] = false;

    // Every neighbour is written to the queue, but only a free one lengthens it.
    let mut queue = vec![memory.start as u32; is_free.len()];
    let mut ripple = 0..1;
    let mut steps = 0;
    while !ripple.is_empty() {
        let mut length = ripple.end;
        for index in ripple.clone() {
            let cell = queue[index] as usize;
            if cell == memory.exit {
                return Some(steps);
            }
            for next in memory.neighbours(cell) {
                queue[length] = next as u32;
                length += usize::from(std::mem::replace(&mut is_free[next], false));
            }
        }
        ripple = ripple.end..length;
        steps += 1;
    }
    None
}

pub fn part2(memory: &Memory) -> Option<String> {
    let mut is_met = vec![false; memory.times.len()];
    let mut waiting = Vec::new();
    is_met[memory.start] = true;

    // Floods on from a cell while so many bytes lie, and says whether that opens the exit.
    let mut flood = |first: usize, fallen: u16| {
        waiting.extend(is_met[first].then_some(first));
        while let Some(cell) = waiting.pop() {
            if cell == memory.exit {
                return true;
            }
            for next in memory.neighbours(cell) {
                if !std::mem::replace(&mut is_met[next], true) && memory.times[next] > fallen {
                    waiting.push(next);
                }
            }
        }
        false
    };

    let count = memory.bytes.len() as u16;
    if flood(memory.start, count) {
        return None;
    }
    let mut lifted =
        (1..count + 1).zip(&memory.bytes).map(|(time, &cell)| (time, cell as usize)).rev();
    let (_, cell) =
        lifted.find(|&(time, cell)| memory.times[cell] == time && flood(cell, time - 1))?;
    Some(format!("{},{}", cell % memory.stride, cell / memory.stride - 1))
}

impl Memory {
    fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell - self.stride, cell - 1, cell + 1, cell + self.stride]
    }
}
