//! Measures how well the generators and `counterexample` catch the mistakes that players make.
//!
//! Each mistake in the folder beside this file is planted in a copy of its day's lesson.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::support::Player;
use crate::support::checkout::{self, cargo};
use crate::support::player::finish;

const LISTS: [(u16, &str); 2] =
    [(2016, include_str!("mistakes/2016.toml")), (2023, include_str!("mistakes/2023.toml"))];

struct Mistake {
    day: i64,
    part: i64,
    what: String,
    /// From the workspace's root.
    file: String,
    find: String,
    replace: String,
}

fn mistakes(year: u16, list: &str) -> Vec<Mistake> {
    let list: toml_edit::DocumentMut = list.parse().unwrap();
    let read = |table: &toml_edit::Table| {
        let text = |key| Some(table.get(key)?.as_str()?.replace("\r\n", "\n"));
        let day = table["day"].as_integer().unwrap();
        let file = text("file").unwrap_or(format!("day{day:02}.rs"));
        Mistake {
            day,
            part: table["part"].as_integer().unwrap(),
            what: text("what").unwrap(),
            file: format!("xtask/lessons/{year}/src/{file}"),
            find: text("find").unwrap(),
            replace: text("replace").unwrap(),
        }
    };
    list["mistake"].as_array_of_tables().unwrap().iter().map(read).collect()
}

/// Takes out as many mistakes as can be planted in one build without meeting each other.
fn take_a_batch(mistakes: &mut Vec<Mistake>) -> Vec<Mistake> {
    let is_shared = |mistake: &Mistake| !mistake.file.contains("/day");
    if let Some(shared) = mistakes.iter().position(is_shared) {
        return vec![mistakes.remove(shared)];
    }

    let mut days = BTreeSet::new();
    mistakes.extract_if(.., |mistake| days.insert(mistake.day)).collect()
}

/// Builds the year with `batch` planted, and keeps its binary under `name`.
fn build(player: &Player, year: u16, batch: &[Mistake], name: &str) -> PathBuf {
    let originals: Vec<String> = batch.iter().map(|it| player.read(&it.file).unwrap()).collect();
    for (mistake, original) in batch.iter().zip(&originals) {
        assert_eq!(original.matches(&mistake.find).count(), 1, "{}", mistake.what);
        player.write(&mistake.file, original.replace(&mistake.find, &mistake.replace));
    }
    cargo(player, &format!("build -p lessons-{year} --bins")).shows(0, &[]);
    for (mistake, original) in batch.iter().zip(&originals) {
        player.write(&mistake.file, original);
    }

    let suffix = std::env::consts::EXE_SUFFIX;
    let kept = player.path(&format!("../{name}{suffix}"));
    let built = Path::new(checkout::TARGET).join(format!("debug/lessons-{year}{suffix}"));
    std::fs::copy(built, &kept).unwrap();
    kept
}

/// The lines of the counterexample, if one is found.
fn catch(
    player: &Player,
    year: u16,
    mistake: &Mistake,
    judge: &Path,
    planted: &Path,
) -> Option<usize> {
    let Mistake { day, part, what, .. } = mistake;
    let mut command = player.command(&format!("counterexample {year} {day} {part} --judge"));
    command.arg(judge).arg("--").arg(planted);
    command.args(format!("{day} --solver reference --input - --json --part {part}").split(' '));

    let done = finish(&mut command, "");
    let lines = (done.status == Some(1)).then(|| done.out.lines().count());
    match lines {
        Some(lines) => println!("{year} day {day:2}: {lines:4} lines  {what}"),
        None => println!("{year} day {day:2}:     MISSED  {what}\n{}", done.err),
    }
    lines
}

#[test]
#[ignore = "builds both shipped years several times, and searches for minutes"]
fn nine_in_ten_are_caught_with_a_small_input() {
    let mut player = Player::new();
    checkout::copy(&mut player, &["y2016", "y2023"]);

    let mut results = Vec::new();
    for (year, list) in LISTS {
        let judge = build(&player, year, &[], "judge");
        let mut mistakes = mistakes(year, list);
        while !mistakes.is_empty() {
            let batch = take_a_batch(&mut mistakes);
            let planted = build(&player, year, &batch, "planted");
            results.extend(batch.iter().map(|it| catch(&player, year, it, &judge, &planted)));
        }
    }

    let mut lines: Vec<usize> = results.iter().flatten().copied().collect();
    lines.sort_unstable();
    let median = lines[lines.len() / 2];
    println!("{} of {} are caught, with a median of {median} lines", lines.len(), results.len());
    assert!(lines.len() * 10 >= results.len() * 9 && median <= 8);
}
