//! `hint`, `diagnose` and the explanations of `counterexample`, outside any checkout.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::player::finish;
use crate::support::{Player, pages};

/// Its part 2 is 124, and a program that lets no words overlap gets 117.
const CALIBRATION: &str = "two1nine\n4x\n3oneight\n1six3\n";

/// The year's lessons, which xtask finds beside itself. Testing the whole workspace builds them.
fn lessons(year: u16) -> PathBuf {
    let name = format!("lessons-{year}");
    let program = Path::new(env!("CARGO_BIN_EXE_xtask"))
        .with_file_name(name.clone() + std::env::consts::EXE_SUFFIX);
    if !program.exists() {
        let mut cargo = Command::new(env!("CARGO"));
        assert!(cargo.args(["build", "--package", &name]).status().unwrap().success());
    }
    program
}

/// A player with a generated input of a real size, and its right answers.
fn with_an_input(year: u16, day: u8) -> (Player, String, [String; 2]) {
    let player = Player::new();
    let input =
        finish(player.program(lessons(year)).args([&day.to_string(), "--generate=1"]), "").out;
    player.write("mine.txt", &input);

    let answers = [1, 2].map(|part| answer(&player, year, &format!("{day} --part={part}"), &input));
    (player, input, answers)
}

fn answer(player: &Player, year: u16, args: &str, input: &str) -> String {
    let done = finish(
        player.program(lessons(year)).args(args.split(' ')).args(["--input=-", "--json"]),
        input,
    );
    let record: serde_json::Value = serde_json::from_str(&done.out).unwrap();
    record["part1"].as_str().or(record["part2"].as_str()).unwrap().into()
}

#[test]
fn each_hint_leads_to_the_next_and_needs_nothing() {
    let mut player = Player::anonymous();
    player.set("PATH", "");

    player.run("hint 2023 12 2").shows(0, &["?", "hint 2023 12 2 2"]).never("memoisation");
    player.run("hint 2023 12 2 2").shows(0, &["memoisation", "hint 2023 12 2 3"]);
    player.run("hint 2023 12 2 3").shows(0, &["xtask/lessons/2023/src/day12.rs"]);
    player.run("hint 2023 1 2 --traps").shows(0, &["- never lets two words share a letter"]);
    player.run("hint 2023 1 1 --traps").shows(0, &["only digit"]).never("word");

    player.run("hint 2023 1 1 4").shows(2, &["1, 2 or 3"]);
    player.run("hint 2023 25 2").shows(2, &["no part 2"]);
    player.run("hint 2019 1 1").shows(1, &["have lessons: 2016, 2023", "--against"]);
    assert!(player.site.requests().is_empty());
}

#[test]
fn the_traps_are_the_lessons_mistakes() {
    for year in aoc_common::help::YEARS {
        let listed =
            std::fs::read_to_string(format!("{}/hints/{year}.traps", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        let known = finish(Command::new(lessons(year)).arg("--traps"), "").out;
        assert!(
            listed.lines().eq(known.lines()),
            "run: cargo run -p lessons-{year} -- --traps > xtask/hints/{year}.traps"
        );
    }
}

#[test]
fn a_known_mistake_is_named_with_its_line_and_never_the_answer() {
    lessons(2023);
    let player = Player::new();
    player.write("mine.txt", CALIBRATION);

    let named = ["117 is what a program gives if it never lets two words share", "is line 3."];
    player.run("diagnose 2023 1 2 117 --input mine.txt").shows(0, &named).never("124");
    player.run_with("diagnose 2023 1 2 117.0 --input -", CALIBRATION).shows(0, &named);

    player.run("diagnose 2023 1 2 124 --input mine.txt").shows(0, &["the right answer", "account"]);
    player
        .run("diagnose 2023 1 2 123 --input mine.txt")
        .shows(1, &["counterexample 2023 1 2"])
        .never("124");
}

#[test]
fn the_defaults_are_the_fetched_input_and_the_last_rejected_answer() {
    lessons(2023);
    let player = Player::new();
    player.run("diagnose 2023 1 2").shows(2, &["put yours after the part"]);
    player.run("diagnose 2023 1 2 117").shows(2, &["--input FILE", "fetch 2023 1"]);

    player.site.script([pages::verdict(pages::TOO_LOW)]);
    player.run("submit 2023 1 2 117").shows(1, &["diagnose 2023 1 2 117"]);
    player.write("inputs/2023/day01.txt", CALIBRATION);
    player.run("diagnose 2023 1 2").shows(0, &["117 is what a program gives"]);

    player.write("inputs/2023/day01.txt", "Game 1: 3 red");
    player.run("diagnose 2023 1 2").shows(2, &["is no input of 2023 day 1", "line 1"]);
    player.run("diagnose 2019 1 2 5").shows(2, &["have lessons: 2016, 2023", "--against"]);
}

#[test]
fn a_year_with_no_lessons_is_pointed_to_another_program() {
    let player = Player::new();
    player.site.script([pages::verdict(pages::TOO_LOW)]);
    player.run("submit 2020 3 1 7").shows(1, &["counterexample 2020 3 1 --against"]);
}

#[test]
fn the_general_causes_serve_any_day() {
    let (player, input, [first, second]) = with_an_input(2023, 11);
    let right: u64 = second.parse().unwrap();
    for (given, cause) in [
        ((right as u32).to_string(), "32-bit integer"),
        (format!("{:.0}", right as f32), "floating-point"),
        (answer(&player, 2023, "11 --part=2 --expansion=100", &input), "expansion = 100"),
        ("8410".into(), "the answer to the example"),
        (first, "your answer to part 1"),
    ] {
        player
            .run(&format!("diagnose 2023 11 2 {given} --input mine.txt"))
            .shows(0, &[cause])
            .never(&second);
    }
}

#[test]
fn an_input_that_is_cut_short_or_pasted_twice_is_seen() {
    let (player, input, _) = with_an_input(2023, 7);
    let first_lines = |count| input.split_inclusive('\n').take(count).collect::<String>();
    for (text, cause) in [
        (first_lines(999), "the last line"),
        (first_lines(617), "cut short"),
        (input.repeat(2), "twice"),
    ] {
        let given = answer(&player, 2023, "7 --part=1", &text);
        player.run(&format!("diagnose 2023 7 1 {given} --input mine.txt")).shows(0, &[cause]);
    }

    let given = answer(&player, 2023, "7 --part=1", &input.repeat(2));
    player
        .run_with(&format!("diagnose 2023 7 1 {given} --input -"), input.repeat(2))
        .shows(0, &["pasted twice"]);
}

#[test]
fn a_number_from_nowhere_gets_no_cause() {
    for (year, day) in [(2016, 4), (2016, 9), (2023, 7), (2023, 19)] {
        let (player, _, [right, _]) = with_an_input(year, day);
        for given in [right.parse::<u64>().unwrap() - 1234, 31_337] {
            player
                .run(&format!("diagnose {year} {day} 1 {given} --input mine.txt"))
                .shows(1, &["No known mistake"])
                .never(&right);
        }
    }
}

#[test]
fn a_counterexample_names_the_mistake_and_shows_the_working() {
    // With one line too many added, the lesson itself is a wrong program.
    let player = Player::new();
    let mut command = player.command("counterexample 2023 11 2 --seconds 600 --explain --");
    command.arg(lessons(2023)).args(["11", "--input=-", "--part=2", "--expansion=1000001"]);

    let found = finish(&mut command, "");
    found.shows(1, &["just like a program that adds a million lines", "  | the galaxy at"]);
}

#[test]
fn a_damaged_input_does_not_show_the_picture_that_nearly_spells_the_answer() {
    let (player, input, _) = with_an_input(2016, 8);
    player.write("mine.txt", input + "rect 2x2\n");
    player
        .run("diagnose 2016 8 2 ABCDEFGHIJ --input mine.txt")
        .shows(2, &["not whole"])
        .never("##");
}
