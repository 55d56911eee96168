//! The lesson's time goes on its heap and its hash map, with four states for every tile.
//!
//! No best path turns right round, so here a state is a tile and an axis. The search runs along a
//! whole corridor at once, and puts only the places worth turning at in a plain queue. That comes
//! close to the order of the scores, since a turn costs so much. Where it does not, a tile is simply
//! improved again.

use std::collections::VecDeque;

use super::MOST_TILES;
use crate::map::{Course, has_walls_above_and_below};

const TURN: u32 = super::TURN as u32;
/// A wall has a score that nothing can improve on. So the true scores are all kept one higher.
const WALL: u32 = 0;
const AT_THE_START: u32 = 1;
const UNREACHED: u32 = u32::MAX / 2;
const MOST_TURNS_A_TILE: usize = 4;

/// A tile's place in the text times two, plus 1 for the upright axis.
type State = usize;

pub struct Maze {
    scores: Vec<u32>,
    /// How far apart two neighbours' states are, along each axis.
    steps: [usize; 2],
    end: State,
}

pub fn parse(text: &str) -> Option<Maze> {
    let Course { map, start, end } = Course::of(text)?;

    // Otherwise turning right round could pay at the start.
    if text.len() > MOST_TILES || !has_walls_above_and_below(&map) || map.bytes[start - 1] > b'#' {
        return None;
    }

    let scores = map.bytes.iter().map(|&tile| [if tile > b'#' { UNREACHED } else { WALL }; 2]);
    let mut maze = Maze {
        scores: Vec::from_iter(scores).into_flattened(),
        steps: [2, 2 * map.stride()],
        end: 2 * end,
    };
    maze.explore(2 * start)?;
    (maze.best_score() < UNREACHED).then_some(maze)
}

pub fn part1(maze: &Maze) -> Option<u32> {
    Some(maze.best_score() - AT_THE_START)
}

pub fn part2(maze: &Maze) -> Option<usize> {
    let mut is_on_a_path = vec![false; maze.scores.len()];
    let mut waiting = vec![maze.end, maze.end + 1];
    waiting.retain(|&state| maze.scores[state] == maze.best_score());

    let mut tiles = 0;
    while let Some(state) = waiting.pop() {
        if std::mem::replace(&mut is_on_a_path[state], true) {
            continue;
        }
        tiles += usize::from(!is_on_a_path[state ^ 1]);

        let step = maze.steps[state % 2];
        for (before, cost) in [(state - step, 1), (state + step, 1), (state ^ 1, TURN)] {
            if maze.scores[before] != WALL && maze.scores[before] + cost == maze.scores[state] {
                waiting.push(before);
            }
        }
    }
    Some(tiles)
}

impl Maze {
    fn best_score(&self) -> u32 {
        self.scores[self.end].min(self.scores[self.end + 1])
    }

    /// It declines a maze in which tiles are improved again too often.
    fn explore(&mut self, start: State) -> Option<()> {
        self.scores[start] = AT_THE_START;
        self.scores[start + 1] = AT_THE_START + TURN;

        let mut turns = VecDeque::from([start, start + 1]);
        for _ in 0..MOST_TURNS_A_TILE * self.scores.len() / 2 {
            let Some(state) = turns.pop_front() else { return Some(()) };
            if self.scores[state] < self.best_score() {
                let step = self.steps[state % 2];
                self.run_along(state, step, &mut turns);
                self.run_along(state, step.wrapping_neg(), &mut turns);
            }
        }
        None
    }

    #[inline(always)]
    fn run_along(&mut self, mut state: State, step: usize, turns: &mut VecDeque<State>) {
        let sideways = self.steps[(state ^ 1) % 2];
        let scores = &mut self.scores[..];
        let mut score = scores[state];
        loop {
            state = state.wrapping_add(step);
            score += 1;
            if scores[state] <= score {
                return;
            }
            scores[state] = score;

            let turned = state ^ 1;
            scores[turned] = scores[turned].min(score + TURN);
            if scores[turned - sideways].max(scores[turned + sideways]) > score + TURN + 1 {
                turns.push_back(turned);
            }
        }
    }
}
