//! Where `counterexample` finds its judge, with real builds in a copy of the workspace.

use crate::support::checkout::{self, cargo};
use crate::support::player::finish;
use crate::support::{Player, pages};

/// It takes `oneight` for a 1 alone.
const OVERLAPS_MISSED: &str = r#"use aoc_core::prelude::*;
    day! { day: 1, title: "Mine", samples: "../samples/day01.toml" }
    fn parse(text: &str) -> Result<&str> { Ok(text) }
    fn part1(_: &&str) -> Result<u32> { unsolved() }
    fn part2(text: &&str) -> usize { text.lines().map(value).sum() }
    fn value(mut line: &str) -> usize {
        let names = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let mut digits = Vec::new();
        while let Some(first) = line.chars().next() {
            let name = names.iter().position(|name| line.starts_with(name));
            digits.extend(name.map(|at| at + 1).or(first.to_digit(10).map(|it| it as usize)));
            line = &line[name.map_or(1, |at| names[at].len())..];
        }
        10 * digits[0] + digits[digits.len() - 1]
    }"#;

const WITH_A_WRONG_FAST_SOLVER: &str = r#"use aoc_core::prelude::*;
    use aoc_core::generate::{Rng, Scale};
    day! { day: 3, title: "Mine", parts: 1, fast: fast, generator: input }
    fn parse(text: &str) -> Result<Vec<u32>> { numbers(text) }
    fn part1(values: &[u32]) -> u32 { values.iter().sum() }
    fn input(rng: &mut Rng, scale: Scale) -> String {
        rng.lines(scale.count(2, 100), |rng| rng.range(1..12).to_string())
    }
    mod fast {
        pub fn parse(text: &str) -> Option<u32> {
            Some(text.chars().filter_map(|digit| digit.to_digit(10)).sum())
        }
        pub fn part1(sum: &u32) -> Option<u32> { Some(*sum) }
    }"#;

#[test]
#[ignore = "builds a copy of the workspace, which must have y2023"]
fn the_lesson_judges_in_a_shallow_clone_and_stays_as_it_is() {
    let mut player = Player::new();
    checkout::copy(&mut player, &["y2016", "y2023"]);
    checkout::commit(&player);
    player.run("counterexample 2023 1 2").shows(2, &["is the lesson's", "cargo xtask new 2023 1"]);
    player.run("new 2023 1").shows(0, &["y2023/src/lib.rs"]).never("afresh");
    player.write("y2023/src/day01.rs", OVERLAPS_MISSED);
    let git = |args: &str| finish(player.program("git").args(args.split(' ')), "");
    assert_eq!(git("status --porcelain xtask").shows(0, &[]).out, "");

    // Only the commit with the mistake is left of the history.
    checkout::commit(&player);
    git("clone --quiet --no-local --depth 1 . ../shallow").shows(0, &[]);
    std::fs::rename(player.path(".git"), player.path("../full.git")).unwrap();
    std::fs::rename(player.path("../shallow/.git"), player.path(".git")).unwrap();
    assert_eq!(git("rev-list --count HEAD").out, "1\n");

    player.write("inputs/2023/day02.txt", "Game 41: 1 red");
    cargo(&player, "run -p y2023 -- 2").shows(0, &["day 2 is the lesson's", "Part 1: 41"]);
    player.run("submit 2023 2 1").shows(0, &["the lesson's answer", "41 is right"]);
    let requests = player.site.requests().len();

    let found = player.run("counterexample 2023 1 2 --save");
    found.shows(
        1,
        &["Your program gives", "never lets two words share a letter", "Saved as sample 1"],
    );
    assert!(found.out.lines().count() <= 8, "{}", found.out);
    assert!(player.read("y2023/samples/day01.toml").unwrap().contains(&found.out));
    cargo(&player, "test -p y2023 --test samples").shows(101, &["day01::sample1::part2"]);

    let mended = OVERLAPS_MISSED.replace("name.map_or(1, |at| names[at].len())", "1");
    player.write("y2023/src/day01.rs", mended);
    player
        .run("counterexample 2023 1 2 --seconds 2")
        .shows(0, &["No counterexample"])
        .never("which takes a minute");
    cargo(&player, "test -p y2023 --test samples").shows(0, &[]);

    player.run("counterexample 2023 1 1").shows(2, &["part 1 of your day 1 is not written"]);
    player.run("counterexample 2019 1 1 -- x").shows(2, &["no judge", "have lessons: 2016, 2023"]);
    assert_eq!(player.site.requests().len(), requests);

    player.site.script([pages::verdict(pages::TOO_LOW)]);
    player.run("submit 2023 1 2 40").shows(1, &["cargo xtask diagnose 2023 1 2 40"]);

    // The runner names the same step, for an answer that the site has ruled out.
    player.write("inputs/2023/day01.txt", "1two");
    cargo(&player, "run -p y2023 -- 1").shows(1, &["cargo xtask diagnose 2023 1 2 12"]);
}

#[test]
#[ignore = "builds a copy of the workspace, which must have y2023"]
fn the_lesson_judges_in_a_zip_after_its_year_is_removed() {
    let mut player = Player::new();
    checkout::copy(&mut player, &["y2016", "y2023"]);
    // Cargo's settings may put the programs in another folder than the rest of the build.
    let programs = player.path("../programs");
    player.set("CARGO_BUILD_BUILD_DIR", checkout::TARGET).set("CARGO_TARGET_DIR", programs);

    player.run("remove 2023 --force").shows(0, &["Removed y2023"]);
    player.run("new 2023 1").shows(0, &[]);
    assert!(!player.read("y2023/src/lib.rs").unwrap().contains("lesson"));
    player.write("y2023/src/day01.rs", OVERLAPS_MISSED);

    let found = player.run("counterexample 2023 1 2");
    found.shows(1, &["building lessons-2023, which takes a minute", "Your program gives"]);
}

#[test]
#[ignore = "builds a copy of the workspace"]
fn in_another_year_the_own_lesson_judges_the_fast_solver() {
    let mut player = Player::new();
    checkout::copy(&mut player, &[]);
    player.run("new 2020 3").shows(0, &[]);
    player.run("counterexample 2020 3 1").shows(2, &["has no judge"]);

    player.write("y2020/src/day03.rs", WITH_A_WRONG_FAST_SOLVER);
    let found = player.run("counterexample 2020 3 1");
    found.shows(1, &["own lesson", "Your program gives"]);
    assert!(found.out.lines().any(|line| line.len() == 2), "{}", found.out);

    player.write("y2020/src/day03.rs", WITH_A_WRONG_FAST_SOLVER.replace("fast: fast,", ""));
    player.run("counterexample 2020 3 1").shows(2, &["no fast solver to compare"]);
}
