use aoc_core::prelude::*;
use aoc_core::runner::Part;
use fastrand::Rng;

use crate::support::answer;

type Stone = [Point3; 2];

fn text(hail: &[Stone]) -> String {
    hail.iter().map(|[position, velocity]| format!("{position} @ {velocity}\n")).collect()
}

fn point(rng: &mut Rng, range: std::ops::Range<i64>) -> Point3 {
    Point3::new(rng.i64(range.clone()), rng.i64(range.clone()), rng.i64(range))
}

/// Works out where each pair crosses, as a fraction.
fn crossings(hail: &[Stone], least: i64, most: i64) -> usize {
    let crosses = |[p, v]: Stone, [q, w]: Stone| {
        let [px, py, vx, vy, qx, qy, wx, wy] =
            [p.x, p.y, v.x, v.y, q.x, q.y, w.x, w.y].map(i128::from);
        let scale = vx * wy - vy * wx;
        let [t, s] =
            [(wx, wy), (vx, vy)].map(|(x, y)| ((qx - px) * y - (qy - py) * x) * scale.signum());
        let area = i128::from(least) * scale.abs()..=i128::from(most) * scale.abs();
        scale != 0
            && t >= 0
            && s >= 0
            && [(px, vx), (py, vy)]
                .iter()
                .all(|(at, speed)| area.contains(&(at * scale.abs() + speed * t)))
    };
    (0..hail.len()).map(|a| hail[..a].iter().filter(|&&b| crosses(hail[a], b)).count()).sum()
}

#[test]
fn small_hail_meets_every_edge_and_tie() {
    let mut rng = Rng::with_seed(24);
    for _ in 0..200 {
        let hail: Vec<Stone> =
            (0..30).map(|_| [point(&mut rng, -6..7), point(&mut rng, -2..3)]).collect();
        let found = answer(24, Part::One, &text(&hail), &["--least=-3", "--most=4"]);
        assert_eq!(found, Some(crossings(&hail, -3, 4)), "{}", text(&hail));
    }
}

#[test]
fn a_planted_throw_is_found_at_full_size_unless_a_stone_is_off_by_one() {
    let (mut rng, [least, most]) = (Rng::with_seed(25), [200_000_000_000_000, 400_000_000_000_000]);
    for _ in 0..50 {
        let [rock, throw] = [point(&mut rng, least..most), point(&mut rng, -300..300)];
        let stone = |_| {
            let velocity = point(&mut rng, -500..500);
            [rock + (throw - velocity) * rng.i64(1..500_000_000_000), velocity]
        };
        let mut hail: Vec<Stone> = (0..60).map(stone).collect();
        // Parallel stones tell nothing of the throw.
        hail[1] = [rock + (throw - hail[0][1]) * 7, hail[0][1]];
        assert_eq!(answer(24, Part::One, &text(&hail), &[]), Some(crossings(&hail, least, most)));
        assert_eq!(answer(24, Part::Two, &text(&hail), &[]), Some(rock.x + rock.y + rock.z));
        hail[59][0].z += 1;
        assert_eq!(answer::<i64>(24, Part::Two, &text(&hail), &[]), None);
    }
}
