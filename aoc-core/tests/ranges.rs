//! Ranges, boxes and the other helpers of shape, against counting their points one by one.

use std::collections::BTreeSet;
use std::ops::Range;

use aoc_core::generate::Rng;
use aoc_core::prelude::*;
use aoc_core::ranges::{self, Cuboid};

/// Often empty, and sometimes backwards.
fn range(rng: &mut Rng) -> Range<i64> {
    rng.range(-4..3)..rng.range(-2..5)
}

fn points(boxes: &[Cuboid<2>]) -> Vec<[i64; 2]> {
    let all = (-4..5).flat_map(|x| (-4..5).map(move |y| [x, y]));
    let mut points: Vec<_> = all
        .flat_map(|at| boxes.iter().filter(move |one| one.contains(at)).map(move |_| at))
        .collect();
    points.sort_unstable();
    points
}

#[test]
fn ranges_agree_with_sets() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let [one, other] = [range(&mut rng), range(&mut rng)];
        let [first, second] = [&one, &other].map(|range| BTreeSet::from_iter(range.clone()));

        assert!(ranges::intersect(&one, &other).into_iter().flatten().eq(&first & &second));
        assert!(ranges::subtract(&one, &other).flatten().eq(&first - &second));
        let merged = ranges::merge([one, other]);
        assert!(merged.windows(2).all(|pair| pair[0].end < pair[1].start));
        assert!(merged.into_iter().flatten().eq(&first | &second));
    }
}

#[test]
fn boxes_agree_with_their_points() {
    let mut rng = Rng::new(2);
    for _ in 0..2000 {
        let boxes = [(); 3].map(|()| Cuboid::new([range(&mut rng), range(&mut rng)]));
        let mut left = points(&boxes[..1]);
        assert_eq!(boxes[0].volume(), left.len() as u128);
        left.retain(|&at| !boxes[1].contains(at));
        assert_eq!(points(&boxes[0].subtract(&boxes[1])), left);

        let mut union = points(&boxes);
        union.dedup();
        assert_eq!(points(&Cuboid::merge(boxes)), union);
    }
}

#[test]
fn no_rotation_is_a_mirror_image() {
    let [x, y, z] = [(1, 0, 0), (0, 1, 0), (0, 0, 1)].map(|axis| Point3::from(axis).rotations());
    assert!((0..24).all(|turn| x[turn].cross(y[turn]) == z[turn]));
}

#[test]
fn a_growing_cycle_agrees_with_taking_every_step() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let moves: Vec<(usize, i64)> =
            (0..8).map(|_| (rng.range(0..8), rng.range(-5..9))).collect();
        let next = |&(state, total): &(usize, i64)| Some((moves[state].0, total + moves[state].1));
        let items = || std::iter::successors(Some((0, 0)), next);
        let n = rng.range(0..60);
        assert_eq!(cycle::nth_value(items(), n as u64), items().nth(n).map(|(_, total)| total));
    }
}
