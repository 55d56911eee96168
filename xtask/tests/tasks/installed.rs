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

    run("y2023", "17").shows(0, &["102", "`xtask fetch 2023 17`"]);
    player.site.script([
        Reply::text(200, "11111\n99991\n99991\n99991\n99991\n"),
        Reply::text(200, "kglvqrro\n"),
    ]);
    run("xtask", "fetch 2023 17").shows(0, &["Saved"]);
    run("xtask", "fetch 2016 17").shows(0, &["Saved"]);
    run("y2023", "17 --json").shows(0, &[r#""source":"input","part1":"16","part2":"8""#]);
    run("y2016", "17 --json")
        .shows(0, &[r#""source":"input","part1":"DDUDRLRRUDRD","part2":"492""#]);
    run("xtask", "new 2023 1").shows(1, &["needs the workspace"]);
    assert_eq!(std::fs::read_dir(player.here()).unwrap().count(), 0);
}
