use std::path::PathBuf;

use crate::support::player::finish;
use crate::support::{Player, Reply};

#[test]
#[ignore = "needs installed binaries in INSTALLED_BIN; .ci/installs provides them"]
fn binaries_fetch_and_solve_anywhere() {
    let bin = PathBuf::from(std::env::var_os("INSTALLED_BIN").expect("INSTALLED_BIN is set"));
    let mut player = Player::new();
    player.unset("AOC_INPUTS");
    // Only there does HOME move the platform's own folders, which are what users get.
    if cfg!(unix) {
        player.unset("AOC_HOME");
    }
    let run = |program: &str, args: &str| {
        finish(player.program(bin.join(program)).args(args.split(' ')), "")
    };

    player.site.script([
        Reply::text(200, "11111\n99991\n99991\n99991\n99991\n"),
        Reply::text(200, "kglvqrro\n"),
    ]);
    // A player may have removed either day.
    let shipped = std::env::var("INSTALLED_DAY17").unwrap_or_default();
    for (year, sample, answers) in [
        ("2023", "102", r#""source":"input","part1":"16","part2":"8""#),
        ("2016", "DDRRRD", r#""source":"input","part1":"DDUDRLRRUDRD","part2":"492""#),
    ] {
        let (program, fetch) = (format!("y{year}"), format!("fetch {year} 17"));
        if shipped.contains(year) {
            run(&program, "17").shows(0, &[sample, &format!("`xtask {fetch}`")]);
        }
        run("xtask", &fetch).shows(0, &["Saved"]);
        if shipped.contains(year) {
            run(&program, "17 --json").shows(0, &[answers]);
        }
    }
    run("xtask", "new 2023 1").shows(1, &["needs the workspace"]);
    assert_eq!(std::fs::read_dir(player.here()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs installed binaries in INSTALLED_BIN; .ci/installs provides them"]
fn the_three_kinds_of_help_work_anywhere() {
    let bin = PathBuf::from(std::env::var_os("INSTALLED_BIN").expect("INSTALLED_BIN is set"));
    let player = Player::new();
    let command = |program: &str, args: &str| {
        let mut command = player.program(bin.join(program));
        command.args(args.split(' '));
        command
    };
    let run = |program: &str, args: &str| finish(&mut command(program, args), "");

    run("xtask", "hint 2024 11 1").shows(0, &["?", "xtask hint 2024 11 1 2"]).never("cargo");

    let input = run("lessons-2024", "11 --generate 77").out;
    player.site.script([Reply::text(200, &input)]);
    run("xtask", "fetch 2024 11 --output input.txt").shows(0, &["Saved"]);
    run("xtask", "diagnose 2024 11 1 55312").shows(0, &["the example"]);

    // With one blink too few, the lesson itself is a wrong program that reads a file of its own.
    let mut search = command("xtask", "counterexample 2024 11 1 --");
    search.arg(bin.join("lessons-2024")).args([
        "11",
        "--input",
        "input.txt",
        "--part=1",
        "--blinks=24",
    ]);
    finish(&mut search, "").shows(1, &["reads input.txt", "Your program gives"]);
    assert_eq!(player.read("input.txt").unwrap(), input);

    if !bin.join(format!("lessons-2025{}", std::env::consts::EXE_SUFFIX)).exists() {
        run("xtask", "diagnose 2025 1 1 5 --input input.txt")
            .shows(2, &["cargo install", "--features 2024,2025"]);
    }
}
