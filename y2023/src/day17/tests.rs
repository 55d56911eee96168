use fastrand::Rng;

use super::generate::{from_fn, hill, maze, noise, switchbacks};
use super::*;

const PARTS: [Runs; 2] = [Runs::CRUCIBLE, Runs::ULTRA];

fn sample(index: usize) -> City {
    parse(&DAY.samples().unwrap()[index].text).unwrap()
}

fn runs(min: u32, max: u32) -> Runs {
    Runs::new(min, max).unwrap()
}

/// The heat loss of a route, which must be legal and end at `goal`.
fn replay(city: &City, runs: Runs, goal: Point, route: &Route) -> u32 {
    let straights: Vec<_> = route.moves.chunk_by(|a, b| a == b).collect();
    assert!(straights.iter().all(|run| (runs.min()..=runs.max()).contains(&(run.len() as u32))));
    assert!(straights.windows(2).all(|pair| pair[0][0] != pair[1][0].reverse()));
    assert_eq!(route.steps().last().map_or(Point::ORIGIN, |(at, _)| at), goal);
    route.steps().map(|(at, _)| u32::from(city.blocks()[at])).sum()
}

/// The answer, on which the reference, the bucket queue and each instruction set must agree.
fn agreed(city: &City, runs: Runs) -> Option<u32> {
    let routes = [reference::search(city, runs, city.factory(), |_, _| {}), best_route(city, runs)];
    let [expected, general] = routes.map(|route| {
        let route = route.unwrap()?;
        assert_eq!(replay(city, runs, city.factory(), &route), route.heat_loss);
        Some(route.heat_loss)
    });
    assert_eq!(general, expected, "buckets, runs of {runs}\n{}", city.blocks());
    for (name, solver) in Solver::instruction_sets() {
        let got = least_heat_loss(city, runs, solver).unwrap();
        assert_eq!(got, expected, "{name}, runs of {runs}\n{}", city.blocks());
    }
    expected
}

/// Whether the sweeps answer by themselves, with no hand-over to hide a fault.
fn swept(city: &City, runs: Runs) -> bool {
    Solver::instruction_sets().into_iter().all(|(_, solver)| {
        matches!(solver, Solver::Vector(level) if sweep::least_heat_loss(level, city, runs).is_some())
    })
}

#[test]
fn known_answers() {
    assert_eq!(PARTS.map(|runs| agreed(&sample(0), runs)), [Some(102), Some(94)]);
    assert_eq!(PARTS.map(|runs| agreed(&sample(1), runs)), [Some(59), Some(71)]);
    assert_eq!(agreed(&sample(0), runs(2, 6)), Some(97));
    assert_eq!(agreed(&sample(0), runs(0, 3)), Some(102));
    for (text, answers) in [
        ("7", [Some(0), Some(0)]),
        ("1234", [Some(9), None]),
        ("1\n2\n3\n4\n5", [None, Some(14)]),
        ("123\n456\n789", [Some(20), None]),
    ] {
        assert_eq!(PARTS.map(|runs| agreed(&parse(text).unwrap(), runs)), answers, "{text}");
    }
}

#[test]
fn a_search_over_blocks_alone_cheats() {
    let (city, goal) = (sample(0), Point::new(4, 0));
    let legal = reference::search(&city, Runs::CRUCIBLE, goal, |_, _| {}).unwrap().unwrap();
    assert_eq!(replay(&city, Runs::CRUCIBLE, goal, &legal), 14);
    let cheat = reference::search_over_blocks(&city, goal).unwrap();
    assert_eq!(cheat, Route { heat_loss: 12, moves: vec![Direction::Right; 4] });
}

#[test]
fn the_samples_state_space() {
    let city = sample(0);
    assert_eq!(city.blocks().cells().len(), 169);
    assert_eq!(PARTS.map(|runs| reference::possible_states(&city, runs)), [2028, 6760]);
    for (runs, bounds) in PARTS.into_iter().zip([1548..=1563, 1449..=1499]) {
        let mut losses = Vec::new();
        reference::search(&city, runs, city.factory(), |_, loss| losses.push(loss)).unwrap();
        assert!(bounds.contains(&losses.len()), "{} settled", losses.len());
        assert!(losses.is_sorted());
    }
}

fn random_city(rng: &mut Rng, width: usize, height: usize) -> City {
    let seed = rng.u64(..);
    match rng.u8(..6) {
        0 => hill(width, height, seed),
        1 => maze(width, height, rng.u8(..2), seed),
        2 => noise(width, height, &[0, 0, 9], seed),
        3 => noise(width, height, &[1, 9, 9], seed),
        _ => noise(width, height, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], seed),
    }
}

#[test]
fn solvers_agree_around_the_width_of_a_vector() {
    let mut rng = Rng::with_seed(1);
    let sides = [1, 2, 3, 4, 5, 11, 15, 16, 17, 31, 32, 33, 49];
    let mut routeless = 0;
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        let city = random_city(&mut rng, width, height);
        let transposed = City(city.blocks().transpose());
        let max = rng.u32(1..=18);
        for runs in [Runs::CRUCIBLE, Runs::ULTRA, runs(rng.u32(..=max), max)] {
            let answer = agreed(&city, runs);
            assert_eq!(agreed(&transposed, runs), answer);
            routeless += usize::from(answer.is_none());
            if answer.is_some() && runs.max() <= 16 {
                assert!(swept(&city, runs), "runs of {runs}\n{}", city.blocks());
            }
        }
    }
    assert!(routeless > 20);
}

#[test]
fn every_pair_of_limits_agrees() {
    let (mut rng, mut answered) = (Rng::with_seed(2), 0);
    for (min, max) in (1..=17).flat_map(|max| (1..=max).map(move |min| (min, max))) {
        let (width, height) = (rng.usize(30..55), rng.usize(30..55));
        let (city, runs) = (random_city(&mut rng, width, height), runs(min, max));
        if agreed(&city, runs).is_some() && max <= 16 {
            assert!(swept(&city, runs), "runs of {runs}\n{}", city.blocks());
            answered += 1;
        }
    }
    assert!(answered > 80, "{answered}");
}

#[test]
fn the_sweeps_serve_full_size_and_larger_hills() {
    for (seed, (width, height)) in
        [(141, 141), (141, 141), (400, 60), (45, 500), (230, 230)].into_iter().enumerate()
    {
        let city = hill(width, height, seed as u64);
        for runs in PARTS {
            assert!(agreed(&city, runs).is_some() && swept(&city, runs));
        }
    }
}

#[test]
fn costs_around_the_ceiling_and_past_16_bits_stay_exact() {
    let nines = |length| from_fn(length, 5, |_| 9);
    assert!(swept(&nines(1500), Runs::CRUCIBLE));
    for length in [1500, 2100, 2200, 2400, 3640, 3641] {
        agreed(&nines(length), Runs::CRUCIBLE);
    }
    assert!(agreed(&nines(7300), Runs::ULTRA) > Some(65_535));
    agreed(&noise(3640, 3, &[0], 0), Runs::CRUCIBLE);
}

#[test]
fn a_long_maze_is_handed_over() {
    let city = switchbacks(200, 100);
    assert!(!swept(&city, Runs::CRUCIBLE));
    assert!(agreed(&city, Runs::CRUCIBLE).is_some());
}

#[test]
fn a_maximum_beyond_the_city_is_no_limit() {
    let city = hill(30, 20, 4);
    let free = reference::search_over_blocks(&city, city.factory()).unwrap();
    assert_eq!(agreed(&city, runs(1, u32::MAX)), Some(free.heat_loss));
    assert_eq!(agreed(&city, runs(u32::MAX, u32::MAX)), None);
}

#[test]
fn hopeless_work_is_refused() {
    let city = noise(1000, 1000, &[1], 0);
    for solver in [Solver::default(), Solver::Reference] {
        let refusal = least_heat_loss(&city, runs(1, 999), solver).unwrap_err();
        assert!(refusal.to_string().contains("limit"));
    }
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn long_agreement() {
    std::thread::scope(|scope| {
        for runs in PARTS {
            scope.spawn(move || {
                let mut rng = Rng::with_seed(3);
                for seed in 0..10_000 {
                    let city = hill(141, 141, seed);
                    assert!(agreed(&city, runs).is_some() && swept(&city, runs), "hill {seed}");
                    let (width, height) = (rng.usize(1..70), rng.usize(1..70));
                    agreed(&random_city(&mut rng, width, height), runs);
                }
            });
        }
    });
}
