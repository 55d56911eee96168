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
