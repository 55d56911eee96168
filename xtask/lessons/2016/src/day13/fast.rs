//! The lesson's time goes on its hash set, and on a new list for each step.
//!
//! A real search stays near the corner, so here the places that it has looked at are bits in a
//! small table, and each is tested for a wall only once. One search serves both parts.

use aoc_core::fast::{Cursor, tuned};

use super::{NEARBY, Params};

/// A search that goes this far from the corner is left to the lesson.
const SIDE: usize = 128;

#[derive(Default)]
pub struct Answers {
    steps_to_the_target: Option<usize>,
    nearby: usize,
}

pub fn parse(text: &str, params: &Params) -> Option<Answers> {
    let mut cursor = Cursor::new(text);
    let favourite = cursor.short_number().filter(|_| cursor.is_done())?;
    Some(tuned!(search(favourite as usize, [params.x.into(), params.y.into()])))
}

pub fn part1(answers: &Answers) -> Option<usize> {
    answers.steps_to_the_target
}

pub fn part2(answers: &Answers) -> Option<usize> {
    Some(answers.nearby)
}

#[inline(always)]
fn search(favourite: usize, target: [usize; 2]) -> Answers {
    let mut looked_at = [[0_u64; SIDE / 64]; SIDE];
    looked_at[1][0] = 1 << 1;

    let mut queue = Vec::with_capacity(512);
    queue.push([1_u8, 1]);

    let mut answers = Answers::default();
    let mut ripple = 0..1;
    for steps in 0..SIDE - 2 {
        if steps <= NEARBY {
            answers.nearby = ripple.end;
        } else if answers.steps_to_the_target.is_some() {
            break;
        }

        for index in ripple.clone() {
            let [x, y] = queue[index].map(usize::from);
            if [x, y] == target {
                answers.steps_to_the_target = Some(steps);
            }

            // At an edge, the step leads to the same place, which has been looked at.
            for [x, y] in
                [[x.saturating_sub(1), y], [x + 1, y], [x, y.saturating_sub(1)], [x, y + 1]]
            {
                let word = &mut looked_at[y % SIDE][x % SIDE / 64];
                let is_new = *word >> (x % 64) & 1 == 0;
                *word |= 1 << (x % 64);

                let sum = (x + y) * (x + y) + 3 * x + y + favourite;
                if is_new & sum.count_ones().is_multiple_of(2) {
                    queue.push([x as u8, y as u8]);
                }
            }
        }
        ripple = ripple.end..queue.len();
    }
    answers
}
