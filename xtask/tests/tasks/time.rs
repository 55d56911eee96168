//! `time --write`, which must lose none of a file's text.

use crate::support::{Player, checkout, each};

const START: &str = "<!-- times: start -->\n";
const END: &str = "<!-- times: end -->\n";

#[test]
fn a_file_that_cannot_take_the_table_is_left_alone() {
    let cases = [
        ("README.md", START.to_owned(), "it needs one line"),
        ("README.md", format!("{END}{START}"), "it needs one line"),
        ("README.md", format!("{START}{END}").repeat(2), "it needs one line"),
        ("README.md", "a\0".into(), "binary"),
        ("README.md", "```\nunclosed\n".into(), "code fence"),
        ("Cargo.toml", String::new(), "not Markdown"),
        ("notes.rs", "// mine".into(), "not Markdown"),
    ];
    each(cases, |(file, text, cause)| {
        let player = Player::new();
        checkout::bare(&player);
        player.write(file, &text);
        player.run(&format!("time --write {file}")).shows(1, &["cannot put the table", cause]);
        assert_eq!(player.read(file), Some(text));
    });
}

fn write_day(player: &Player, day: u8, title: &str) {
    let source = format!(
        r#"use aoc_core::prelude::*;
        day! {{ day: {day}, title: "{title}", parts: 1 }}
        fn parse(text: &str) -> Result<usize> {{ Ok(text.len()) }}
        fn part1(length: &usize) -> usize {{ *length }}"#
    );
    player.write(&format!("y2021/src/day{day:02}.rs"), source);
}

#[test]
#[ignore = "builds a copy of the workspace"]
fn only_the_rows_that_were_timed_change() {
    let mut player = Player::new();
    checkout::copy(&mut player, &[]);
    for day in [1, 2] {
        player.run(&format!("new 2021 {day}")).shows(0, &[]);
        write_day(&player, day, "First");
    }
    let example = format!("```text\n{START}an example\n{END}```\n");
    let other_year = "| 2016 | 5  | [A \\| B](<y2016/src/day05.rs>) | ★★ | 2.00 s |\n";
    player.write("README.md", format!("{example}{START}{other_year}A remark.\n{END}"));
    let readme = || player.read("README.md").unwrap();

    player.run("time 2021 --write README.md").shows(0, &[]);
    let first = readme();
    assert!(first.starts_with(&example), "{first}");
    for kept in [other_year, "A remark.", "| **All** | | | **2** | **2.00 s** |"] {
        assert!(first.contains(kept), "{first}");
    }

    write_day(&player, 1, "Second");
    write_day(&player, 2, "Second");
    player.run("time 2021 2 --write README.md").shows(0, &[]).never("day  1");
    let second = readme();
    let day1 = first.lines().find(|line| line.starts_with("| 2021 | 1 |")).unwrap();
    assert!(second.contains(day1) && second.contains("| 2021 | 2 | [Second]"), "{second}");
    assert_eq!(second.lines().count(), first.lines().count());

    // A year with no input is not even built.
    player.run("new 2020 1").shows(0, &[]);
    player.write("y2020/src/day01.rs", "not Rust");
    std::fs::remove_file(player.path("inputs/2020/day01.txt")).unwrap();
    player.run("time").shows(0, &["2020 is left out", "2021 total"]);

    player.write("y2021/src/day01.rs", "not Rust");
    player.run("time 2021 --write README.md").shows(1, &["does not compile", "left as it was"]);
    assert_eq!(readme(), second);
    player.run("time 2021 3").shows(1, &["has no solver"]);
}
