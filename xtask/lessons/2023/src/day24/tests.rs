use std::ops::Range;

use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

fn text(hail: &[[Point3; 2]]) -> String {
    hail.iter()
        .map(|[position, velocity]| format!("{position} @ {velocity}\n").replace(',', ", "))
        .collect()
}

fn point(rng: &mut Rng, range: Range<i64>) -> Point3 {
    Point3::new(rng.range(range.clone()), rng.range(range.clone()), rng.range(range))
}

/// Small numbers make exact floats of every crossing that lies on an edge.
fn crossings(hail: &[[Point3; 2]], least: f64, most: f64) -> usize {
    let crosses = |[p, v]: [Point3; 2], [q, w]: [Point3; 2]| {
        let turn = v.cross(w).z as f64;
        let [t, u] = [w, v].map(|velocity| (q - p).cross(velocity).z as f64);
        let places = [(p.x, v.x), (p.y, v.y)]
            .map(|(at, speed)| (at as f64 * turn + speed as f64 * t) / turn);
        t / turn >= 0.0
            && u / turn >= 0.0
            && places.iter().all(|place| (least..=most).contains(place))
    };
    (0..hail.len()).map(|a| hail[..a].iter().filter(|&&b| crosses(hail[a], b)).count()).sum()
}

#[test]
fn small_hail_meets_every_edge_and_tie() {
    let mut rng = Rng::new(24);
    for _ in 0..200 {
        let hail: Vec<_> =
            (0..30).map(|_| [point(&mut rng, -6..7), point(&mut rng, -2..3)]).collect();
        let found = DAY.test_answer(Part::One, &text(&hail), &["--least=-3", "--most=4"]);
        assert_eq!(found, Some(crossings(&hail, -3.0, 4.0)), "{}", text(&hail));
    }
}

#[test]
fn a_planted_throw_is_found_at_full_size_unless_a_stone_is_off_by_one() {
    let mut rng = Rng::new(25);
    for round in 0..50 {
        let rock = point(&mut rng, 200_000_000_000_000..400_000_000_000_000);
        let throw = point(&mut rng, -300..300);
        let mut hail = Vec::new();
        for stone in 0..60 {
            let mut velocity = point(&mut rng, -500..500);
            // In every other round, the first ten stones fly in one plane with the rock.
            if round % 2 == 0 && stone < 10 {
                velocity.z = throw.z;
            }
            hail.push([rock + (throw - velocity) * rng.range(1..500_000_000_000), velocity]);
        }
        // Parallel stones tell nothing of the throw.
        hail[1] = [rock + (throw - hail[0][1]) * 7, hail[0][1]];

        for count in [10, 60] {
            let [crossings, found] = DAY.test_answers(&text(&hail[..count]));
            assert!(crossings.is_some() && found == Some(rock.x + rock.y + rock.z));
        }
        hail[59][0].z += 1;
        DAY.test_refusal(Part::Two, &text(&hail), "no throw hits");
    }
}
