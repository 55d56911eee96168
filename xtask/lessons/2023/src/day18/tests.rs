use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

/// Digs cube by cube and floods the outside. It is `None` if a cube is dug twice.
fn by_digging(digs: &[(Direction, i64)]) -> Option<i64> {
    let mut trench = FastSet::default();
    let mut at = Point::ORIGIN;
    for &(direction, metres) in digs {
        for _ in 0..metres {
            at += direction;
            trench.insert(at).then_some(())?;
        }
    }
    let field = Point::bounds(trench.iter().copied())?.grown(1);
    let is_ground = |at: &Point| field.contains(*at) && !trench.contains(at);
    let outside = distances([field.min], |at| at.neighbours().into_iter().filter(is_ground));
    Some(field.size().x * field.size().y - outside.len() as i64)
}

#[test]
fn any_closed_plan_is_measured_or_refused_as_digging_it_shows() {
    let mut rng = Rng::new(18);
    let mut sound = 0;
    for turns in (1..14).cycle().take(1000) {
        // Even lengths leave no pocket that two touching walls shut off.
        let mut digs = Vec::new();
        for _ in 0..turns {
            digs.push((rng.pick(&[Left, Right, Right, Right]), 2 * rng.range(1..4)));
            digs.push((rng.pick(&[Up, Down, Down, Down]), 2 * rng.range(1..4)));
        }
        let end =
            digs.iter().fold(Point::ORIGIN, |at, &(direction, metres)| at + direction * metres);
        digs.push((if end.x > 0 { Left } else { Right }, end.x.abs()));
        digs.push((if end.y > 0 { Up } else { Down }, end.y.abs()));

        let line = |&(way, metres): &(Direction, i64)| {
            format!("{} {metres} (#{metres:05x}{})\n", way.letter(), way.turn_left() as u8)
        };
        let text: String = digs.iter().map(line).collect();
        let expected = by_digging(&digs);
        assert_eq!(DAY.test_answers(&text), [expected; 2], "{text}");
        sound += usize::from(expected.is_some());
    }
    assert!((100..900).contains(&sound), "{sound}");
}

#[test]
fn a_crossing_is_refused_with_its_place() {
    let text = ["R 1", "D 1", "L 2", "D 1", "R 2", "D 1", "L 1", "U 3"]
        .map(|dig| format!("{dig} (#000010)\n"));
    DAY.test_refusal(
        Part::One,
        &text.concat(),
        "line 8, column 1: here the trench crosses or touches",
    );
}
