//! The parsing helpers against the standard library.

use aoc_core::Integer;
use aoc_core::parse::Names;
use aoc_core::prelude::*;
use fastrand::Rng;

fn column<T: std::fmt::Debug>(text: &str, result: Result<T>) -> usize {
    result.unwrap_err().downcast::<ParseError>().unwrap().located_in(text).position().unwrap().1
}

fn noise(rng: &mut Rng) -> String {
    let pieces = [
        "",
        " ",
        "-",
        "x",
        "é",
        "0",
        "7",
        "25",
        "128",
        "000000000",
        "9223372036854775807",
        "18446744073709551615",
    ];
    (0..rng.usize(..8)).map(|_| rng.choice(pieces).unwrap()).collect()
}

#[test]
fn integers_agree_with_numbers_in_every_width() {
    fn check<T: Integer + Default + PartialEq + std::fmt::Debug>(text: &str) -> bool {
        let expected = numbers::<T>(text);
        let found = parse::integers(text).collect::<Result<Vec<T>>>();
        let pair = expected.as_ref().ok().and_then(|all| <[T; 2]>::try_from(&all[..]).ok());
        // Unlike the standard library, the quick way takes minus zero as unsigned.
        if text.contains("-0") {
            return false;
        }
        assert_eq!(parse::array(text).ok(), pair, "{text}");
        match expected {
            Ok(all) => assert_eq!(found.unwrap(), all),
            Err(error) => assert_eq!(column(text, found), column::<()>(text, Err(error))),
        }
        pair.is_some()
    }
    let mut rng = Rng::with_seed(1);
    let texts = std::iter::repeat_with(|| noise(&mut rng)).take(5000);
    let checks = [check::<u8>, check::<i8>, check::<u64>, check::<i64>, check::<i128>];
    let pairs: usize = texts.map(|text| checks.iter().filter(|check| check(&text)).count()).sum();
    assert!(pairs > 1000);
}

#[test]
fn a_scanner_reads_what_the_standard_library_does() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5000 {
        let text = noise(&mut rng);
        let expected = Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse::<i64>);
        assert_eq!(
            parse::lines(&text, Scanner::integer).ok(),
            expected.transpose().ok().map(Vec::from_iter),
            "{text}"
        );

        let words: Vec<&str> = text.split_whitespace().collect();
        assert_eq!(parse::words::<2>(&text).ok(), words[..].try_into().ok());
        let plain = !words.is_empty() && !text.contains(['-', 'é']);
        assert_eq!(Scanner::new(&text).rest_of_line(Scanner::word).ok(), plain.then_some(words));
        assert_eq!(parse::split(&text, "x").ok(), text.split_once('x'));
    }
}

#[test]
fn faults_are_located() {
    let (text, pair) = ("to 1, 2; 3", |line: &mut Scanner| {
        line.expect("to").and_then(|()| line.integers::<u8, 2>(","))
    });
    assert_eq!(column(text, parse::lines(text, pair)), 8);
    assert_eq!(column(text, Scanner::new(text).one_of(["from", "via"])), 1);
    assert_eq!(column(text, Point::parse(text)), 10);
    assert_eq!(column(text, parse::array::<u8, 4>(text)), 11);
    assert_eq!(column(text, parse::words::<2>(text)), 7);
    assert_eq!(column(text, parse::split(text, "->")), 1);
    assert_eq!(Point3::parse(text).unwrap(), Point3::new(1, 2, 3));
}

#[test]
fn a_block_ends_at_a_line_of_spaces() {
    let mut scanner = Scanner::new("1 \n 2\n \t\n3");
    assert_eq!(scanner.block(Scanner::integer::<u8>).unwrap(), [1, 2]);
    assert!(scanner.has_more() && scanner.eat("3") && !scanner.has_more());
}

#[test]
fn names_are_numbered_by_first_sight() {
    let mut rng = Rng::with_seed(3);
    let words: Vec<String> = (0..2000)
        .map(|_| (0..rng.usize(..11)).map(|_| rng.choice(['\0', '\x01', 'a']).unwrap()).collect())
        .collect();
    let (mut names, mut seen) = (Names::default(), Vec::new());
    for word in &words {
        let known = seen.iter().position(|other| other == word);
        assert_eq!(names.find(word), known);
        assert_eq!(names.number(word), known.unwrap_or(seen.len()));
        seen.extend(known.is_none().then_some(word.as_str()));
    }
    assert_eq!(names.all(), seen);
}
