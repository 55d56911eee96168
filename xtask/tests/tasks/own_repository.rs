//! A player clears the shipped years away and publishes their own times, with real builds.

use crate::support::Player;
use crate::support::checkout::{self, cargo};
use crate::support::player::finish;

const DAY: &str = "y2023/src/day01.rs";

fn solver(part2: &str) -> String {
    format!(
        r#"use aoc_core::prelude::*;
        day! {{ day: 1, title: "A | <b> *lamp*" }}
        fn parse(text: &str) -> Result<Vec<i64>> {{ numbers(text) }}
        fn part1(nights: &[i64]) -> i64 {{ nights.iter().sum::<i64>() + 987_600 }}
        fn part2(_: &[i64]) -> i64 {{ {part2} }}"#
    )
}

#[test]
#[ignore = "builds a copy of the workspace, which must have both shipped years"]
fn both_years_go_and_a_new_day_is_timed() {
    let mut player = Player::new();
    checkout::copy(&mut player, &["y2016", "y2023"]);
    checkout::commit(&player);
    let is_sound = |player: &Player| {
        _ = cargo(player, "clippy --locked --workspace --all-targets -- -D warnings").shows(0, &[])
    };

    player.run("new 2023 17").shows(0, &["cargo xtask remove 2023 17"]);
    player.run("new 2023 1").shows(0, &[DAY]);
    player
        .run("remove 2023 17")
        .shows(0, &["y2023/router", "benches/day17", "benches/growth.rs", "tests/day17.rs"]);
    player.run("remove 2023 12").shows(0, &["Changed y2023/src/lib.rs"]).never("Removed");
    player.run("remove 2016 17").shows(0, &["y2016/src/day17.rs"]);
    is_sound(&player);
    let lessons = finish(player.program("git").args(["status", "--porcelain", "xtask"]), "");
    assert_eq!(lessons.out, "");

    checkout::commit(&player);
    for year in [2016, 2023] {
        player.run(&format!("remove {year}")).shows(0, &[]);
    }
    std::fs::create_dir(player.path("y2016")).unwrap();
    is_sound(&player);
    player.run("time").shows(1, &["no day is written"]);

    player.run("new 2023 1").shows(0, &[DAY, "Already there: inputs/2023/day01.txt"]);
    player.run("new 2023 2").shows(0, &[]);
    player.write(DAY, solver("7"));
    player.write("inputs/2023/answers.toml", "version = 1\n[day01]\npart1 = 987641\npart2 = 7");
    let (before, after) = ("# Mine\r\n\r\nNo final newline", "More text.\r\n");
    player.write("README.md", before);
    let requests = player.site.requests().len();
    player
        .run("time --write README.md")
        .shows(0, &["A | <b> *lamp*", "**", "unsolved", "2023 total"]);
    player.write("README.md", player.read("README.md").unwrap() + after);
    player.run("time 2023 --write README.md").shows(0, &[]);
    let readme = player.read("README.md").unwrap();
    assert!(
        readme.starts_with(before) && readme.ends_with(after) && !readme.contains("987641"),
        "{readme}"
    );
    assert_eq!(
        (readme.matches("| Year |").count(), readme.matches('\n').count()),
        (1, readme.matches("\r\n").count())
    );
    assert!(readme.contains(r"| [A \| \<b\> \*lamp\*](<y2023/src/day01.rs>) | ★★ |"), "{readme}");

    for (part2, mark) in
        [("8", "wrong"), ("panic!()", "failed"), ("loop { std::thread::park() }", "timed out")]
    {
        player.write(DAY, solver(part2));
        player.run("time --timeout 2 --write docs/times.md").shows(1, &[mark]);
        assert!(
            player
                .read("docs/times.md")
                .unwrap()
                .contains(&format!("(<../y2023/src/day01.rs>) | ★★ | {mark} |"))
        );
    }
    assert_eq!(player.site.requests().len(), requests);
}
