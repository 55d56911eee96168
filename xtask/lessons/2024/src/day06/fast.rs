//! The lesson's time goes on walking the whole route again, cell by cell, for each obstruction.
//!
//! Here the guard jumps from turn to turn. A turn is an obstacle and the heading in which she meets
//! it, and a small table gives the turn after each. A new obstruction can only get in the way of
//! four turns, one for each heading, so one comparison a jump is enough to notice it.
//!
//! Each trial starts where she first meets the obstruction, and the trials are shared among threads.

use aoc_core::fast::{self, Bitmap, Rectangle};

/// An obstacle's number times four, plus the heading. The headings go clockwise from up.
type Turn = u16;

/// Each cell of the border counts as an obstacle. These have the lowest numbers.
pub struct Lab {
    steps: [isize; 4],
    first_inner_turn: Turn,
    /// For each heading and cell, the next turn from there.
    ahead: [Vec<Turn>; 4],
    jumps: Vec<Jump>,
    /// Each cell of her route but the start, as she first comes to it.
    route: Vec<Arrival>,
}

#[derive(Clone, Copy, Default)]
struct Jump {
    /// Where she stands as she turns.
    from: u32,
    to: Turn,
}

#[derive(Clone, Copy)]
struct Arrival {
    cell: u32,
    heading: u8,
}

const TRIALS_A_SHARE: usize = 256;

pub fn parse(text: &str) -> Option<Lab> {
    let map = Rectangle::of(text, |cell| (cell == b'.') | (cell == b'#') | (cell == b'^'))?;
    let stride = map.width + 2;
    let cells_of = |mark: u8| {
        let places = Bitmap::of(map.bytes, |cell| cell == mark).places().into_iter();
        places.map(|place| (place + place / map.stride() as u32) as usize + stride + 1)
    };
    let [start] = Vec::from_iter(cells_of(b'^'))[..] else { return None };

    let size = stride * (map.height + 2);
    let mut obstacles: Vec<usize> = (0..stride).chain(size - stride..size).collect();
    obstacles.extend((1..=map.height).flat_map(|y| [y * stride, (y + 1) * stride - 1]));
    let border = obstacles.len();
    obstacles.extend(cells_of(b'#'));
    Turn::try_from(4 * obstacles.len()).ok()?;

    let mut lab = Lab {
        steps: [-(stride as isize), 1, stride as isize, -1],
        first_inner_turn: 4 * border as Turn,
        ahead: turns_ahead(&obstacles, stride, size),
        jumps: vec![Jump::default(); 4 * border],
        route: Vec::new(),
    };
    for &obstacle in &obstacles[border..] {
        let jumps = [0, 1, 2, 3].map(|heading| lab.jump_at(obstacle, heading));
        lab.jumps.extend(jumps);
    }
    lab.route = lab.route_from(start, &obstacles)?;
    Some(lab)
}

pub fn part1(lab: &Lab) -> Option<usize> {
    Some(lab.route.len() + 1)
}

pub fn part2(lab: &Lab) -> Option<usize> {
    let shares: Vec<&[Arrival]> = lab.route.chunks(TRIALS_A_SHARE).collect();
    let counts = fast::threads().map(&shares, |share| {
        let mut last_trial = vec![0; lab.jumps.len()];
        let trials = (1..).zip(*share);
        trials.filter(|&(trial, &arrival)| lab.has_a_loop(arrival, trial, &mut last_trial)).count()
    });
    Some(counts.into_iter().sum())
}

/// A row copies the turns above it from the row before, and so on for the other headings.
fn turns_ahead(obstacles: &[usize], stride: usize, size: usize) -> [Vec<Turn>; 4] {
    let [mut up, mut right, mut down, mut left] = [(); 4].map(|()| vec![0; size]);
    let mut in_order: Vec<(usize, Turn)> =
        obstacles.iter().copied().zip((0..).map(|number| 4 * number)).collect();
    in_order.sort();

    for pair in in_order.windows(2) {
        let [(before, its_turn), (after, next_turn)] = [pair[0], pair[1]];
        right[before..after].fill(next_turn + 1);
        left[before + 1..=after].fill(its_turn + 3);
    }

    let rows: Vec<_> = in_order.chunk_by(|one, other| one.0 / stride == other.0 / stride).collect();
    for (y, row) in rows.iter().enumerate().take(rows.len() - 1) {
        up.copy_within(y * stride..(y + 1) * stride, (y + 1) * stride);
        row.iter().for_each(|&(cell, turn)| up[cell + stride] = turn);
    }
    for (y, row) in rows.iter().enumerate().skip(1).rev() {
        down.copy_within(y * stride..(y + 1) * stride, (y - 1) * stride);
        row.iter().for_each(|&(cell, turn)| down[cell - stride] = turn + 2);
    }
    [up, right, down, left]
}

impl Lab {
    /// The jump that she makes after she has walked up to `cell` and found it blocked.
    #[inline(always)]
    fn jump_at(&self, cell: usize, heading: usize) -> Jump {
        let from = cell.wrapping_add_signed(-self.steps[heading]);
        Jump { from: from as u32, to: self.ahead[(heading + 1) % 4][from] }
    }

    /// It is `None` if she never leaves.
    fn route_from(&self, start: usize, obstacles: &[usize]) -> Option<Vec<Arrival>> {
        let mut is_visited = vec![false; self.ahead[0].len()];
        is_visited[start] = true;

        let mut route = Vec::with_capacity(is_visited.len() / 2);
        let mut jump = Jump { from: start as u32, to: self.ahead[0][start] };
        for _ in 0..self.jumps.len() {
            let turn = usize::from(jump.to);
            let step = self.steps[turn % 4];

            let mut cell = (jump.from as usize).wrapping_add_signed(step);
            while cell != obstacles[turn / 4] {
                if !std::mem::replace(&mut is_visited[cell], true) {
                    route.push(Arrival { cell: cell as u32, heading: (turn % 4) as u8 });
                }
                cell = cell.wrapping_add_signed(step);
            }

            if jump.to < self.first_inner_turn {
                return Some(route);
            }
            jump = self.jumps[turn];
        }
        None
    }

    /// `last_trial` has, for each turn, the number of the last trial that took it.
    fn has_a_loop(&self, arrival: Arrival, trial: u16, last_trial: &mut [u16]) -> bool {
        let obstruction = arrival.cell as usize;
        let hidden_turns = [0, 1, 2, 3].map(|heading| self.ahead[heading][obstruction]);
        let mut is_met = [false; 4];

        let mut jump = self.jump_at(obstruction, arrival.heading.into());
        is_met[usize::from(arrival.heading)] = true;
        loop {
            let turn = usize::from(jump.to);
            let heading = turn % 4;
            let is_ahead = || (obstruction as isize - jump.from as isize) * self.steps[heading] > 0;

            if jump.to == hidden_turns[heading] && is_ahead() {
                if std::mem::replace(&mut is_met[heading], true) {
                    return true;
                }
                jump = self.jump_at(obstruction, heading);
            } else if jump.to < self.first_inner_turn {
                return false;
            } else if std::mem::replace(&mut last_trial[turn], trial) == trial {
                return true;
            } else {
                jump = self.jumps[turn];
            }
        }
    }
}
