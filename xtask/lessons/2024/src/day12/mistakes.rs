//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::grid;
use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("takes all the plots of one plant for one region", |text, part| {
        let garden = parse(text)?;
        let price = |plant| {
            let plots: Vec<Point> = garden.find_all(|&other| other == plant).collect();
            plots.len() * part.pick(grid::perimeter(&plots), grid::sides(&plots))
        };
        ('A'..='Z').map(price).sum::<usize>().into_text()
    }),
    Mistake::part1(
        "lets a negative index wrap round, and misses a fence at the top or left where the far edge has the same plant",
        |text| {
            price(text, |garden, region| {
                let is_missed = |fence: &Fence| {
                    let beyond = fence.plot + fence.facing;
                    (beyond.x < 0 || beyond.y < 0)
                        && garden[beyond.wrap(garden.size())] == garden[fence.plot]
                };
                fences(garden, region).iter().filter(|fence| !is_missed(fence)).count()
            })
        },
    ),
    Mistake::part1("puts no fence along the edge of the map", |text| {
        price(text, |garden, region| {
            fences(garden, region).iter().filter(|it| garden.contains(it.plot + it.facing)).count()
        })
    }),
    Mistake::part1(
        "counts the plots that lie round a region, and not the pieces of fence",
        |text| {
            price(text, |garden, region| {
                FastSet::from_iter(fences(garden, region).iter().map(|it| it.plot + it.facing))
                    .len()
            })
        },
    ),
    Mistake::part2(
        "joins fences that lie on one line but face opposite ways, where a region touches itself at a corner",
        |text| {
            price(text, |garden, region| {
                let as_a_line = |fence: &Fence| match fence.facing {
                    Direction::Down | Direction::Right => {
                        (fence.plot + fence.facing, fence.facing.reverse())
                    }
                    facing => (fence.plot, facing),
                };
                let lines: FastSet<_> = fences(garden, region).iter().map(as_a_line).collect();
                lines
                    .iter()
                    .filter(|&&(at, way)| !lines.contains(&(at + way.turn_left(), way)))
                    .count()
            })
        },
    ),
    Mistake::part2("misses an outer corner where the plot across it has the same plant", |text| {
        price(text, |garden, region| {
            let is_seen = |&Fence { plot, facing }: &Fence| {
                let left = facing.turn_left();
                is_alike(garden, plot, left)
                    || garden.get(plot + left + facing) != Some(&garden[plot])
            };
            fences(garden, region)
                .into_iter()
                .filter(|&it| starts_a_side(garden, it))
                .filter(is_seen)
                .count()
        })
    }),
    Mistake::part2(
        "walks round the outside of a region only, and misses the sides of its holes",
        |text| {
            price(text, |garden, region| {
                let first = (*region.iter().min().expect("a region has a plot"), Direction::Up);
                let (mut plot, mut facing) = first;
                let mut turns = 0;
                while turns == 0 || (plot, facing) != first {
                    let onwards = facing.turn_right();
                    if !is_alike(garden, plot, onwards) {
                        facing = onwards;
                        turns += 1;
                    } else if is_alike(garden, plot + onwards, facing) {
                        plot = plot + onwards + facing;
                        facing = facing.turn_left();
                        turns += 1;
                    } else {
                        plot += onwards;
                    }
                }
                turns
            })
        },
    ),
];

fn price(text: &str, measure: fn(&Grid<char>, &[Point]) -> usize) -> Result<String> {
    let garden = parse(text)?;
    regions(&garden)
        .iter()
        .map(|region| region.len() * measure(&garden, region))
        .sum::<usize>()
        .into_text()
}
