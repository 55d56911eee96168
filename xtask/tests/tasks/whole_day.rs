//! A player's day from start to finish, with real builds in a copy of the workspace.

use crate::support::checkout::cargo;
use crate::support::player::finish;
use crate::support::{Player, checkout, pages};

const DAY: &str = "y2020/src/day03.rs";

fn solver(part1: &str, part2: &str) -> String {
    format!(
        r#"use aoc_core::prelude::*;
        day! {{ day: 3, title: "Lantern Ledger", samples: "../samples/day03.toml" }}
        pub fn parse(text: &str) -> Result<Vec<i64>> {{ print!("chatter"); numbers(text) }}
        pub fn part1(_nights: &[i64]) -> Result<i64> {{ {part1} }}
        pub fn part2(_nights: &[i64]) -> Result<i64> {{ {part2} }}"#
    )
}

#[test]
#[ignore = "builds a copy of the workspace"]
fn a_whole_day() {
    let (sum, product) = ("Ok(_nights.iter().sum())", "Ok(_nights.iter().product())");
    let mut player = Player::new();
    checkout::copy(&mut player, &[]);

    player.run("new 2020 3").shows(0, &["Saved inputs/2020/day03.txt", "y2020/Cargo.toml"]);
    player.run("new 2020 25").shows(0, &["day25.rs"]);
    cargo(&player, "fmt --check -p y2020").shows(0, &[]);
    cargo(&player, "clippy -p y2020 --all-targets -- -D warnings").shows(0, &[]);
    cargo(&player, "run -p y2020 -- 3").shows(0, &["Lantern Ledger", "Part 1: unsolved"]);
    cargo(&player, "test -p y2020 --test samples day03")
        .shows(0, &["0 passed; 0 failed; 1 ignored"]);
    player.run("verify").shows(1, &["nothing to verify"]);
    player.run("submit 2020 3 1").shows(1, &["none was checked", "not sent", "unsolved"]);

    player.run("read 2020 3").shows(0, &["The elves keep"]);
    player.run("samples 2020 3 --block 1 --part1 9").shows(0, &["sample 1"]);
    cargo(&player, "test -p y2020").shows(101, &["expected 9, but part 1 is unsolved"]);

    player.write(DAY, solver("Ok(_nights[0])", "unsolved()"));
    player
        .run("submit 2020 3 1")
        .shows(1, &["y2020/samples/day03.toml fail (sample 1: part 1 gives 2, not 9)"]);
    player.run("submit 2020 3 1 --force").shows(1, &["7 is wrong: too low"]);
    player.run("submit 2020 3 1 --force").shows(1, &["not sent", "7 was too low"]);

    player
        .write(DAY, solver(sum, "unsolved()").replace(r#", samples: "../samples/day03.toml""#, ""));
    player.run("submit 2020 3 1").shows(1, &["not sent", "none could be run"]);
    // A part with no expected answer is not run on the sample, so it cannot hang there.
    player.write(DAY, solver(sum, "loop { std::thread::park() }"));
    cargo(&player, "test -p y2020").shows(0, &["day03::sample1::part1 ... ok"]);
    // Nor is the part that is not being sent, even when it has one.
    let samples = player.read("y2020/samples/day03.toml").unwrap();
    player.run("samples 2020 3 --block 1 --part2 24").shows(0, &["sample 1"]);
    player.run("submit 2020 3 1").shows(1, &["lock-out"]);
    player.write("y2020/samples/day03.toml", samples);
    std::fs::remove_file(player.path("../home/state/lockout.toml")).unwrap();
    player.run("submit 2020 3 1").shows(0, &["41 is right"]);

    player.run("read 2020 3 --part 2").shows(0, &["Now multiply"]);
    player.run("samples 2020 3 --block 1 --part2 24").shows(0, &["sample 1"]);
    player.write(DAY, solver(sum, product));
    player.run("submit 2020 3 2").shows(0, &["-2100 is right"]);
    assert_eq!(player.site.lines().iter().filter(|line| line.starts_with("POST")).count(), 3);

    // Stars from the browser, in a year with no crate and on a day with no code.
    player.run("read 2019 1").shows(0, &[]);
    player.run("read 2020 25 --refresh").shows(0, &[]);
    let answers = player.read("inputs/2020/answers.toml").unwrap();
    player.write("inputs/2020/answers.toml", answers.strip_suffix("part2 = \"-2100\"\n").unwrap());
    let requests = player.site.requests().len();
    cargo(&player, "run -p y2020 -- 3").shows(0, &["41  ✓ as accepted"]);
    player.run("verify").shows(0, &["2020 day  3 part 2  ok", "2 ok, 0 failed, 3 skipped"]);

    player.write(DAY, solver("Ok(40)", "panic!(\"oh no\")"));
    player.run("verify 2020").shows(
        1,
        &["accepted 41, but part 1 gives 40", "accepted -2100, but part 2: panicked", "oh no"],
    );
    cargo(&player, "run -p y2020 -- 3 --part 1").shows(1, &["differs from the accepted 41"]);
    player.write(DAY, solver("loop { std::thread::park() }", product));
    player
        .run("verify --timeout 2")
        .shows(1, &["accepted 41, but timed out after 2s", "part 2  ok"]);
    player.write(DAY, solver("std::process::exit(9)", product));
    player.run("verify").shows(1, &["ended abruptly", "1 ok, 1 failed"]);

    player.write(DAY, "not Rust");
    player.run("verify").shows(1, &["y2020 does not compile"]);
    assert_eq!(player.site.requests().len(), requests);
    let helper = player.read("aoc-core/src/grid.rs").unwrap();
    player.write("aoc-core/src/grid.rs", "not Rust");
    cargo(&player, "xtask fetch 2020 4").shows(0, &["Saved inputs/2020/day04.txt"]);
    player.write("aoc-core/src/grid.rs", helper);

    for (keys, message) in [
        (r#"title: "A""#, "the number is missing"),
        ("day: 3", "the title is missing"),
        (r#"day: 3, title: "A", sample: "x""#, "`sample` is unknown"),
        (r#"day: 3, title: "A", day: 4"#, "given twice"),
        (r#"day: 3, title: "A", parts: 3"#, "`parts` is 1 or 2"),
        (r#"day: 3, title: "A", params: { size = 7 }"#, "needs a name, a type and a default"),
        (r#"day: 3, title: "A", uses: [cores]"#, "takes only `threads`"),
        (r#"day: 3, title: "A", uses: [threads], options: ()"#, "cannot be combined"),
    ] {
        let usual = r#"day: 3, title: "Lantern Ledger", samples: "../samples/day03.toml""#;
        player.write(DAY, solver(sum, product).replace(usual, keys));
        cargo(&player, "build -p y2020").shows(101, &["in day!: ", message]);
    }

    let letter_l = r#####"Ok(["#...", "#...", "#...", "#...", "#...", "####"].join("\n"))"#####;
    player.write(DAY, solver(letter_l, "unsolved()").replace("Result<i64>", "Result<String>"));
    player.write("inputs/2020/answers.toml", "version = 1");
    player.site.script([pages::verdict(pages::RIGHT)]);
    player.run("submit 2020 3 1 --force").shows(0, &["L is right"]);
    player.run("verify 2020").shows(0, &["1 ok"]);

    finish(player.program("git").args(["init", "--quiet"]), "").shows(0, &[]);
    finish(player.program("git").args(["status", "--porcelain", "--untracked-files=all"]), "")
        .shows(0, &[DAY])
        .never("inputs/");
}

#[test]
#[ignore = "runs cargo in a copy of the workspace"]
fn adding_and_removing_a_crate_leaves_the_profiles_alone() {
    let mut player = Player::new();
    checkout::copy(&mut player, &[]);
    player.run("new 2020 3").shows(0, &[]);
    let settings = || [player.read("Cargo.toml"), player.read(".cargo/config.toml")];
    let before = settings();

    cargo(&player, "add -p y2020 itoa").shows(0, &[]);
    cargo(&player, "remove -p y2020 itoa").shows(0, &[]);
    assert_eq!(settings(), before);
}

#[test]
#[ignore = "builds a copy of the workspace"]
fn a_day_that_another_uses_is_not_removed() {
    let mut player = Player::new();
    checkout::copy(&mut player, &[]);
    for day in 3..=5 {
        player.run(&format!("new 2019 {day}")).shows(0, &[]);
    }
    let scaffold = player.read("y2019/src/day05.rs").unwrap();
    player.write("y2019/src/day05.rs", scaffold + "use crate::day03::DAY as _; // unlike day04");

    player.run("remove 2019 3 --force").shows(1, &["y2019/src/day05.rs uses day03"]);
    player.run("remove 2019 4").shows(0, &[]);
    cargo(&player, "check -p y2019").shows(0, &[]);
}
