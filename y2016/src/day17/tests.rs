use fastrand::Rng;
use md5::{Digest, Md5};

use super::*;

type Answers = (Option<String>, Option<usize>);

fn solve(text: &str, floor: Floor, solver: Solver) -> Answers {
    let passcode = parse(text).unwrap();
    let shortest = shortest_path(&passcode, floor, solver).unwrap();
    let letters = shortest.map(|path| path.into_iter().map(Direction::letter).collect());
    (letters, longest_path(&passcode, floor, solver).unwrap())
}

/// Follows `path` by hashing each prefix whole, and checks that it ends on first reaching the vault.
fn replay(text: &str, floor: Floor, path: &str) {
    let mut room = Point::ORIGIN;
    for (step, letter) in path.char_indices() {
        assert_ne!(room, floor.vault());
        let hash = Md5::digest(format!("{text}{}", &path[..step]));
        let digit =
            format!("{:02x}{:02x}", hash[0], hash[1]).as_bytes()["UDLR".find(letter).unwrap()];
        assert!(digit >= b'b', "{text}: step {step} of {path} goes through a closed door");
        room += Direction::from_char(letter).unwrap();
        assert!(floor.contains(room));
    }
    assert_eq!(room, floor.vault());
}

/// The answers, on which the reference and each instruction set must agree.
fn agreed(text: &str, floor: Floor) -> Answers {
    let expected = solve(text, floor, Solver::Reference);
    expected.0.iter().for_each(|path| replay(text, floor, path));
    for (name, solver) in Solver::instruction_sets() {
        assert_eq!(solve(text, floor, solver), expected, "{name} on {text}, {floor:?}");
    }
    expected
}

fn passcode(rng: &mut Rng, length: usize) -> String {
    (0..length).map(|_| rng.lowercase()).collect()
}

/// How many paths there are of each length.
fn level_sizes(text: &str) -> Vec<usize> {
    let mut sizes = Vec::new();
    for reference::Path { length, .. } in reference::paths(&parse(text).unwrap(), Floor::default())
    {
        sizes.resize(sizes.len().max(length + 1), 0);
        sizes[length] += 1;
    }
    sizes
}

#[test]
fn known_answers() {
    for (text, shortest, longest) in [
        ("ihgpwlah", "DDRRRD", 370),
        ("kglvqrro", "DDUDRLRRUDRD", 492),
        ("ulqzkmiv", "DRURDRUDDLLDLUURRDULRLDUUDDDRR", 830),
    ] {
        assert_eq!(agreed(text, Floor::default()), (Some(shortest.into()), Some(longest)));
    }
    assert_eq!(agreed("hijkl", Floor::default()), (None, None));
    assert_eq!(reference::hash_prefix(Md5::new_with_prefix("hijkl")), [0xc, 0xe, 0xd, 0x9]);
    assert_eq!(reference::hash_prefix(Md5::new_with_prefix("hijklD")), [0xf, 0x2, 0xb, 0xc]);
}

/// The worst of the million passcodes in `long_agreement`.
#[test]
fn the_widest_and_the_deepest_trees() {
    assert_eq!(level_sizes("wotmjqyl").into_iter().max(), Some(958));
    assert_eq!(level_sizes("pfglcgnl").len(), 3221);
    for text in ["wotmjqyl", "pfglcgnl"] {
        assert!(agreed(text, Floor::default()).1.is_some());
    }
}

#[test]
fn solvers_agree_across_md5s_block_boundaries() {
    let mut rng = Rng::with_seed(1);
    for length in (1..=135).chain([1023, 1024]) {
        // Most passcodes die at once, so go on to one that gets somewhere.
        let lively =
            (0..1000).any(|_| agreed(&passcode(&mut rng, length), Floor::default()).1 > Some(10));
        assert!(lively || length == 1);
    }
}

#[test]
fn solvers_agree_on_other_floors() {
    let mut rng = Rng::with_seed(2);
    for (width, height) in [(1, 2), (2, 1), (2, 2), (3, 3), (2, 7), (5, 3), (6, 1), (1, 6)] {
        let floor = Floor::new(width, height).unwrap();
        let all = (0..100_000).filter(|_| agreed(&passcode(&mut rng, 8), floor).1.is_some());
        assert_eq!(all.take(10).count(), 10, "too few paths reach the vault of {floor:?}");
    }
    assert_eq!(agreed("hijkl", Floor::new(1, 1).unwrap()), (Some(String::new()), Some(0)));
}

#[test]
fn a_tie_goes_to_the_first_in_door_order() {
    let (mut rng, floor) = (Rng::with_seed(3), Floor::new(2, 2).unwrap());
    let opens =
        |text: String, door: usize| reference::hash_prefix(Md5::new_with_prefix(text))[door] >= 0xb;
    let ties = std::iter::repeat_with(|| passcode(&mut rng, 8)).filter(|text| {
        opens(text.clone(), 1)
            && opens(text.clone(), 3)
            && opens(format!("{text}D"), 3)
            && opens(format!("{text}R"), 1)
    });
    for text in ties.take(20) {
        assert_eq!(agreed(&text, floor).0.unwrap(), "DR");
    }
}

#[test]
fn the_limit_is_an_error_of_its_own_and_spares_part_1() {
    let (passcode, floor) = (parse("ulqzkmiv").unwrap(), Floor::new(6, 6).unwrap());
    let [reference, vector] = [Solver::Reference, Solver::default()].map(|solver| {
        assert_eq!(longest_path(&passcode, floor, solver), Err(LimitReached));
        shortest_path(&passcode, floor, solver).unwrap().unwrap()
    });
    assert_eq!(reference, vector);
}

#[test]
fn what_is_no_passcode_is_located() {
    for (text, place, cause) in [
        ("abc def", (1, 4), "a space"),
        ("Day 17\nabcdefgh", (2, 1), "more than one line"),
        ("\"abcdefgh\"", (1, 1), "found '\"'"),
        (" \n", (1, 1), "nothing"),
        (&"a".repeat(1025), (1, 1025), "at most 1024"),
    ] {
        let error = parse(text).unwrap_err().downcast::<ParseError>().unwrap();
        assert_eq!(error.position(), Some(place));
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(parse("\n  hijkl \n\n").unwrap().as_str(), "hijkl");
}

/// Also prints the widest and the deepest tree that it meets.
#[test]
#[ignore = "takes minutes; run it with --release"]
fn long_agreement() {
    let mut rng = Rng::with_seed(4);
    let (mut widest, mut deepest) = ((0, String::new()), (0, String::new()));
    for _ in 0..1_000_000 {
        let text = passcode(&mut rng, 8);
        if agreed(&text, Floor::default()).1 > Some(500) {
            let sizes = level_sizes(&text);
            deepest = deepest.max((sizes.len(), text.clone()));
            widest = widest.max((sizes.into_iter().max().unwrap(), text));
        }
    }
    println!("widest {widest:?}, deepest {deepest:?}");
}
